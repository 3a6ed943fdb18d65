"""What must hold in any log, whichever rules it was played by.

Past a corrected rule the battle cannot be replayed, so this is all that can show damage there.
"""

from collections import Counter
from collections.abc import Iterator

from sim.formats.log_file import Log
from sim.model import events as ev
from sim.model.terms import total

_SAME_ROLL = ("turn", "phase", "unit", "purpose", "weapon", "shell", "target", "clause")


def first_flaw(log: Log) -> tuple[int, str] | None:
    """The line, and what is wrong with it."""
    return next(_flaws(log), None)


def _flaws(log: Log) -> Iterator[tuple[int, str]]:
    turn, scored = 0, Counter[tuple[str, str]]()
    units: set[str] = set()
    for line, event in zip(log.lines, log.events, strict=True):
        if isinstance(event, ev.Note):
            continue
        turn += isinstance(event, ev.TurnBegan)
        if event.turn != turn:
            yield line, f"it is dated turn {event.turn}, but stands in turn {turn}"
        match event:
            case ev.UnitPlaced():
                units.add(event.unit)
            case ev.UnitMoved() | ev.UnitHarmed() if event.unit not in units:
                yield line, f"{event.unit} was never placed"
            case ev.Scored():
                scored[event.side, event.condition] += event.points
            case ev.ToHitRolled() if event.number != total(event.modifiers):
                yield line, "its number to hit is not the sum of its modifiers"
            case ev.ToHitRolled() if event.hit and sum(event.dice) < min(event.number, 12):
                yield line, "it is a hit, but its dice fall short of its number"
            case ev.BattleEnded():
                yield from ((line, cause) for cause in _flaws_of_end(log, event, scored))


def _flaws_of_end(log: Log, end: ev.BattleEnded, scored: Counter[tuple[str, str]]) -> Iterator[str]:
    given = {(side, name): n for side, points in end.points.items() for name, n in points.items()}
    if Counter(given) != scored:
        yield "its points are not the sum of those scored"
    elif end.reason == "turn-limit" and end.winner != _leader(log, scored):
        yield "its winner does not follow from its points"


def _leader(log: Log, scored: Counter[tuple[str, str]]) -> str | None:
    scenario = log.header.scenario
    totals = {
        one: sum(n for (side, _), n in scored.items() if side == one) for one in scenario.sides
    }
    if needs := scenario.victory.needs:
        other = next(side for side in totals if side != needs.side)
        return needs.side if totals.get(needs.side, 0) >= needs.points else other
    return None if len(set(totals.values())) == 1 else max(totals, key=totals.__getitem__)


def other_dice(logged: ev.Event | None, replayed: ev.Event | None) -> bool:
    """Whether one roll shows different faces in the two, which no change of a rule can cause."""
    if type(logged) is not type(replayed) or isinstance(logged, ev.UnitHarmed):
        return False
    was, now = getattr(logged, "dice", ()), getattr(replayed, "dice", ())
    alike = all(getattr(logged, name, 0) == getattr(replayed, name, 0) for name in _SAME_ROLL)
    return alike and len(was) == len(now) and was != now
