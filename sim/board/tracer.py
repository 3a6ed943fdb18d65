"""Sight, compiled into flat tables from the terrain on the nodes of the graph.

Each hex has a slot in a list. Slots are linear in axial coordinates, so one tuple of offsets
gives a line's hexes wherever it starts. A border of empty slots stands for the hexes off the map.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, TypeAlias

from sim.board.hexes import Hex, axial, from_number, length, number, offset
from sim.board.lines import Touch, to_centre, to_corner
from sim.board.memo import Memo
from sim.board.sight import BLOCKED, Optics, Screen, Sight, hindered, screens
from sim.board.terrain import Terrain

Look: TypeAlias = tuple[Hex, Hex, int, int]
Track: TypeAlias = tuple[tuple[int, int], ...]  # for each hex, its offset and the ends it adjoins
Line: TypeAlias = tuple[int, int, int]  # the visual range that it needs, `first` and `mask`

_LOOKS_CACHED: Final = 1 << 15  # about 4 MB
_CHANGED_LOOKS_CACHED: Final = 1 << 13
# Shapes kept times the map's height, since they grow with the map. On one 340 high, that is every
# line within daylight's visual range, in about 30 MB.
_SHAPE_BUDGET: Final = 1 << 22
_LEVELS_CACHED: Final = 64
_NOTHING: Final = -(1 << 29)  # the crest of a slot off the map


@dataclass(slots=True)
class Shape:
    """A line as offsets from the slot where it starts."""

    track: Track
    other_track: Track | None  # the right-hand side of a divided line
    first: int  # the lowest offset
    mask: int  # a bit for each offset, counted from the lowest
    length: int
    lines: dict[int, Line]  # one for each visual range needed, shared by all of this shape


_STOPS: Final[Memo[tuple[int, int], tuple[int, int]]] = Memo(lambda stop: stop, 1 << 16)


def _shape(touches: Sequence[Touch], stride: int, length: int = 0) -> Shape:
    def without(side: str) -> Track:
        return tuple([_STOPS[q * stride + r, ends] for q, r, ends, on in touches if on != side])

    left, right = without("right"), without("left")
    offsets = {shift for shift, _ in left + right}
    first = min(offsets, default=0)
    mask = sum(1 << shift - first for shift in offsets)
    return Shape(left, None if left == right else right, first, mask, length, {})


@lru_cache(maxsize=4)
def _shapes(stride: int) -> Memo[int, Shape]:
    """Shapes by axial step, shared by all maps of one height."""

    def work_out(step: int) -> Shape:
        q, r = from_number(step)
        return _shape(to_centre(q, r), stride, length(q, r))

    return Memo(work_out, _SHAPE_BUDGET // stride)


@lru_cache(maxsize=4096)
def _profile(terrain: Terrain, optics: Optics) -> tuple[int, tuple[Screen, ...]]:
    """A hex's crest, which most lines pass over, and the screens to look at if one does not."""
    found = screens(terrain, optics)
    return max(screen.top for screen in found), found


