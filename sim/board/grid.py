"""The hexes of a rectangular map and how they lie to each other, whatever is in them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Final, TypeAlias

import networkx as nx

from sim.board.hexes import STEPS, Hex, axial, label
from sim.board.memo import Memo
from sim.board.squares import Squares
from sim.board.terrain import Terrain

if TYPE_CHECKING:
    Graph: TypeAlias = nx.DiGraph[Hex]
else:
    Graph = nx.DiGraph  # it takes no type argument at run time

_AREA_BUDGET: Final = 1 << 20  # hexes held by the cache of one radius
_RADII_CACHED: Final = 24


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.hexes = tuple(
            label(column, row) for row in range(1, height + 1) for column in range(1, width + 1)
        )
        self._width = width
        self._height = height
        self.sides = Memo(self._sides, len(self.hexes))
        self.neighbours = Memo(self._neighbours, len(self.hexes))
        self.rings = Memo(self._rings_of, _RADII_CACHED)  # by radius, then by centre
        self.areas = Memo(self._areas_of, _RADII_CACHED)
        self.squares = Squares(width, height)

    def graph(self, terrain: Mapping[Hex, Terrain]) -> Graph:
        """The map as a frozen graph: nodes carry `terrain`, edges `direction`."""
        graph = Graph()
        graph.add_nodes_from((hex, {"terrain": terrain[hex]}) for hex in self.hexes)
        sides = ((hex, there, way) for hex in self.hexes for way, there in self.sides[hex])
        graph.add_weighted_edges_from(sides, weight="direction")
        nx.freeze(graph)
        return graph

    def _at(self, q: int, r: int) -> Hex | None:
        row = r + (q + 1) // 2
        if 0 < q <= self._width and 0 < row <= self._height:
            return self.hexes[(row - 1) * self._width + q - 1]
        return None

    def _sides(self, hex: Hex) -> tuple[tuple[int, Hex], ...]:
        """Each neighbour on the map, after its direction."""
        q, r = axial(hex)
        around = [self._at(q + dq, r + dr) for dq, dr in STEPS]
        return tuple([(way, there) for way, there in enumerate(around) if there])

    def _neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        return tuple([there for _, there in self.sides[hex]])

    def _ring(self, centre: Hex, radius: int) -> Iterator[Hex]:
        """Clockwise from north."""
        q, r = axial(centre)
        if radius == 0 and self._at(q, r):
            yield centre
        r -= radius
        for dq, dr in STEPS[2:] + STEPS[:2]:
            for _ in range(radius):
                if hex := self._at(q, r):
                    yield hex
                q, r = q + dq, r + dr

    def _rings_of(self, radius: int) -> Memo[Hex, tuple[Hex, ...]]:
        limit = _AREA_BUDGET // (6 * abs(radius) + 32)
        return Memo(lambda centre: tuple(self._ring(centre, radius)), limit)

    def _areas_of(self, radius: int) -> Memo[Hex, tuple[Hex, ...]]:
        radii = range(min(radius, self._width + self._height) + 1)

        def area(centre: Hex) -> tuple[Hex, ...]:
            return tuple(chain.from_iterable(self._ring(centre, out) for out in radii))

        return Memo(area, _AREA_BUDGET // (min(3 * len(radii) ** 2, len(self.hexes)) + 32))


@lru_cache(maxsize=4)
def grid_of(width: int, height: int) -> Grid:
    """Maps of one size share a grid, and all that it has worked out."""
    return Grid(width, height)
