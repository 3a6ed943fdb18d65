"""Which hexes a line touches, in exact arithmetic (sight.line, sight.divided).

A line's shape depends only on the axial step between its ends, so it is worked out from (0, 0).
"""

from fractions import Fraction
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from sim.board.hexes import STEPS, length

Side: TypeAlias = Literal["left", "right"]

# Which ends of the line a hex adjoins, as bits.
BY_START: Final = 1
BY_END: Final = 2


class Touch(NamedTuple):
    """A hex that a line touches."""

    q: int
    r: int
    adjoins: int
    side: Side | None  # None unless the line runs along this hex's edge


def to_centre(q: int, r: int) -> list[Touch]:
    """The hexes strictly between (0, 0) and (q, r), in order."""
    steps = length(q, r)
    if steps < 2:
        return []
    # The end is `main` steps in one direction and `turned` in the next one clockwise.
    for way, (main_q, main_r) in enumerate(STEPS):
        next_q, next_r = STEPS[(way + 1) % 6]
        main, turned = q * next_r - r * next_q, main_q * r - main_r * q
        if main > 0 and turned >= 0:
            break
    reach = steps + max(main, turned)  # three times the `stray` of a hex's outermost corner
    touches = []
    for out in range(1, steps):
        adjoins = BY_START * (out == 1) | BY_END * (out == steps - 1)
        fewest = out * turned // steps
        for turns in (fewest, fewest + 1):
            stray = turns * steps - out * turned
            if 3 * abs(stray) <= reach:
                at_q = (out - turns) * main_q + turns * next_q
                at_r = (out - turns) * main_r + turns * next_r
                touches.append(Touch(at_q, at_r, adjoins, _side(stray, main == turned)))
    return touches


@lru_cache(maxsize=1024)
def to_corner(q: int, r: int, corner: int) -> tuple[Touch, ...]:
    """The hexes from the centre of (0, 0) to a corner of (q, r), in no special order.

    House rule: a hex that the line meets only at the very corner where it stops does not count.
    Otherwise the two hexes behind a corner would hide it.
    """
    (q1, r1), (q2, r2) = STEPS[corner], STEPS[(corner + 1) % 6]
    end_q, end_r = 3 * q + q1 + q2, 3 * r + r1 + r2  # in thirds, to stay whole
    along_edges = 0 in _across_edges(end_q, end_r)
    spine = [(0, 0), (q, r), *((touch.q, touch.r) for touch in to_centre(q, r))]
    nearby = {(at_q + dq, at_r + dr) for at_q, at_r in spine for dq, dr in STEPS}
    return tuple(
        Touch(
            at_q,
            at_r,
            BY_START * (length(at_q, at_r) == 1) | BY_END * (length(q - at_q, r - at_r) == 1),
            _side(end_q * at_r - end_r * at_q, along_edges),
        )
        for at_q, at_r in sorted(nearby - {(0, 0), (q, r)})
        if _meets(at_q, at_r, end_q, end_r)
    )


def _side(stray: int, along_edges: bool) -> Side | None:
    if not (along_edges and stray):
        return None
    return "right" if stray > 0 else "left"


def _across_edges(q: int, r: int) -> tuple[int, int, int]:
    """A point's place across each pair of opposite edges. A hex spans -1 to 1 in all three."""
    return q - r, q + 2 * r, 2 * q + r


def _meets(q: int, r: int, end_q: int, end_r: int) -> bool:
    """Whether the line to an end given in thirds meets hex (q, r) before it stops."""
    enters, leaves = Fraction(0), Fraction(1)
    for centre, pace in zip(_across_edges(q, r), _across_edges(end_q, end_r), strict=True):
        if pace:
            first, last = sorted(Fraction(3 * (centre + edge), pace) for edge in (-1, 1))
            enters, leaves = max(enters, first), min(leaves, last)
        elif abs(centre) > 1:
            return False
    return enters <= leaves and enters < 1
