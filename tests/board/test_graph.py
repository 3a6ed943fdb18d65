"""The board's tables, against a plain walk of its graph. Sight's turn comes in test_sight.py."""

import pickle

import networkx as nx
import pytest

from sim.board.board import Board
from sim.board.hexes import step
from sim.board.terrain import Terrain

SIZES = [(1, 1), (1, 5), (6, 1), (7, 6), (8, 9)]


def walk(graph, hex, way, count):
    for _ in range(count):
        ahead = [there for there, edge in graph[hex].items() if edge["direction"] == way]
        if not ahead:
            return None
        (hex,) = ahead
    return hex


@pytest.mark.parametrize("size", SIZES)
def test_the_edges_are_the_steps_that_stay_on_the_map(size):
    graph = Board(*size, {}).graph
    steps = {(hex, step(hex, way), way) for hex in graph for way in range(6)}
    assert len(graph) == size[0] * size[1]
    assert set(graph.edges(data="direction")) == {edge for edge in steps if edge[1] in graph}


@pytest.mark.parametrize("size", SIZES)
def test_neighbours_scatter_and_rings_are_walks_of_the_graph(size):
    board = Board(*size, {})
    for hex in board.graph:
        ahead = [walk(board.graph, hex, way, 1) for way in range(6)]
        assert board.neighbours(hex) == tuple(filter(None, ahead))
        away = nx.single_source_shortest_path_length(board.graph, hex)
        for count in range(5):
            assert set(board.ring(hex, count)) == {there for there in away if away[there] == count}
            for way in range(6):
                assert board.scatter(hex, way, count) == walk(board.graph, hex, way, count)


def test_a_changed_board_has_a_graph_of_its_own():
    printed, wood = Board(3, 3, {}), Terrain(woods="light")
    assert printed.changed({"0202": wood}).graph.nodes["0202"]["terrain"] == wood
    assert printed.graph.nodes["0202"]["terrain"] == Terrain()


def test_only_a_copy_of_the_graph_can_be_changed():
    graph = Board(3, 3, {}).graph
    with pytest.raises(TypeError, match="copy"):
        graph["0101"]["0102"]["cost"] = 2
    own = pickle.loads(pickle.dumps(graph)).copy()
    own["0101"]["0102"]["cost"] = 2
    assert own["0102"]["0103"] == {"direction": 3}
