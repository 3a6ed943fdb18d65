import pickle
from itertools import pairwise
from math import inf
from random import Random

import networkx as nx
import pytest
from msgspec.structs import replace

from sim.board.board import Board
from sim.board.generate import generate
from sim.board.terrain import CLEAR, Terrain

KINDS = ("hills", "desert", "woods", "town")


def tracked(here, there, direction):
    if there.woods == "heavy" or there.water or there.building or abs(here.level - there.level) > 1:
        return None
    return 1 + bool(there.woods) + 2 * abs(here.level - there.level)


def lopsided(here, there, direction):
    """Dearer one way than the other, and sometimes free."""
    return None if there.woods == "heavy" else direction / 2 + 3 * bool(here.woods)


def priced_graph(board, cost):
    graph = nx.DiGraph()
    graph.add_nodes_from(board.graph)
    terrain = dict(board.graph.nodes(data="terrain"))
    for a, b, direction in board.graph.edges(data="direction"):
        if (price := cost(terrain[a], terrain[b], direction)) is not None:
            graph.add_edge(a, b, weight=price)
    return graph


@pytest.mark.parametrize("cost", [tracked, lopsided])
@pytest.mark.parametrize("seed", range(3))
def test_routes_agree_with_plain_networkx_as_the_map_changes(cost, seed):
    random = Random(seed)
    boards = [Board(10, 10, generate("woods", 10, 10, seed))]
    for _ in range(12):
        spots = {hex: boards[-1].terrain[hex] for hex in random.sample(boards[0].hexes, 4)}
        woods = (None, "light", "heavy", "heavy")
        changes = {hex: replace(old, woods=random.choice(woods)) for hex, old in spots.items()}
        boards.append(boards[-1].changed(changes))
        if random.random() < 0.7:
            check_routes(boards[-1], cost, random)
    check_routes(boards[0], cost, random)


def check_routes(board, cost, random):
    graph = priced_graph(board, cost)
    for hex in board.hexes:
        assert board.exits(hex, cost) == {b: edge["weight"] for b, edge in graph[hex].items()}
    for start, goal in pairwise(random.sample(board.hexes, 6)):
        costs = nx.single_source_dijkstra_path_length(graph.reverse(copy=False), goal)
        assert board.costs_to(goal, cost) == costs
        route = board.route(start, goal, cost)
        if start in costs:
            assert route[-1] == goal
            assert nx.path_weight(graph, [start, *route], "weight") == costs[start]
        else:
            assert route is None


@pytest.mark.parametrize("budget", [150, 10**6])
def test_tables_read_piecemeal_agree_with_networkx_whatever_is_kept(monkeypatch, budget):
    monkeypatch.setattr("sim.board.routes._COSTS_BUDGET", budget)
    board, random = Board(10, 10, generate("woods", 10, 10, 1)), Random(1)
    graph, tables = priced_graph(board, lopsided).reverse(), board.costs_by_goal(lopsided)
    truth = {goal: nx.single_source_dijkstra_path_length(graph, goal) for goal in board.hexes[::9]}
    for _ in range(300):
        goal, start = random.choice(list(truth)), random.choice(board.hexes)
        assert tables[goal][start] == truth[goal].get(start, inf)
        assert sum(map(len, tables.values())) <= budget


def test_a_short_journey_searches_little_of_a_large_map():
    costs = Board(200, 200, {}).costs_by_goal(tracked)["5050"]
    assert costs["5053"] == 3
    assert len(costs) <= 37  # the hexes within three


def test_smoke_costs_routes_nothing_and_clears_away():
    board = Board(8, 8, {})
    smoky = board.changed({"0404": Terrain(smoke="light")})
    assert smoky.costs_to("0101", tracked) is board.costs_to("0101", tracked)
    assert board.terrain["0404"] == CLEAR
    assert smoky.changed({"0404": CLEAR}) is smoky.printed is board
    assert board.route("0101", "0101", tracked) == ()
    with pytest.raises(ValueError, match="level"):
        board.changed({"0404": Terrain(level=1)})


def test_a_board_pickles_without_its_caches():
    board = Board(32, 34, {"0101": Terrain(level=1)}).changed({"0404": Terrain(smoke="light")})
    board.costs_to("0101", tracked)
    assert len(pickle.dumps(board)) < 1000
    copy = pickle.loads(pickle.dumps(board))
    assert (copy.terrain, copy.printed.terrain) == (board.terrain, board.printed.terrain)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("size", [(32, 34), (16, 17), (15, 20), (2, 3), (1, 1)])
def test_generated_maps_are_fair_and_can_be_crossed(kind, size):
    for seed in range(2):
        board = Board(*size, generate(kind, *size, seed))
        open_ground = [hex for hex, at in board.terrain.items() if tracked(at, at, 0)]
        assert set(open_ground) <= set(board.costs_to(open_ground[0], tracked))
        for edge in ("north", "south", "east", "west"):
            assert min(board.edge_distance(hex, edge) for hex in open_ground) == 1
        if board.width % 2 == 0:
            in_order = list(board.terrain.values())
            assert [turned(terrain) for terrain in reversed(in_order)] == in_order


def turned(terrain):
    if terrain.exits is None:
        return terrain
    return replace(terrain, exits=terrain.exits >> 3 | terrain.exits << 3 & 63)


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_one_map(kind):
    assert generate(kind, 16, 17, 1) == generate(kind, 16, 17, 1) != generate(kind, 16, 17, 2)