class Relief:
    """What stands in every slot of a map."""

    def __init__(self, crests: list[int], standing: list[tuple[Screen, ...]], optics: Optics):
        self.crests = crests
        self.standing = standing
        self.optics = optics
        self._above = Memo(self._bit_sets, _LEVELS_CACHED)

    def with_slots(self, slots: Mapping[int, Terrain]) -> "Relief":
        crests, standing = self.crests.copy(), self.standing.copy()
        for slot, terrain in slots.items():
            crests[slot], standing[slot] = _profile(terrain, self.optics)
        return Relief(crests, standing, self.optics)

    def _bit_sets(self, level: int) -> tuple[int, int]:
        """The slots with something solid above a level, and those with woods that hinder there."""
        kinds = {
            screens: {s.kind for s in screens if s.top > level and (s.points or s.kind == "solid")}
            for screens in set(self.standing)
        }

        def slots_with(kind: str) -> int:
            digits = {screens: "01"[kind in above] for screens, above in kinds.items()}
            return int("".join(map(digits.__getitem__, reversed(self.standing))), 2)

        return slots_with("solid"), slots_with("woods")

    def plainly_blocks(self, start: int, shape: Shape, higher_eye: int) -> bool:
        """This settles most long lines, without following them."""
        solid, woods = self._above[higher_eye]
        line = shape.mask << start + shape.first
        if line & solid:
            return True
        return shape.other_track is None and (line & woods).bit_count() >= self.optics.block

    def trace(self, start: int, shape: Shape, eye_a: int, eye_b: int) -> Sight:
        bars = eye_bars(eye_a, eye_b)
        sight = self._follow(start, shape.track, bars)
        if shape.other_track is None or sight is BLOCKED:
            return sight
        return max(sight, self._follow(start, shape.other_track, bars), key=_badness)

    def _follow(self, start: int, track: Track, bars: tuple[int, ...]) -> Sight:
        crests, optics = self.crests, self.optics
        woods = smoke = low = fields = industry = 0
        for shift, ends in track:
            if crests[start + shift] > bars[ends]:
                for _, top, kind, points in self.standing[start + shift]:
                    if top <= bars[ends]:
                        continue
                    if kind == "solid":
                        return BLOCKED
                    if kind == "woods":
                        woods += points
                    elif kind == "smoke":
                        smoke += points
                    else:
                        low += points * (kind == "low")
                        fields += points * (kind == "fields")
                        industry += points * (kind == "industry")
                if woods + smoke >= optics.block:
                    return BLOCKED
        if (
            low >= optics.low_block
            or fields >= optics.fields_block
            or industry >= optics.industry_block
        ):
            return BLOCKED
        return hindered(woods, smoke, low, fields // optics.fields_a_point, industry)


def eye_bars(eye_a: int, eye_b: int) -> tuple[int, int, int, int]:
    """The level that a top must pass to intervene, by the ends it adjoins (sight.height)."""
    return (eye_a, eye_a, eye_b, eye_b) if eye_a > eye_b else (eye_b, eye_a, eye_b, eye_a)


def _badness(sight: Sight) -> tuple[bool, int, int, int, int, int]:
    # The parts break a tie, so that both ends pick the same side (sight.symmetric).
    return sight.blocked, sight.hindrance, sight.woods, sight.smoke, sight.low, sight.fields


class Tracer:
    """Sight on a map as it is printed."""

    def __init__(self, width: int, height: int, terrain: Mapping[Hex, Terrain], optics: Optics):
        self._terrain, self._width = terrain, width
        self._size = (width + 2) * (height + 3)
        self.optics = optics
        self.stride = height + 3  # a border slot at each end of a column, and one for the slant
        self.shapes = _shapes(self.stride)
        self.places = Memo(self._place, len(terrain))
        self._relief: Relief | None = None
        self.seen = Memo(self._look, _LOOKS_CACHED)

    @property
    def relief(self) -> Relief:
        if self._relief is None:
            empty = Relief([_NOTHING] * self._size, [()] * self._size, self.optics)
            self._relief = empty.with_slots(self._by_slot())
        return self._relief

    def _by_slot(self) -> dict[int, Terrain]:
        """The hexes run row by row, so no label need be read: a row down is the next slot."""
        hexes = list(self._terrain)
        tops = [self.places[hex][0] for hex in hexes[: self._width]]
        slots = [top + down for down in range(len(hexes) // self._width) for top in tops]
        return dict(zip(slots, self._terrain.values(), strict=True))

    def _place(self, hex: Hex) -> tuple[int, int, int]:
        """A hex's slot, its axial place as one number, and the eye level of height 0."""
        q, r = axial(hex)
        return q * self.stride + r, number(q, r), self._terrain[hex].level - 1

    def _look(self, look: Look) -> Sight:
        a, b, height_a, height_b = look
        start, at_a, floor_a = self.places[a]
        _, at_b, floor_b = self.places[b]
        shape = self.shapes[at_b - at_a]
        return self.relief.trace(start, shape, floor_a + height_a, floor_b + height_b)

    def look_at_corner(self, relief: Relief, look: Look, corner: int) -> Sight:
        a, b, height_a, height_b = look
        start, _, floor_a = self.places[a]
        shape = _shape(to_corner(*offset(a, b), corner), self.stride)
        return relief.trace(start, shape, floor_a + height_a, self.places[b][2] + height_b)

    def altered(self, changes: Mapping[Hex, Terrain]) -> dict[int, Terrain]:
        """By slot, those of the changes that matter to sight."""
        return {
            self.places[hex][0]: terrain
            for hex, terrain in changes.items()
            if _profile(terrain, self.optics) != _profile(self._terrain[hex], self.optics)
        }


class Overlay:
    """Sight on a changed map. Only a line that touches a changed hex is traced afresh."""

    def __init__(self, printed: Tracer, slots: dict[int, Terrain]) -> None:
        self._slots = slots
        self._printed = printed
        self.mask = sum(1 << slot for slot in slots)
        self._relief: Relief | None = None
        self._seen: dict[Look, Sight] = {}

    @property
    def relief(self) -> Relief:
        if self._relief is None:
            self._relief = self._printed.relief.with_slots(self._slots)
        return self._relief

    def look(self, a: Hex, b: Hex, height_a: int, height_b: int) -> Sight:
        printed = self._printed
        start, at_a, floor_a = printed.places[a]
        _, at_b, floor_b = printed.places[b]
        shape = printed.shapes[at_b - at_a]
        look = a, b, height_a, height_b
        if not self.mask >> start + shape.first & shape.mask:
            return printed.seen[look]
        sight = self._seen.get(look)
        if sight is None:
            sight = self.relief.trace(start, shape, floor_a + height_a, floor_b + height_b)
            if len(self._seen) < _CHANGED_LOOKS_CACHED:
                self._seen[look] = sight
        return sight
