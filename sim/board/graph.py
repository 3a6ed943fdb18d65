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
    # `add_edges_from` would give each edge a dict of its own, and take three times as long.
    after, before = vars(graph)["_succ"], vars(graph)["_pred"]
    for way in range(len(STEPS)):
        edge = _SharedByEdges(direction=way)
        for here, there in _steps(rows, way):
            after[here][there] = before[there][here] = edge
    nx.freeze(graph)
    return graph


def _steps(rows: Sequence[Sequence[Hex]], way: int) -> Iterator[tuple[Hex, Hex]]:
    """Each step in one direction that stays on the map. Every second column sits lower."""
    across, slant = STEPS[way]
    columns = list(zip(*rows, strict=True))
    for x, column in enumerate(columns):
        if 0 <= x + across < len(columns):
            down = slant + (x + across) // 2 - x // 2
            yield from zip(
                column[max(0, -down) :], columns[x + across][max(0, down) :], strict=False
            )


def terrain_of(graph: Graph) -> dict[Hex, Terrain]:
    return {hex: node["terrain"] for hex, node in graph.nodes.items()}
