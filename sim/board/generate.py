"""Maps made from a seed, the same for both sides.

Only `Random.random` and plain arithmetic are used: Python keeps those the same in every version.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, pairwise, repeat
from operator import add
from random import Random
from typing import Final, Literal, TypeAlias

from msgspec.structs import replace

from sim.board.hexes import Hex, axial, coords, direction, label, length, line, ring
from sim.board.terrain import CLEAR, Building, Terrain

Kind: TypeAlias = Literal["hills", "desert", "woods", "town"]
Field: TypeAlias = dict[Hex, float]

_COLUMN_GAP: Final = 0.866  # between the centres of neighbouring columns, in hex-widths


def generate(kind: Kind, width: int, height: int, seed: int) -> dict[Hex, Terrain]:
    """The hexes that are not clear.

    A map of even width is the same when turned round. No slope is steeper than one level, and a
    tracked vehicle can get from any hex that it may stand in to any other, and to every edge.
    """
    land = _Land(width, height, Random(f"{kind} {seed}"))
    _PAINTERS[kind](land)
    land.open_pockets()
    shared = {terrain: terrain for terrain in set(land.terrain.values()) - {CLEAR}}
    return {hex: shared[terrain] for hex, terrain in land.terrain.items() if terrain in shared}


class _Land:
    """A map in the making. Whatever is done to a hex is done to its twin across the middle."""

    def __init__(self, width: int, height: int, random: Random) -> None:
        self.width, self.height, self.random = width, height, random.random
        self.hexes = [label(x, y) for y in range(1, height + 1) for x in range(1, width + 1)]
        self.terrain = dict.fromkeys(self.hexes, CLEAR)
        self.twin = dict(zip(self.hexes, reversed(self.hexes), strict=True))
        self.middle = label((width + 1) // 2, (height + 1) // 2)
        self.around = self._neighbours()

    def _neighbours(self) -> dict[Hex, tuple[Hex, ...]]:
        """A column at a time. At the top or the foot, a hex stands in for those off the map."""
        columns = [self.hexes[x :: self.width] for x in range(self.width)]
        around: dict[Hex, tuple[Hex, ...]] = {}
        for x, column in enumerate(columns):
            beside = [_shifted(column, column, down) for down in (-1, 1)]
            for other in columns[max(0, x - 1) : x] + columns[x + 1 : x + 2]:
                beside += [other, _shifted(other, column, 1 if x % 2 else -1)]
            around.update(zip(column, zip(*beside, strict=True), strict=True))
        return around

    def field(self, scale: float) -> Field:
        """Blobs about `scale` hexes across, as ranks: a tenth of the map lies above 0.9."""
        broad, fine = self._noise(scale), self._noise(scale / 2)
        raw = [much + little / 3 for much, little in zip(broad, fine, strict=True)]
        even = list(map(add, raw, reversed(raw)))
        rank = {value: place / len(even) for place, value in enumerate(sorted(even))}
        return dict(zip(self.hexes, map(rank.__getitem__, even), strict=True))

    def _noise(self, scale: float) -> list[float]:
        """Random values on a square lattice, blended smoothly in between, row by row."""
        across, down = int(self.width / scale) + 2, int((self.height + 1) / scale) + 2
        lattice = [[self.random() for _ in range(down)] for _ in range(across)]
        rows = range(1, self.height + 1)
        places = [[divmod((row - odd / 2) / scale, 1) for row in rows] for odd in (0, 1)]

        @lru_cache(maxsize=4)  # neighbouring columns lie between the same lines of the lattice
        def along(i: int, odd: int) -> list[float]:
            side = lattice[i]
            return [_blend(side[int(j)], side[int(j) + 1], part) for j, part in places[odd]]

        columns = []
        for column in range(1, self.width + 1):
            i, part = divmod(column * _COLUMN_GAP / scale, 1)
            west, east = along(int(i), column % 2), along(int(i) + 1, column % 2)
            columns.append(list(map(_blend, west, east, repeat(part))))
        return list(chain.from_iterable(zip(*columns, strict=True)))

    def paint(self, field: Field, *bands: tuple[float, Terrain]) -> None:
        """Give each bare hex the terrain of the highest band that the field reaches there."""
        bare = {at: at.level for at in set(self.terrain.values()) if at == Terrain(level=at.level)}
        for floor, terrain in reversed(bands):
            painted = {old: replace(terrain, level=level) for old, level in bare.items()}
            for hex in [hex for hex, rank in field.items() if rank >= floor]:
                self.terrain[hex] = painted.get(old := self.terrain[hex], old)

    def raise_hills(self, scale: float, *contours: float) -> Field:
        """Each contour lies a hex inside the last, so that there are no cliffs."""
        field = self.field(scale)
        below = set(self.terrain)
        for level, contour in enumerate(contours, 1):
            high = [hex for hex in below if field[hex] >= contour]
            below = {hex for hex in high if below.issuperset(self.around[hex])}
            self.terrain.update(dict.fromkeys(below, Terrain(level=level)))
        return field

    def lay_crossroads(self) -> None:
        """One road from west to east and one from north to south, bending a little."""
        column, row = coords(self.middle)
        west = [label(1, self._near(row, self.height)), self._bend((column + 1) // 2, row)]
        north = [label(self._near(column, self.width), 1), self._bend(column, (row + 1) // 2)]
        self.lay_road(*west, self.middle, self.twin[self.middle])
        self.lay_road(*north, self.middle)

    def _bend(self, column: int, row: int) -> Hex:
        return label(self._near(column, self.width), self._near(row, self.height))

    def _near(self, place: int, size: int) -> int:
        return max(1, min(size, place + int((self.random() - 0.5) * size / 3)))

    def lay_road(self, *stops: Hex) -> None:
        path = [stops[0], *(hex for a, b in pairwise(stops) for hex in line(a, b))]
        # With an odd width the twins of neighbours are not always neighbours, so join them up.
        twins = [self.twin[hex] for hex in path]
        opposite = [twins[0], *(hex for a, b in pairwise(twins) for hex in line(a, b))]
        for a, b in (*pairwise(path), *pairwise(opposite)):
            for here, there in ((a, b), (b, a)):
                old = self.terrain[here]
                exits = (old.exits or 0) | 1 << (direction(here, there) or 0)
                self.terrain[here] = Terrain(level=old.level, road=True, exits=exits)

    def open_pockets(self) -> None:
        """Clear a way to the middle from each hex that woods, water or houses have shut in."""
        reached: set[Hex] = set()
        self._clear(self.middle)
        self._flood(self.middle, reached)
        for hex in self.terrain:
            if hex not in reached and _passable(self.terrain[hex]):
                for onward in line(hex, self.middle):
                    if onward in reached:
                        break
                    self._clear(onward)
                self._flood(hex, reached)

    def _clear(self, hex: Hex) -> None:
        for each in (hex, self.twin[hex]):
            if not _passable(old := self.terrain[each]):
                self.terrain[each] = Terrain(level=old.level, woods="light" if old.woods else None)

    def _flood(self, start: Hex, reached: set[Hex]) -> None:
        reached.add(start)
        frontier = [start]
        while frontier:
            for hex in self.around[frontier.pop()]:
                if hex not in reached and _passable(self.terrain[hex]):
                    reached.add(hex)
                    frontier.append(hex)


def _shifted(column: list[Hex], own: list[Hex], down: int) -> list[Hex]:
    """A column, read one row further down or up. `own` fills the place that is off the map."""
    return column[1:] + own[-1:] if down > 0 else own[:1] + column[:-1]


def _blend(a: float, b: float, part: float) -> float:
    return a + (b - a) * part * part * (3 - 2 * part)


def _passable(terrain: Terrain) -> bool:
    return not (terrain.woods == "heavy" or terrain.water or terrain.building)


_LIGHT: Final = Terrain(woods="light")
_HEAVY: Final = Terrain(woods="heavy")


def _hills(land: _Land) -> None:
    land.raise_hills(7, 0.58, 0.82, 0.95)
    land.lay_crossroads()
    land.paint(land.field(3.5), (0.84, _LIGHT), (0.96, _HEAVY))
    land.paint(land.field(2), (0.95, Terrain(ground=("rough",))))


def _woods(land: _Land) -> None:
    depth = {hex: 1 - rank for hex, rank in land.raise_hills(9, 0.75, 0.95).items()}
    land.lay_crossroads()
    land.paint(depth, (0.94, Terrain(ground=("swamp",))), (0.97, Terrain(water=1)))
    land.paint(land.field(4), (0.55, _LIGHT), (0.87, _HEAVY))
    land.paint(land.field(2.5), (0.88, Terrain(ground=("brush",))))


def _desert(land: _Land) -> None:
    land.raise_hills(8, 0.78, 0.95)
    land.lay_crossroads()
    land.paint(land.field(6), (0.84, Terrain(ground=("sand",))))
    land.paint(land.field(4), (0.85, Terrain(ground=("hammada",))))
    land.paint(land.field(2), (0.9, Terrain(ground=("scrub",))))


def _town(land: _Land) -> None:
    land.raise_hills(10, 0.88)
    land.lay_crossroads()
    radius = max(2, min(land.width, land.height) // 3)
    circle = [hex for hex in ring(land.middle, radius * 2 // 3) if hex in land.terrain]
    if len(circle) >= 12:  # half a ring road, whose twin is the other half
        land.lay_road(*circle[: len(circle) // 2], land.twin[circle[0]])
    (q, r), (twin_q, twin_r) = axial(land.middle), axial(land.twin[land.middle])
    lots, storeys = land.field(1), land.field(1)
    for hex, old in land.terrain.items():
        across, down = axial(hex)
        out = min(length(across - q, down - r), length(across - twin_q, down - twin_r)) / radius
        if old.road or out > 1.2:
            continue
        if out < 0.15:
            land.terrain[hex] = Terrain(level=old.level, ground=("pavement",))
        elif lots[hex] > 0.3 + 0.5 * out * out:
            height = 1 + int(3 * storeys[hex] * max(0, 1.1 - out))
            building = _BUILDINGS[min(height, 3) - 1]
            land.terrain[hex] = Terrain(level=old.level, building=building, height=height)
    land.paint(land.field(3), (0.9, _LIGHT))
    land.paint(land.field(4), (0.86, Terrain(ground=("grain",))))


_BUILDINGS: Final[tuple[Building, ...]] = ("light", "medium", "heavy")
_PAINTERS: Final[dict[Kind, Callable[[_Land], None]]] = {
    "hills": _hills,
    "desert": _desert,
    "woods": _woods,
    "town": _town,
}
