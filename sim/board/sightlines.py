"""Who sees whom, for many units at once: the hottest loops in a battle."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Final, TypeAlias, TypeVar

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex, distance
from sim.board.sight import Sight
from sim.board.tracer import Line, Overlay, Tracer

NEVER: Final = 1 << 20  # the visual range that a blocked line would need
# A batch fills this within its first thousand battles or so, and its memory then stays level.
_LINES_A_HEX: Final = 100
_SHORT: Final = 16  # hexes: such a line is as quickly followed as ruled out
_MOST_LINES: Final = 1 << 21  # about 100 MB

Spot: TypeAlias = Hex | tuple[Hex, int]  # with its height, unless that is the usual 1


@mypyc_attr(serializable=True)
@dataclass(slots=True, kw_only=True)
class Eye:
    """The part of a unit that sees and is seen."""

    at: Hex = ""  # empty unless it is, or died, on the map
    top: int = 1  # its height above the ground for sight, elevation included
    reach: int = 0  # its visual range this turn


E = TypeVar("E", bound=Eye)


def _needed(away: int, sight: Sight) -> int:
    """Smoke on the line shortens how far one sees along it."""
    return NEVER if sight.blocked else away + sight.smoke


class Fans:
    """The printed map's lines, kept by one end. Sight is symmetric, so either end will do."""

    def __init__(self, tracer: Tracer, hexes: int) -> None:
        self.tracer = tracer
        self.by_end: dict[Spot, dict[Spot, Line]] = defaultdict(dict)
        self._kept = 0
        self._limit = min(_LINES_A_HEX * hexes, _MOST_LINES)

    def trace(self, fan: dict[Spot, Line], a: Hex, b: Hex, height_a: int, height_b: int) -> Line:
        tracer = self.tracer
        start, at_a, floor_a = tracer.places[a]
        _, at_b, floor_b = tracer.places[b]
        shape = tracer.shapes[at_b - at_a]
        relief, eye_a, eye_b = tracer.relief, floor_a + height_a, floor_b + height_b
        if height_a < 1 or height_b < 1:  # under water (map.water)
            return NEVER, 0, 0
        if shape.length > _SHORT and relief.plainly_blocks(start, shape, max(eye_a, eye_b)):
            needed = NEVER
        else:
            needed = _needed(shape.length, relief.trace(start, shape, eye_a, eye_b))
        self._kept += 1
        if self._kept > self._limit:
            self.by_end.clear()
            self._kept = 0
        line = shape.lines.get(needed)
        if line is None:
            line = shape.lines[needed] = needed, shape.first, shape.mask
        fan[b if height_b == 1 else (b, height_b)] = line
        return line


class Sightlines:
    """One board's use of them: a line that touches a changed hex is looked along afresh."""

    __slots__ = ("_fans", "_overlay")

    def __init__(self, fans: Fans, overlay: Overlay | None) -> None:
        self._fans = fans
        self._overlay = overlay

    def first_to_see(self, eyes: list[E], at: Hex, height: int) -> E | None:
        """The first of these to have a line to a hex, within its visual range."""
        fan, overlay = self._fans.by_end[at if height == 1 else (at, height)], self._overlay
        start = self._fans.tracer.places[at][0] if overlay else 0
        for eye in eyes:
            line = fan.get(eye.at if eye.top == 1 else (eye.at, eye.top))
            if line is None:
                if distance(at, eye.at) > eye.reach:
                    continue
                line = self._fans.trace(fan, at, eye.at, height, eye.top)
            needed, first, hexes = line
            if overlay and overlay.mask >> start + first & hexes:
                needed = _needed(distance(at, eye.at), overlay.look(at, eye.at, height, eye.top))
            if needed <= eye.reach:
                return eye
        return None

    def seen_by(self, eye: Eye, others: list[E]) -> list[E]:
        """Those of these to which it has a line, within its visual range."""
        at, height, reach = eye.at, eye.top, eye.reach
        fan, overlay = self._fans.by_end[at if height == 1 else (at, height)], self._overlay
        start = self._fans.tracer.places[at][0] if overlay else 0
        seen = []
        for other in others:
            line = fan.get(other.at if other.top == 1 else (other.at, other.top))
            if line is None:
                if distance(at, other.at) > reach:
                    continue
                line = self._fans.trace(fan, at, other.at, height, other.top)
            needed, first, hexes = line
            if overlay and overlay.mask >> start + first & hexes:
                sight = overlay.look(at, other.at, height, other.top)
                needed = _needed(distance(at, other.at), sight)
            if needed <= reach:
                seen.append(other)
        return seen
