"""What it costs one kind of mover to get about a map."""

from collections.abc import Callable, Iterable, Mapping
from heapq import heapify, heappop, heappush
from math import inf
from random import Random
from typing import Final, TypeAlias

import networkx as nx

from sim.board.graph import Graph
from sim.board.grid import HEXES_CACHED, Grid
from sim.board.hexes import Hex
from sim.board.memo import Memo
from sim.board.terrain import Terrain

# The cost of a step from here to there in a direction: never negative, and None where barred.
Cost: TypeAlias = Callable[[Terrain, Terrain, int], float | None]
Costs: TypeAlias = dict[Hex, float]

_COSTS_BUDGET: Final = 1 << 20  # hexes in all the tables of costs that one mover keeps: about 60 MB
_ROUTES_CACHED: Final = 2048


Stride: TypeAlias = tuple[Hex, float, int]  # to a neighbour: what it costs, and its direction
Strides: TypeAlias = dict[Hex, Stride]

# Tables hold few different costs, and are read much faster if those are the same objects.
_ONE_OF_EACH: Final[Memo[float, float]] = Memo(float, 1 << 12)
_ONE_OF_EACH_ROW: Final[Memo[tuple[float, ...], tuple[float, ...]]] = Memo(tuple, 1 << 14)


def strides_of(hex: Hex, grid: Grid, exits: Costs) -> Strides:
    return {
        there: (there, exits[there], way)
        for way, there in grid.sides[hex].items()
        if there in exits
    }


def exits_of(hex: Hex, grid: Grid, terrain: Mapping[Hex, Terrain], cost: Cost) -> Costs:
    here = terrain[hex]
    return {
        there: _ONE_OF_EACH[price]
        for way, there in grid.sides[hex].items()
        if (price := cost(here, terrain[there], way)) is not None
    }


class CostsTo(dict[Hex, float]):
    """The cost to one goal from each hex; infinite where there is no route.

    The search runs outward from the goal, only as far as the hexes asked about, so a large map
    costs no more than the part that is used. What it answers does not depend on how far it has got.
    """

    __slots__ = ("_fringe", "_offers", "_routes")

    def __init__(self, routes: "Routes", settled: Costs, fringe: Costs) -> None:
        super().__init__(settled)
        self._routes = routes
        self._fringe = fringe  # the best offer so far, for each hex at the edge of the search
        self._offers = sorted((cost, hex) for hex, cost in fringe.items())

    def __missing__(self, hex: Hex) -> float:
        return self.searched(hex).get(hex, inf)

    def searched(self, until: Hex | None = None) -> "CostsTo":
        """Carry on as far as a hex, or else over the whole map."""
        offers, fringe, entries, before = (
            self._offers,
            self._fringe,
            self._routes.entries,
            len(self),
        )
        while offers and until not in self:
            cost, hex = heappop(offers)
            if fringe.pop(hex, None) is None:
                continue
            self[hex] = _ONE_OF_EACH[cost]
            for behind, price in zip(self._routes.grid.neighbours[hex], entries[hex], strict=True):
                if behind not in self and cost + price < fringe.get(behind, inf):
                    fringe[behind] = cost + price
                    heappush(offers, (cost + price, behind))
        self._routes.make_room(len(self) - before)
        return self


