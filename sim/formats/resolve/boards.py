"""The boards that a scenario's map is tiled from: named, turned about, or drawn at random."""

import os
import random
import re
from pathlib import Path

from sim.errors import InputError
from sim.formats.board_file import BoardFile, read_board
from sim.formats.megamek.boards import board_path, boards_of_size, rotated
from sim.formats.megamek.folder import inside
from sim.formats.resolve.form import MapForm
from sim.formats.resolve.layers import beside
from sim.formats.typed_yaml.tree import Node

RANDOM, OPEN, ROTATE = "random", "open", "rotate:"
DRAWS = 24  # a battle's seed picks one of so many draws, so that a batch needs no more maps
_DRAW = re.compile(rf"{RANDOM}:([0-9]{{1,15}})")


def draws_boards(tree: Node) -> bool:
    """Whether a scenario has boards to draw at random, and leaves the draw to each battle."""
    ground = tree.find(("map",)).entries
    rows = [row for key in ("board", "boards") if key in ground for row in ground[key].items]
    names = (node.value for row in rows for node in row.items)
    return "seed" not in ground and any(isinstance(n, str) and is_random(n) for n in names)


def is_random(name: str) -> bool:
    return name.lower().removeprefix(ROTATE) == RANDOM


def draw_named(board: str | Path | None) -> int | None:
    """Of a map called such as `random:7`."""
    match = _DRAW.fullmatch(str(board))
    return int(match[1]) if match else None


class Boards:
    def __init__(self, form: MapForm, node: Node, data: Path | None) -> None:
        self._form, self._node, self._data = form, node, data
        self._dice = random.Random(form.seed or 0)
        self._read: dict[Path, BoardFile] = {}
        self._pool: list[Path] = []

    def board(self, name: str) -> BoardFile:
        if name.lower().startswith(ROTATE):
            return rotated(self.board(name[len(ROTATE) :]))
        if name.lower() == OPEN:
            return BoardFile(*self._form.sheet, {})
        path = self._drawn() if is_random(name) else self._path(name)
        if path not in self._read:
            self._read[path] = read_board(path)
        return self._read[path]

    def _path(self, name: str) -> Path:
        own = beside(self._node, name)
        if os.path.lexists(own):
            return own
        return board_path(name, [Path(self._node.source).parent, *self._shared()]) or own

    def _shared(self) -> list[Path]:
        folder = self._data and inside(self._data, "boards")
        return [folder] if folder else []

    def _drawn(self) -> Path:
        self._pool = self._pool or boards_of_size(self._folders(), self._form.sheet)
        if not self._pool:
            width, height = self._form.sheet
            fix = "name folders in `random_from`, or your MegaMek folder with --megamek"
            raise InputError(self._node.fault(f"there is no {width}x{height} board to draw", fix))
        return self._pool[int(self._dice.random() * len(self._pool))]  # alike in every Python

    def _folders(self) -> list[Path]:
        homes = [Path(self._node.source).parent, *self._shared()]
        folders = []
        for name in self._form.random_from:
            found = filter(None, (inside(home, name) for home in homes))
            folder = next(found, beside(self._node, name))
            if not folder.is_dir():
                raise InputError(self._node.fault(f"there is no folder of boards called {name}"))
            folders.append(folder)
        return folders or self._shared()
