"""The hexes round the deciding unit, as numbers."""

from functools import lru_cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from sim.board.board import Board
from sim.board.hexes import axial
from sim.board.terrain import Terrain
from sim.lab.rl.frame import RADIUS, WINDOWS, Frame

HEX: Final = 16
_LEVEL: Final = 1
_SANGAR: Final = 8
_OTHER_WORK: Final = 9
_MARKS: Final = 10
_DENSITY: Final = {None: 0, "light": 1 / 3, "heavy": 2 / 3, "ultra": 1}
_MARGIN: Final = 2 * RADIUS  # as far as a corner of the window lies from its middle
_BOARDS_CACHED: Final = 8


def _of_terrain(ground: Terrain) -> list[float]:
    present = (ground.building, ground.water, ground.ground, ground.smoke, ground.fire)
    return [1, ground.level / 4, _DENSITY[ground.woods or ground.jungle], *map(bool, present)]


class _Printed:
    """A printed map as one array in axial coordinates, so that a window is a single look-up."""

    def __init__(self, board: Board) -> None:
        self.top = _MARGIN + (board.width + 1) // 2  # rows slant upward as the columns go on
        self.pitch = self.top + board.height + _MARGIN + 1
        kinds = {terrain: n for n, terrain in enumerate(dict.fromkeys(board.terrain.values()), 1)}
        self.rows = np.zeros((len(kinds) + 1, HEX), np.float32)  # the first is for off the map
        self.rows[1:, :_SANGAR] = [_of_terrain(terrain) for terrain in kinds]
        self.kinds = np.zeros((board.width + 2 * _MARGIN + 1) * self.pitch, np.int32)
        places = [self.place(*axial(at)) for at in board.terrain]
        self.kinds[places] = [kinds[terrain] for terrain in board.terrain.values()]
        self.steps = [np.array([q * self.pitch + r for q, r in window]) for window in WINDOWS]

    def place(self, q: int, r: int) -> int:
        return (q + _MARGIN) * self.pitch + r + self.top


_printed = lru_cache(_BOARDS_CACHED)(_Printed)


def fill(out: NDArray[np.float32], frame: Frame) -> None:
    """`out` has a row for each cell."""
    known, knowledge, board = frame.known, frame.knowledge, frame.known.board
    printed, cells = _printed(board.printed), frame.cells
    kinds = printed.kinds[printed.steps[frame.ahead] + printed.place(*frame.origin)]
    printed.rows.take(kinds, 0, out, "clip")
    for at, terrain in board._changes.items():
        if at in cells:
            out[cells[at], :_SANGAR] = _of_terrain(terrain)
    if level := board.terrain[frame.centre].level:
        out[:, _LEVEL] -= out[:, 0] * (level / 4)
    for at, work in known.works.items():
        if at in cells:
            out[cells[at], _SANGAR if work.kind == "sangar" else _OTHER_WORK] = 1
    marked = (
        [unit.at for unit in frame.own],
        [unit.at for unit in frame.in_sight.values()],
        [unit.at for unit in knowledge.last_seen.values()],
        [mine.at for mine in known.mines.values()],
        [shell.at for shell in known.shells()],
        known.scenario.objectives,
    )
    for column, hexes in enumerate(marked, _MARKS):
        for at in hexes:
            if at in cells:
                out[cells[at], column] = 1
