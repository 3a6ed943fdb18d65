"""The story of a battle so far, told from one side's view alone."""

from itertools import takewhile

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.engine.view import View
from sim.model import events as ev
from sim.report.narration import narrate

_NOWHERE = "?"  # for an enemy glimpsed and gone between two views


class News:
    """Gives each line once, unless a move that was interrupted has since gone on."""

    def __init__(self) -> None:
        self._events: list[ev.Event] = []
        self._heard = 0
        self._lines: list[str] = []

    def since_last(self, view: View) -> list[str]:
        events = view.events
        self._events += _with_places(view, events[self._heard :])
        self._heard = len(events)
        self._events = _with_unseen_falls(view, self._events)
        story = narrate(self._events, view.side, view.scenario)
        lines = [line.removesuffix(f" at {_NOWHERE}") for line in story]
        before, self._lines = self._lines, lines
        same = takewhile(lambda pair: pair[0] == pair[1], zip(before, self._lines, strict=False))
        return self._lines[len(list(same)) :]


def _with_places(view: View, events: list[ev.Event]) -> list[ev.Event]:
    """A sighting names no hex, and the step that led there was unseen: so supply that step.

    A unit that has not moved since is where the view has it; any other is told of at its next step.
    """
    now = {unit.id: unit for unit in (*view.last_seen, *view.enemies)}
    places: dict[str, Hex] = {name: unit.at or unit.sky for name, unit in now.items()}
    next_steps: dict[str, int] = {}
    told = [[event] for event in events]
    for index, event in reversed(list(enumerate(events))):
        if isinstance(event, ev.UnitMoved):
            next_steps[event.unit] = index
        elif isinstance(event, ev.UnitDestroyed):
            places[event.unit] = event.at
        elif isinstance(event, ev.Sighted):
            name, at = event.unit, places.pop(event.unit, "") or _NOWHERE
            inside = name in now and now[name].inside
            step: ev.Event = ev.UnitMoved(name, "", at, inside=inside)
            if name in next_steps:
                told[index], index = [], next_steps.pop(name)
                step = events[index]
            when = {"turn": events[index].turn, "phase": events[index].phase}
            told[index] = [replace(step, seen_by=(), **when), replace(event, **when)]
    return [event for group in told for event in group]


def _with_unseen_falls(view: View, events: list[ev.Event]) -> list[ev.Event]:
    """No event tells a side that its shell fell unseen; it is just no longer in the air."""
    told = {e.shell for e in events if isinstance(e, ev.ShellLanded)}
    told.update(shell.id for shell in view.shells)
    for fired in [e for e in events if isinstance(e, ev.ShellFired) and e.shell not in told]:
        if fired.turn < view.turn:
            after = max(place for place, e in enumerate(events) if e.turn <= fired.lands)
            when = {"turn": events[after].turn, "phase": events[after].phase}
            events.insert(
                after + 1, replace(ev.ShellLanded(fired.shell, view.side, fired.ammo), **when)
            )
    return events
