"""A battle that can be left and resumed, and whose orders can be taken back.

Both come down to one thing: playing the log's orders again as far as a certain decision. The
agents are asked along the way, though their answers are ignored, so that they remember what they
did then, and no more.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from msgspec.structs import replace

from sim.engine import position
from sim.engine.agent import Agent
from sim.engine.battle import Battle
from sim.engine.driver import play
from sim.errors import Fault, InputError
from sim.formats.log_file import Log, write_log
from sim.lab.players import make_agents
from sim.lab.replay import pause_of, verify
from sim.model import events as ev
from sim.model.events import Event, Note, Paused, Stop, Undone
from sim.model.orders import Decision, Order, Pass
from sim.model.scenario import Scenario

_DISCOVERIES = (ev.Sighted, ev.GunObserved, ev.MinesChanged)


class _TakeBack(BaseException):
    """It passes through the agent and its driver, which take any `Exception` for a fault."""


class Session:
    """An agent that has a `console` is a person's: the log is saved whenever it prompts him."""

    def __init__(self, scenario: Scenario, seed: int, log: Path | None, explain: bool) -> None:
        self.log = log
        self._scenario, self._seed, self._explain = scenario, seed, explain
        self._stops: list[Stop] = []  # the decisions put to a person, the present one last
        self._saved = -1  # how many events there were at the last save
        self._consoles: dict[str, Any] = {}
        self._agents = self._new_agents()
        self.battle = Battle(scenario, seed)

    def resume(self, log: Log) -> None:
        """Take up an unfinished log of this scenario and seed."""
        paused = pause_of(log)
        if log.header.dice is not None:
            raise InputError(Fault("this is the log of a rule case, not of a battle", log.source))
        if not log.damage and not paused:
            fix = "to play on from an earlier turn with new dice, add --turn"
            raise InputError(Fault("this battle is over", log.source, fix=fix))
        parting = verify(log)
        if parting and not parting.cut_off:
            named = " or ".join(one.name for one in parting.corrections)
            cause = f"it meets a rule since corrected, {named}" if named else parting.cause
            fix = "it can be played on only from an earlier --turn"
            raise InputError(Fault(cause, log.source, parting.line, fix))
        self._stops = list(paused.stops) if paused else []
        past = [event for event in log.events if not isinstance(event, Paused)]
        if not self._replay(past, self._stops[-1] if self._stops else None):
            cause = "the battle never comes to the decision at which this line pauses it"
            raise InputError(Fault(cause, log.source, log.lines[-1]))

    def play(self) -> Battle:
        try:
            while self.battle.decision:
                try:
                    play(self.battle, self._agents)
                except _TakeBack:
                    self._take_back()
        finally:
            if len(self.battle.events) != self._saved:
                self._save()
        return self.battle

    # For a console

    def prompting(self) -> None:
        decision = self.battle.decision
        assert decision is not None
        stop = _stop(sum(not isinstance(event, Note) for event in self.battle.events), decision)
        if self._stops[-1:] != [stop]:
            self._stops.append(stop)
        self._save(
            Paused(tuple(self._stops), turn=self.battle.turn, phase=self.battle.view().phase)
        )

    def can_undo(self) -> bool:
        return any(stop.side == self._stops[-1].side for stop in self._stops[:-1])

    def undo(self) -> NoReturn:
        raise _TakeBack

    def _save(self, *pause: Paused) -> None:
        self._saved = len(self.battle.events)
        if self.log:
            write_log(self.log, self._scenario, self._seed, [*self.battle.events, *pause])

    def _new_agents(self) -> dict[str, Agent]:
        agents: dict[str, Any] = make_agents(self._scenario, self._seed, self._explain)
        for side, agent in agents.items():
            if getattr(agent, "INTERACTIVE", False) and hasattr(agent, "console"):
                agent.console = self._consoles.setdefault(side, agent.console)
                agent.console.session = self
        return agents

    def _take_back(self) -> None:
        side = self._stops.pop().side
        while self._stops[-1].side != side:
            self._stops.pop()
        stop, events, turn = self._stops[-1], self.battle.events, self.battle.turn
        places = [place for place, event in enumerate(events) if not isinstance(event, Note)]
        kept = places[stop.after - 1] + 1 if stop.after else 0
        self._agents = self._new_agents()
        self._replay(events[:kept], stop)
        lost = events[kept:]
        for earlier in lost:
            if isinstance(earlier, Undone):  # taking back more does not hide it
                self.battle._note(replace(earlier), earlier.side)
        rolls = sum(bool(getattr(event, "dice", None)) for event in lost)
        found = sum(isinstance(event, _DISCOVERIES) and side in event.seen_by for event in lost)
        if rolls or found:
            self.battle._note(Undone(side, turn, rolls, found), side)

    def _replay(self, past: Sequence[Event], stop: Stop | None) -> bool:
        """As far as `stop`, or else to the first decision after these events; false if neither."""
        battle = self.battle = Battle._resumed(position.unplayed(self._scenario, self._seed))
        start = self._scenario.position.turn if self._scenario.position else -1
        notes = 0
        while decision := battle.decision:
            while (place := len(battle.events)) < len(past) and isinstance(past[place], Note):
                battle._game.events.append(past[place])
                notes += 1
            here = _stop(place - notes, decision)
            if (here == stop) if stop else (place >= len(past) and battle.turn > start):
                return True
            if stop and here.after > stop.after:
                return False
            answer = self._recall(decision) if battle.turn > start else None
            battle.act(_logged(past[place : place + 1], decision, battle.turn) or _passing(answer))
        return stop is None

    def _recall(self, decision: Decision) -> Order | None:
        agent, answer = self._agents[decision.side], None
        ask: Any = agent.decide
        if getattr(agent, "INTERACTIVE", False):
            ask = getattr(agent, "recall", lambda view, decision: None)
        with suppress(Exception):  # if it matters, it will raise again when it is really asked
            answer = ask(self.battle.view(), decision)
        if getattr(agent, "reasons", ()):
            agent.reasons = ()
        return answer


def _stop(after: int, decision: Decision) -> Stop:
    return Stop(after, decision.side, decision.kind, decision.unit)


def _logged(lines: Sequence[Event], decision: Decision, turn: int) -> Order | None:
    asked = turn, decision.side, decision.kind, decision.unit
    for line in lines:
        if (
            isinstance(line, ev.Ordered)
            and (line.turn, line.side, line.decision, line.asked) == asked
        ):
            return line.order
    return None


def _passing(answer: Order | None) -> Pass:
    """A pass leaves no line, so only its agent can say for how long it held its fire."""
    return Pass(until=answer.until) if isinstance(answer, Pass) else Pass()
