from random import Random

import pytest

from sim.board.board import Board
from sim.board.hexes import distance


@pytest.mark.parametrize("size", [(1, 1), (5, 300), (32, 34), (120, 90)])
def test_sifting_keeps_everything_in_range_and_in_order(size):
    random, grid = Random(0), Board(*size, {})._grid
    places = random.choices(grid.hexes, k=200)
    squares = [grid.squares.of[at] for at in places]
    for centre in [*random.choices(grid.hexes, k=20), "0005", "0000", "125,310"]:
        for hexes in (0, 1, 7, 30, 60):
            sifted = grid.squares.sift(places, squares, [hexes] * len(places), centre)
            kept = [at for at in sifted if distance(centre, at) <= hexes]
            assert kept == [at for at in places if distance(centre, at) <= hexes]


def test_sifting_drops_what_is_well_beyond_its_own_range():
    squares = Board(32, 340, {})._grid.squares
    places, ranges = ["0101", "0160", "0161", "32,340"], [0, 60, 30, 60]
    sifted = squares.sift(places, [squares.of[at] for at in places], ranges, "0101")
    assert list(sifted) == ["0101", "0160"]
