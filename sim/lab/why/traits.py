"""Things that are true of some battles and not of others, any of which might go with winning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.lab.why.records import Record

_EARLY = 0.5  # of the turns: a later loss is more an effect of losing than a sign of it
_MOST_TURNS_TRIED = 12


class Trait(NamedTuple):
    kind: str  # early, ground, harm or route
    subject: str  # a unit, hex, weapon or side: one finding for each is enough
    text: str  # follows "when"
    turn: int = 0  # by which it is known; 0 for the battle's end


def traits_of(record: Record, sides: Sequence[str], turns: int) -> Iterator[Trait]:
    """Each that is true of this battle."""
    tried = range(1, turns, -(-turns // _MOST_TURNS_TRIED))
    early = [turn for turn in tried if turn <= turns * _EARLY]
    yield from _losses(record, early)
    yield from _first_blood(record)
    yield from _ground(record, tried)
    yield from _harm(record)
    for side in sides:
        if lanes := Counter(row.detail for row in record.moments["route"] if row.side == side):
            yield Trait("route", side, f"{side} goes mainly by the {lanes.most_common(1)[0][0]}")


def _losses(record: Record, early: Sequence[int]) -> Iterator[Trait]:
    lost = [
        (u.side, u.unit, "is destroyed", u.last_turn) for u in record.units if u.fate == "destroyed"
    ]
    broke = [(row.side, row.name, "breaks", row.turn) for row in record.moments["broke"]]
    for side, unit, fate, when in (*lost, *broke):
        for turn in early:
            if when <= turn:
                yield Trait("early", unit, f"{side}'s {unit} {fate} by turn {turn}", turn)


def _first_blood(record: Record) -> Iterator[Trait]:
    if kills := record.moments["kill"]:
        yield Trait("early", "first kill", f"{kills[0].side} makes the first kill")


def _ground(record: Record, tried: Sequence[int]) -> Iterator[Trait]:
    """Who held what, short of the last turn, when it would only be the result over again."""
    rows = [*record.moments["held"], *record.moments["sangar"]]
    ended = record.moments["end"][0].turn
    for turn in tried:
        if turn > ended:
            return
        for (what, at), row in {(r.what, r.name): r for r in rows if r.turn <= turn}.items():
            if row.detail == "destroyed":
                yield Trait("ground", at, f"the sangar at {at} is destroyed by turn {turn}", turn)
            elif row.side:
                deed = "holds the objective" if what == "held" else "mans the sangar"
                yield Trait("ground", at, f"{row.side} {deed} at {at} after turn {turn}", turn)


def _harm(record: Record) -> Iterator[Trait]:
    for row in record.moments["kill"]:
        yield Trait("harm", row.name, f"{row.side}'s {row.name} destroys an enemy")
    blows: Counter[tuple[str, str]] = Counter()
    for row in record.moments["hit"]:
        blows[row.side, row.detail] += row.amount
    for (side, weapon), count in blows.items():
        for least, times in ((1, "a hit"), (3, "three hits or more")):
            if count >= least:
                yield Trait("harm", f"{side} {weapon}", f"{side} scores {times} by {weapon}")
