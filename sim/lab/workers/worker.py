"""A worker process: it plays the battles that its supervisor sends, and dies with it."""

import faulthandler
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

import msgspec
from msgspec.structs import replace

from sim.collector import settle
from sim.engine.agent import Agent
from sim.engine.battle import Battle
from sim.engine.driver import AgentError, play
from sim.errors import InputError, RuleError
from sim.formats import journal
from sim.formats.results_tables import BattleRow, Outcome
from sim.lab.players import check_agents, make_agent, make_agents
from sim.lab.workers import messages
from sim.lab.workers.clock import ENGINE, Clock, Timed
from sim.lab.workers.messages import Load, Play, Terms
from sim.lab.workers.rows import clause_rows, outcome_of
from sim.model.events import Event
from sim.model.scenario import Doctrine, Scenario

_LONGEST_ERROR = 500
_SECONDS_IDLE = 600  # a cluster's worker may never hear that its run is over
_SECONDS_OF_GRACE = 5


def play_one(
    scenario: Scenario, seed: int, terms: Terms, doctrines: bytes = b"", clock: Clock | None = None
) -> Outcome:
    battle, briefed = None, _with_doctrines(scenario, doctrines)
    failure: BaseException | None = None
    try:
        battle = Battle(scenario, seed)
        result = play(battle, _agents(briefed, seed, clock))
        outcome = outcome_of(scenario, result, battle.events)
        if terms.counts_clauses:
            outcome.clauses = clause_rows(battle.events)
    except AgentError as error:
        outcome, failure = _failure("agent-error", str(error), error.side), error
    except RuleError as error:
        outcome, failure = _failure("rule-error", str(error)), error
    except SystemExit:
        side = terms.sides[clock.running] if clock and clock.running != ENGINE else ""
        outcome = _failure("agent-error", "an agent called exit()", side)
    except Exception as error:
        cause = f"the engine raised {type(error).__name__}: {error}"
        outcome, failure = _failure("crash", cause), error
    if terms.keep_logs == "all" or (terms.keep_logs == "errors" and outcome.battle.error):
        outcome.log = _log(briefed, seed, battle.events if battle else ())
    elif battle and journal.traced_from():
        journal.Journal(scenario.name, seed).tell(battle.events)
    if failure and journal.traced_from():
        row, turn = outcome.battle, battle.turn if battle else 0
        journal.Journal(scenario.name, seed).failed(row.error, turn, row.at_fault, failure)
    return outcome


def _with_doctrines(scenario: Scenario, doctrines: bytes) -> Scenario:
    if not doctrines:
        return scenario
    given = msgspec.json.decode(doctrines, type=dict[str, Doctrine])
    sides = {name: replace(side, doctrine=given[name]) for name, side in scenario.sides.items()}
    return replace(scenario, sides=sides)


def _agents(scenario: Scenario, seed: int, clock: Clock | None) -> dict[str, Agent]:
    if clock is None:
        return make_agents(scenario, seed)
    agents: dict[str, Agent] = {}
    for party, side in enumerate(scenario.sides):
        clock.switch(party)
        agents[side] = Timed(make_agent(scenario, side, seed), clock, party)
    clock.switch(ENGINE)
    return agents


def _failure(reason: str, cause: str, side: str = "") -> Outcome:
    error = _encoded(cause[:_LONGEST_ERROR]).decode()
    return Outcome(BattleRow(reason, error=error, at_fault=side))


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _log(scenario: Scenario, seed: int, events: Iterable[Event]) -> bytes:
    from sim.formats.log_file import LogWriter, header_for  # a quarter of a worker's start-up

    file = io.BytesIO()
    LogWriter(file, header_for(scenario, seed)).write(events)
    return file.getvalue()


def _run_rule_files(terms: Terms) -> None:
    if terms.rule_files:
        from sim.formats import rule_files

        for code in terms.rule_files:
            rule_files.run(rule_files.Code(*code))


class _Desk:
    def __init__(self) -> None:
        self._held: dict[int, tuple[Scenario, Terms]] = {}
        self._clock: Clock | None = None

    def load(self, request: Load) -> bytes:
        if request.clock:
            self._clock = Clock(Path(os.fsdecode(request.clock)))
        if request.forget is not None:
            del self._held[request.forget]
            gc.collect()  # a map and its caches refer to each other
        scenario = msgspec.json.decode(request.scenario, type=Scenario)
        try:
            _run_rule_files(request.terms)
            check_agents(scenario)
        except InputError as error:
            return _encoded(str(error))
        self._held[request.place] = scenario, request.terms
        return b""

    def play(self, request: Play) -> bytes:
        scenario, terms = self._held[request.place]
        # If the supervisor is killed while an agent is stuck in C code, no Python thread can run
        # to notice. This watchdog needs none.
        faulthandler.dump_traceback_later(terms.timeout + _SECONDS_OF_GRACE, exit=True)
        outcome = play_one(scenario, request.seed, terms, request.doctrines, self._clock)
        faulthandler.cancel_dump_traceback_later()
        return msgspec.msgpack.encode(outcome)


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Leave agents an empty standard input, and send whatever they print to standard error."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _listen(requests: IO[bytes], inbox: SimpleQueue[bytes]) -> None:
    while (request := messages.receive(requests)) is not None:
        inbox.put(request)
    os._exit(0)  # the pipe closes however the supervisor ends, even in the middle of a battle


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = _private_pipes()
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    decode, desk = msgspec.msgpack.Decoder(Load | Play).decode, _Desk()
    settle()
    try:
        while True:
            request = decode(inbox.get(timeout=_SECONDS_IDLE))
            answer = desk.load(request) if isinstance(request, Load) else desk.play(request)
            messages.send(answers, answer)
    except (Empty, BrokenPipeError):
        os._exit(0)


if __name__ == "__main__":
    main()
