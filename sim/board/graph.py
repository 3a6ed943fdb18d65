"""The map as a networkx graph. A board builds it first, and compiles all its tables from it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NoReturn, TypeAlias

import networkx as nx

from sim.board.hexes import STEPS, Hex, label
from sim.board.terrain import CLEAR, Terrain

if TYPE_CHECKING:
    Graph: TypeAlias = nx.DiGraph[Hex]
else:
    Graph = nx.DiGraph  # it takes no type argument at run time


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
    # `add_edges_from` would give each edge a dict of its own, and take far longer.
    after, before = vars(graph)["_succ"], vars(graph)["_pred"]
    edges = [_SharedByEdges(direction=way) for way in range(len(STEPS))]
    for hex, around in _surroundings(rows):
        leaving, entering = after[hex], before[hex]
        leaving.update(zip(around, edges, strict=True))
        entering.update(zip(around[3:] + around[:3], edges, strict=True))
        if "" in leaving:
            del leaving[""], entering[""]
    nx.freeze(graph)
    return graph


def _surroundings(rows: Sequence[Sequence[Hex]]) -> Iterator[tuple[Hex, tuple[Hex, ...]]]:
    """Each hex with its six neighbours, empty where off the map. Even columns sit lower."""
    blank = [""] * (len(rows[0]) + 2)
    padded = [blank, *(["", *row, ""] for row in rows), blank]
    for above, row, below in zip(padded, padded[1:], padded[2:], strict=False):
        for x in range(1, len(row) - 1):
            high, low = (above, row) if x % 2 else (row, below)
            yield row[x], (above[x], high[x + 1], low[x + 1], below[x], low[x - 1], high[x - 1])


def terrain_of(graph: Graph) -> dict[Hex, Terrain]:
    return {hex: node["terrain"] for hex, node in graph.nodes.items()}
