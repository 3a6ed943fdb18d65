"""A battle in a few lines a turn: what each side did, what it suffered, and the score."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from sim.model import events as ev
from sim.model.scenario import Scenario
from sim.report.narration import Passage, closing, opening, passages
from sim.report.phrases import aside, listed
from sim.report.words import printable, several

_MOST_NAMES = 4
_SETBACKS = ("broken", "immobile", "shocked")


def short_story(events: Iterable[ev.Event], side: str | None, scenario: Scenario) -> Iterator[str]:
    """With `side`, only what that side saw."""
    events = list(events)
    sides = {e.unit: e.side for e in events if isinstance(e, ev.UnitPlaced)}
    points = dict.fromkeys(scenario.sides, 0)
    yield from opening(scenario)
    told = passages(events, side, scenario)
    for turn, grouped in groupby(told, lambda passage: passage.events[-1].turn):
        lines, summary = list(grouped), _Turn(sides)
        for event in _events(lines):
            summary.hear(event)
        yield f"Turn {turn}" if turn else "Set-up"
        said = [f"{name}: {words}" for name in points if (words := summary.words(name))]
        if summary.scored:
            points = {name: had + summary.scored[name] for name, had in points.items()}
            scores = ", ".join(f"{name} {total}" for name, total in points.items())
            said.append(f"points{' known' * bool(side)}: {scores}")
        yield from (printable(f"  {line}") for line in said or ["nothing of note"])
        yield from (
            text
            for line in lines
            if isinstance(line.events[-1], ev.BattleEnded)
            for text in closing(line, scenario)
        )


def _events(lines: list[Passage]) -> Iterator[ev.Event]:
    return (event for line in lines for event in line.events)


class _Turn:
    def __init__(self, sides: dict[str, str]) -> None:
        self.sides = sides
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.names: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
        self.scored = Counter[str]()

    def hear(self, event: ev.Event) -> None:
        unit = getattr(event, "unit", "")
        side = self.sides.get(unit, "")
        counts, names = self.counts[side], self.names[side]
        _note_harm(event, names)
        match event:
            case ev.ShellFired():
                counts["shell"] += 1
            case ev.ShotFired() | ev.ToHitRolled(shell=""):
                counts["shot"] += 1
            case ev.UnitMoved():
                names["moves"][unit] = unit
            case ev.UnitPlaced():
                names["brings on" if event.turn else "sets up"][unit] = unit
            case ev.UnitExited():
                names["exits"][unit] = unit
            case ev.HexHeld():
                self.names[event.side]["takes" if event.turn else "holds"][event.at] = event.at
            case ev.Scored():
                self.scored[event.side] += event.points

    def words(self, side: str) -> str:
        names = dict(self.names[side])
        deeds = [
            f"{verb} {several(len(units), 'unit')}"
            for verb in ("sets up", "moves")
            if (units := names.pop(verb, None))
        ]
        if fire := [several(count, what) for what, count in self.counts[side].items()]:
            deeds.append(f"fires {listed(fire)}")
        deeds += [
            f"{verb} {listed(list(things.values()), _MOST_NAMES)}"
            for verb, things in names.items()
            if things
        ]
        return "; ".join(deeds)


def _note_harm(event: ev.Event, names: dict[str, dict[str, str]]) -> None:
    """Only the worst that befalls a unit in a turn is told."""
    harmed = "takes hits on"
    match event:
        case ev.UnitHarmed() | ev.UnitReduced() if event.clause != "sangar.deploy":
            names[harmed].setdefault(event.unit, event.unit)
        case ev.StatusChanged() if states := [s for s in event.gained if s in _SETBACKS]:
            names[harmed][event.unit] = event.unit + aside(*states)
        case ev.UnitDestroyed():
            names[harmed].pop(event.unit, None)
            names["loses"][event.unit] = event.unit + aside(f"to {event.by}" * bool(event.by))
