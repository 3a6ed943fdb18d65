"""A battle as plain lines that a wargamer can follow."""

from collections.abc import Iterable, Iterator

from sim.model import events as ev
from sim.model.scenario import Scenario
from sim.report.narrator import Passage, passages
from sim.report.sentences import describe
from sim.report.special_rules import notices
from sim.report.victory_words import conditions
from sim.report.words import printable, spaced

__all__ = ["Passage", "closing", "describe", "narrate", "opening", "passages"]


def narrate(
    events: Iterable[ev.Event],
    side: str | None = None,
    scenario: Scenario | None = None,
    victory: bool = True,
) -> Iterator[str]:
    """The story under turn and phase headings; with `side`, only as that side saw it.

    With `scenario`, it also gives the special rules in force, and the victory conditions unless
    `victory` is off, as it is for a rule case.
    """
    card = scenario if victory else None
    turn: int | None = None
    phase = ""
    yield from opening(card)
    for passage in passages(events, side, scenario):
        event = passage.events[-1]
        if isinstance(event, ev.BattleEnded):
            yield from closing(passage, card)
            continue
        if event.turn != turn:
            yield from [""] * (turn is not None)
            yield f"Turn {event.turn}" if event.turn else "Set-up"
            if scenario:
                yield from (f"  {notice}" for notice in notices(scenario, event.turn, side))
        if event.turn and (event.turn, event.phase) != (turn, phase):
            yield printable(f"  {spaced(event.phase).capitalize()}")
        turn, phase = event.turn, event.phase
        yield "  " * (1 + bool(turn) + passage.result) + passage.text


def opening(scenario: Scenario | None) -> list[str]:
    if scenario is None:
        return []
    return ["Victory conditions", *(f"  {line}" for line in conditions(scenario)), ""]


def closing(last: Passage, scenario: Scenario | None) -> list[str]:
    return ["", *opening(scenario), f"The battle ends on turn {last.events[-1].turn}: {last.text}."]
