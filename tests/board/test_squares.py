from random import Random

import pytest

from sim.board.board import Board
from sim.board.hexes import distance


@pytest.mark.parametrize("size", [(1, 1), (5, 300), (32, 34), (120, 90)])
def test_sifting_keeps_everything_in_range_and_in_order(size):
    random, board = Random(0), Board(*size, {})
    places = random.choices(board.hexes, k=200)
    squares = [board.squares.of[at] for at in places]
    for centre in random.choices(board.hexes, k=20):
        for hexes in (0, 1, 7, 30, 60):
            sifted = board.squares.sift(places, squares, [hexes] * len(places), centre)
            kept = [at for at in sifted if distance(centre, at) <= hexes]
            assert kept == [at for at in places if distance(centre, at) <= hexes]


def test_sifting_drops_the_far_end_of_a_long_map():
    squares = Board(32, 340, {}).squares
    places = ["0101", "0160", "1,200", "32,340"]
    sifted = squares.sift(places, [squares.of[at] for at in places], [60] * 4, "0101")
    assert list(sifted) == ["0101", "0160"]
