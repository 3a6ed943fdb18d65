"""Taking a position from a log, to play on from it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NoReturn

import msgspec
from msgspec.structs import replace

from sim.engine.position import seeds_of
from sim.errors import Fault, InputError
from sim.formats import rule_files
from sim.formats.log_file import Log, read_log
from sim.formats.rule_files import RulePaths
from sim.formats.typed_yaml import words
from sim.lab.players import agent_class
from sim.lab.replay import verify
from sim.model.events import BattleEnded, Note, Ordered
from sim.model.scenario import Given, Position, Scenario

DEPUTY = "scripted"


def load_position(
    log: str | Path, turn: int, agents: Mapping[str, str] | None = None, rules: RulePaths = ()
) -> Scenario:
    """A scenario whose battles begin at the end of this turn of a log; 0 is its set-up.

    Each seed gives new dice from there on. The agents are the log's, unless others are given by
    side. `rules` are the files of house rules that it was played with. Raises `InputError`.
    """
    read = read_log(log)
    rule_files.load(rules)
    check_turn(read, turn)
    return recast(position_in(read, turn), agents or {}, read.source)


def position_in(log: Log, turn: int) -> Scenario:
    events = [event for event in log.events if not isinstance(event, Note)]
    orders = tuple(
        Given(
            after, (e.side, e.decision, e.asked), msgspec.json.decode(msgspec.json.encode(e.order))
        )
        for after, e in enumerate(events)
        if isinstance(e, Ordered) and e.turn <= turn
    )
    scenario = log.header.scenario
    seeds = seeds_of(scenario.position, log.header.seed)
    return replace(scenario, position=Position(turn, seeds, orders))


def check_turn(log: Log, turn: int) -> None:
    """Refuse a turn whose end the log does not reach by today's rules, with play to follow."""
    sound, hindrance = sound_turns(log)
    if turn in range(sound):
        return
    cause = hindrance or f"this battle ended on turn {sound}"
    choice = f"choose a --turn from 0 to {sound - 1}" if sound else ""
    raise InputError(
        Fault(f"turn {turn} cannot be played on from: {cause}", log.source, fix=choice)
    )


def sound_turns(log: Log) -> tuple[int, str]:
    """How many turns, from 0, can be played on from; and why no more, unless the battle ends."""
    if log.header.dice is not None:
        _refuse(
            log, "this is the log of a rule case, whose dice were given; only a battle's will do"
        )
    parting = verify(log)
    if parting and parting.cause.startswith("this line is damaged"):  # it may have parted sooner
        raise InputError(Fault(parting.cause, log.source, parting.line))
    if parting is None:
        last = log.events[-1]
        ended = isinstance(last, BattleEnded)
        return last.turn, "" if ended else f"the battle is paused in turn {last.turn}"
    lines = zip(log.events, log.lines, strict=True)
    before = [event for event, line in lines if line < parting.line or parting.cut_off]
    named = " or ".join(f"{one.name} [{one.clause}]" for one in parting.corrections)
    cause = f"it meets a rule since corrected, {named}" if named else parting.cause
    return before[-1].turn if before else 0, f"at line {parting.line}, {cause}"


def _refuse(log: Log, cause: str, fix: str = "") -> NoReturn:
    raise InputError(Fault(cause, log.source, fix=fix))


def recast(scenario: Scenario, agents: Mapping[str, str], source: str) -> Scenario:
    """With these agents. A log never loads code, so one that it names by file must be given."""
    chosen = chosen_agents(scenario, agents)
    sides = dict(scenario.sides)
    for name, side in scenario.sides.items():
        if name in chosen:
            sides[name] = replace(side, agent=chosen[name])
        elif is_code(side.agent):
            cause = f"{name} was played by {words.shown(side.agent)}, and a log never loads code"
            fix = f"name its agent, as --agent {name}=file.py:Class or --agent {name}={DEPUTY}"
            raise InputError(Fault(cause, source, fix=fix))
    return replace(scenario, sides=sides)


def chosen_agents(scenario: Scenario, agents: Mapping[str, str]) -> dict[str, str]:
    try:
        return {
            words.choose(side, list(scenario.sides), "side"): name if ":" in name else name.strip()
            for side, name in agents.items()
        }
    except words.Misread as error:
        raise InputError(Fault(error.cause, "--agent", fix=error.fix)) from None


def is_code(agent: str) -> bool:
    return ":" in agent


def deputies(scenario: Scenario, agents: Mapping[str, str]) -> dict[str, str]:
    """For battles that nobody attends: who stands in for a person, or for an agent not at hand."""
    chosen = chosen_agents(scenario, agents)
    sides = scenario.sides.items()
    return {name: DEPUTY for name, side in sides if name not in chosen and _is_absent(side.agent)}


def deputy_warnings(scenario: Scenario, standing_in: Mapping[str, str]) -> list[str]:
    return [
        f"{DEPUTY} plays on for {side}, in place of {words.shown(scenario.sides[side].agent)};"
        f" --agent {side}=NAME chooses another"
        for side in standing_in
    ]


def _is_absent(agent: str) -> bool:
    try:
        return is_code(agent) or bool(getattr(agent_class(agent), "INTERACTIVE", False))
    except InputError:
        return True