class Routes:
    """Shortest paths over the map's graph, given each hex's exits."""

    def __init__(self, grid: Grid, graph: Graph, exits: Callable[[Hex], Costs]):
        self.grid = grid
        self.graph = graph
        size = len(grid.hexes)
        self.altered: dict[Hex, Costs] = {}  # the exits that are not as printed
        self.exits = Memo(exits, HEXES_CACHED)
        self.strides = Memo(self._strides, size)
        self.entries = Memo(self._entries, size)
        self.costs_to = Memo(self._costs_to, size)
        self.routes = Memo(self._route, _ROUTES_CACHED)
        self._hexes_kept = 0

    def make_room(self, hexes: int) -> None:
        """Keep the tables of costs within their budget, when one has grown by so many hexes.

        They go at random: dropping the oldest would lose each just before its next use, as soon as
        a battle went round one more goal than fits.
        """
        self._hexes_kept += hexes
        while self._hexes_kept > _COSTS_BUDGET and self.costs_to:
            del self.costs_to[Random(self._hexes_kept).choice(list(self.costs_to))]
            self._hexes_kept = sum(map(len, self.costs_to.values()))

    def _strides(self, hex: Hex) -> Strides:
        return strides_of(hex, self.grid, self.exits[hex])

    def _entries(self, hex: Hex) -> tuple[float, ...]:
        """What it costs to enter from each neighbour; infinite where that is barred."""
        prices = [self.exits[behind].get(hex, inf) for behind in self.grid.neighbours[hex]]
        return _ONE_OF_EACH_ROW[tuple(prices)]

    def _costs_to(self, goal: Hex) -> CostsTo:
        return CostsTo(self, {}, {goal: 0})

    def _route(self, ends: tuple[Hex, Hex]) -> tuple[Hex, ...] | None:
        exits = self.exits
        try:
            _, path = nx.bidirectional_dijkstra(
                self.graph, *ends, weight=lambda here, there, _: exits[here].get(there)
            )
        except nx.NetworkXNoPath:
            return None
        return tuple(path[1:])


class Detours(Routes):
    """Routes on a changed map, where a few hexes have other exits than are printed.

    A fallen wood alters few costs, so the printed table is mended instead of searching again.
    """

    def __init__(self, printed: Routes, altered: dict[Hex, Costs]) -> None:
        super().__init__(
            printed.grid,
            printed.graph,
            lambda hex: altered[hex] if hex in altered else printed.exits[hex],
        )
        self.altered = altered
        self._printed = printed

    def _costs_to(self, goal: Hex) -> CostsTo:
        costs = dict(self._printed.costs_to[goal].searched())
        lost = self._drop_stale(costs, goal)
        self._spread_from([*self.altered, *lost], costs)
        self.make_room(len(costs))
        return CostsTo(self, costs, {})

    def _drop_stale(self, costs: Costs, goal: Hex) -> list[Hex]:
        """Remove each cost that no step bears out any more, nearest the goal first."""
        doubts = sorted((costs[hex], hex) for hex in self.altered if hex in costs)
        lost = []
        while doubts:
            cost, hex = heappop(doubts)
            if hex == goal or hex not in costs:
                continue
            onward = ((costs.get(there, inf), price) for there, price in self.exits[hex].items())
            if not any(rest < cost and rest + price <= cost for rest, price in onward):
                del costs[hex]
                lost.append(hex)
                for behind in self.grid.neighbours[hex]:
                    if costs.get(behind, -inf) >= cost:
                        heappush(doubts, (costs[behind], behind))
        return lost

    def _spread_from(self, hexes: Iterable[Hex], costs: Costs) -> None:
        """Price these hexes again, and carry each saving outward."""
        offers = [
            (costs[there] + price, hex)
            for hex in hexes
            for there, price in self.exits[hex].items()
            if costs.get(there, inf) + price < costs.get(hex, inf)
        ]
        heapify(offers)
        while offers:
            cost, hex = heappop(offers)
            if cost < costs.get(hex, inf):
                costs[hex] = cost
                for behind in self.grid.neighbours[hex]:
                    offer = cost + self.exits[behind].get(hex, inf)
                    if offer < costs.get(behind, inf):
                        heappush(offers, (offer, behind))


def detours(printed: Routes, known: Routes, priced: Mapping[Hex, Costs]) -> Routes:
    """The known routes with new exits for some hexes."""
    altered = {
        hex: exits
        for hex, exits in sorted({**known.altered, **priced}.items())
        if exits != printed.exits[hex]
    }
    return Detours(printed, altered) if altered else printed
