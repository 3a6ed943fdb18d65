"""The map as a networkx graph. A board builds it first, and compiles all its tables from it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, NoReturn, TypeAlias

import networkx as nx

from sim.board.hexes import STEPS, Hex, label
from sim.board.terrain import CLEAR, Terrain

if TYPE_CHECKING:
    Graph: TypeAlias = nx.DiGraph[Hex]
else:
    Graph = nx.DiGraph  # it takes no type argument at run time

_FACTORY = "edge_attr_dict_factory"  # networkx's hook for edges that share their attributes


# Not compiled: it runs once for a map, and nearly all of its time is spent in networkx.
class _SharedByEdges(dict[str, int]):
    """The largest map has 1.5 million edges, and a dict for each would take 280 MB."""

    def __setitem__(self, key: str, value: int) -> NoReturn:
        raise TypeError("a board's graph is only for reading; change a `copy()` of it")

    def __reduce__(self) -> tuple[object, ...]:
        return _SharedByEdges, (dict(self),)


def graph_of(width: int, height: int, terrain: Mapping[Hex, Terrain]) -> Graph:
    """Nodes carry `terrain`, and run row by row. Edges carry `direction`, clockwise from north."""
    rows = [[label(x, y) for x in range(1, width + 1)] for y in range(1, height + 1)]
    graph = Graph()
    graph.add_nodes_from((hex, {"terrain": terrain.get(hex, CLEAR)}) for row in rows for hex in row)
    for way in range(len(STEPS)):
        vars(graph)[_FACTORY] = repeat(_SharedByEdges(direction=way)).__next__
        graph.add_edges_from(_edges(rows, way))
    del vars(graph)[_FACTORY]
    nx.freeze(graph)
    return graph


def _edges(rows: Sequence[Sequence[Hex]], way: int) -> Iterator[tuple[Hex, Hex]]:
    """Each hex with its neighbour one way, if that is on the map. Even columns sit lower."""
    across, down = STEPS[way]
    first = max(0, -across)
    for y, row in enumerate(rows):
        for x in (first, first + 1):  # every other column has the same drop
            there = y + down + (x + across) // 2 - x // 2
            if 0 <= there < len(rows):
                yield from zip(row[x::2], rows[there][x + across :: 2], strict=False)


def terrain_of(graph: Graph) -> dict[Hex, Terrain]:
    return {hex: node["terrain"] for hex, node in graph.nodes.items()}
