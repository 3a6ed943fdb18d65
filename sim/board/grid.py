"""How a map's hexes lie to each other: tables compiled from the edges of its graph."""

from itertools import chain
from typing import Final
from weakref import WeakValueDictionary

from mypy_extensions import mypyc_attr

from sim.board.graph import Graph
from sim.board.hexes import Hex, coords, ring
from sim.board.memo import Memo
from sim.board.squares import Squares

_AREA_BUDGET: Final = 1 << 20  # hexes held by the cache of one radius
_RADII_CACHED: Final = 24
HEXES_CACHED: Final = 1 << 16  # by a table with a dict for each, which a search passes only once


@mypyc_attr(weakrefs=True)
class Grid:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self.hexes = tuple(graph)
        self._width, self._height = coords(self.hexes[-1])
        self.sides = Memo(self._sides, HEXES_CACHED)
        self.neighbours = Memo(self._neighbours, len(self.hexes))
        self.rings = Memo(self._rings_of, _RADII_CACHED)  # by radius, then by centre
        self.areas = Memo(self._areas_of, _RADII_CACHED)
        self.squares = Squares(self._width, self._height)

    def _sides(self, hex: Hex) -> dict[int, Hex]:
        """Each neighbour on the map, by its direction."""
        return {edge["direction"]: there for there, edge in self._graph.adj[hex].items()}

    def _neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        return tuple(self.sides[hex].values())

    def _ring(self, centre: Hex, radius: int) -> list[Hex]:
        return list(filter(self._graph.has_node, ring(centre, radius)))

    def _rings_of(self, radius: int) -> Memo[Hex, tuple[Hex, ...]]:
        limit = _AREA_BUDGET // (6 * abs(radius) + 32)
        return Memo(lambda centre: tuple(self._ring(centre, radius)), limit)

    def _areas_of(self, radius: int) -> Memo[Hex, tuple[Hex, ...]]:
        radii = range(min(radius, self._width + self._height) + 1)

        def area(centre: Hex) -> tuple[Hex, ...]:
            return tuple(chain.from_iterable(self._ring(centre, out) for out in radii))

        return Memo(area, _AREA_BUDGET // (min(3 * len(radii) ** 2, len(self.hexes)) + 32))


_IN_USE: Final[WeakValueDictionary[Hex, Grid]] = WeakValueDictionary()  # by the map's last hex


def grid_of(graph: Graph) -> Grid:
    """Maps of one size have the same edges, so they share the tables compiled from them."""
    grid = Grid(graph)
    return _IN_USE.setdefault(grid.hexes[-1], grid)
