"""Geometry of flat-topped hexes, with no map in mind (map.geometry).

A hex is its label: `0507` is column 5, row 7, and even columns sit half a hex lower.
Arithmetic is done in axial coordinates (q, r), in which a direction is the same step everywhere.
"""

import math
import re
from functools import lru_cache
from sys import intern
from typing import Annotated, Final, TypeAlias

from sim.board.memo import Memo

Hex: TypeAlias = Annotated[str, "hex"]  # the mark tells file readers which text is a hex
Axial: TypeAlias = tuple[int, int]

DIRECTIONS: Final = ("N", "NE", "SE", "S", "SW", "NW")
STEPS: Final[tuple[Axial, ...]] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))

_LABELS_CACHED: Final = 1 << 18  # every hex of the largest map
_SPAN: Final = 4_000_037  # more than twice any row that a label can name, and no power of two
_SPELLING: Final = re.compile(r"([0-9]{1,2})([0-9]{2})|([0-9]{1,6})\s*,\s*([0-9]{1,6})")


@lru_cache(maxsize=_LABELS_CACHED)
def label(column: int, row: int) -> Hex:
    """The one spelling that the engine uses. It is interned, so tables find it by identity."""
    return intern(f"{column},{row}" if column > 99 or row > 99 else f"{column:02}{row:02}")


def parse_label(text: str) -> Hex:
    """The hex that a person means by `507`, `0507` or `5,7`."""
    match = _SPELLING.fullmatch(text.strip())
    if not match:
        raise ValueError(
            f"{text!r} is not a hex: write its column and row as in 0507, or past 99 as in 121,59"
        )
    column, row = (int(part) for part in match.groups() if part)
    if column < 1 or row < 1:
        raise ValueError(f"{text!r} is not a hex: columns and rows count from 1")
    return label(column, row)


def coords(hex: Hex) -> tuple[int, int]:
    """Column and row."""
    column, comma, row = hex.partition(",")
    return (int(column), int(row)) if comma else (int(hex[:2]), int(hex[2:]))


class _Place:
    """Axial coordinates, which compiled code reads far faster from this than from a tuple."""

    __slots__ = ("q", "r")

    def __init__(self, q: int, r: int) -> None:
        self.q, self.r = q, r


_PLACES: Final[dict[Hex, _Place]] = {}


def _place(hex: Hex) -> _Place:
    place = _PLACES.get(hex)
    if place is None:
        if len(_PLACES) >= _LABELS_CACHED:
            _PLACES.clear()
        column, row = coords(hex)
        place = _PLACES[hex] = _Place(column, row - (column + 1) // 2)
    return place


def axial(hex: Hex) -> Axial:
    place = _place(hex)
    return place.q, place.r


def from_axial(q: int, r: int) -> Hex | None:
    """The hex there, or None above the first row or left of the first column."""
    row = r + (q + 1) // 2
    return label(q, row) if q > 0 and row > 0 else None


def offset(a: Hex, b: Hex) -> Axial:
    """The axial step from a to b."""
    here, there = _place(a), _place(b)
    return there.q - here.q, there.r - here.r


def length(q: int, r: int) -> int:
    """How many hexes an axial step covers."""
    if q < 0:
        q, r = -q, -r
    return q + r if r > 0 else q if q > -r else -r


def number(q: int, r: int) -> int:
    """An axial place or step as one number. A step is then the difference of two places."""
    return q * _SPAN + r


def from_number(step: int) -> Axial:
    q, r = divmod(step + _SPAN // 2, _SPAN)
    return q, r - _SPAN // 2


def distance(a: Hex, b: Hex) -> int:
    """Nothing is asked more often, so `_place` and `length` are written out."""
    try:
        here, there = _PLACES[a], _PLACES[b]
    except KeyError:
        here, there = _place(a), _place(b)
    q, r = there.q - here.q, there.r - here.r
    if q < 0:
        q, r = -q, -r
    return q + r if r > 0 else q if q > -r else -r


def nearby(at: Hex, hexes: int, places: dict[str, Hex]) -> list[tuple[int, str]]:
    """The names of the places within so many hexes, each after its distance."""
    here, found = _place(at), []
    for name, hex in places.items():
        there = _place(hex)
        if (away := length(there.q - here.q, there.r - here.r)) <= hexes:
            found.append((away, name))
    return found


_DIRECTION_OF: Final = {move: way for way, move in enumerate(STEPS)}


def direction(a: Hex, b: Hex) -> int | None:
    """The side of a that b lies on, or None unless they are adjacent."""
    return _DIRECTION_OF.get(offset(a, b))


def step(hex: Hex, direction: int, count: int = 1) -> Hex | None:
    q, r = axial(hex)
    dq, dr = STEPS[direction]
    return from_axial(q + dq * count, r + dr * count)


def ring(centre: Hex, radius: int) -> list[Hex]:
    """The hexes exactly so far away, clockwise from north, on a map with no south or east edge."""
    q, r = axial(centre)
    r -= radius
    found = [from_axial(q, r)] if radius == 0 else []
    for dq, dr in STEPS[2:] + STEPS[:2]:
        for _ in range(radius):
            found.append(from_axial(q, r))
            q, r = q + dq, r + dr
    return [hex for hex in found if hex]


def bearing(a: Hex, b: Hex) -> float:
    """Degrees clockwise from north; exact along rows of hexes and hex edges, where arcs end."""
    here, there = _place(a), _place(b)
    return _BEARINGS[number(there.q - here.q, there.r - here.r)]


def _bearing(step: int) -> float:
    q, r = from_number(step)
    degrees = math.degrees(math.atan2(math.sqrt(3) * q, -2 * r - q)) % 360
    s = -q - r
    if 0 in (q, r, s) or q in (r, s) or r == s:
        return float(round(degrees))
    return degrees


_BEARINGS: Final = Memo(_bearing, 1 << 14)


def heading(a: Hex, b: Hex) -> int:
    """The direction nearest to the bearing; halfway between two, the clockwise one."""
    return int((bearing(a, b) + 30) // 60) % 6


def line(a: Hex, b: Hex) -> list[Hex]:
    """The straightest chain of adjacent hexes from a, excluded, to b.

    It keeps between the rows of its ends, so that it is on any map that holds them.
    """
    q, r = offset(a, b)
    top, bottom = sorted((coords(a)[1], coords(b)[1]))

    def stray(hex: Hex) -> tuple[bool, int]:
        dq, dr = offset(a, hex)
        return not top <= coords(hex)[1] <= bottom, abs(q * dr - r * dq)

    chain = [a]
    for left in reversed(range(length(q, r))):
        around = (step(chain[-1], way) for way in range(6))
        chain.append(min((hex for hex in around if hex and distance(hex, b) == left), key=stray))
    return chain[1:]
