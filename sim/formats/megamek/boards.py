"""Finding boards as MegaMek names them."""

import re
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from sim.board.hexes import coords, label
from sim.errors import InputError
from sim.formats.board_file import MAX_BYTES, BoardFile
from sim.formats.folders import files_under
from sim.formats.megamek.folder import inside
from sim.formats.text import read_text

_SIZE = re.compile(r"^[ \t]*size[ \t]+([0-9]{1,4})[ \t]+([0-9]{1,4})", re.IGNORECASE | re.MULTILINE)


def board_path(name: str, folders: Iterable[Path]) -> Path | None:
    """The name may lack `.board`, and have either slash and any letter case."""
    name = name if name.lower().endswith(".board") else f"{name}.board"
    return next(filter(None, (inside(folder, name) for folder in folders)), None)


def size_of(path: Path) -> tuple[int, int] | None:
    try:
        match = _SIZE.search(read_text(path, MAX_BYTES, legacy=True))
    except InputError:
        return None
    return (int(match[1]), int(match[2])) if match else None


def boards_of_size(folders: Iterable[Path], size: tuple[int, int]) -> list[Path]:
    paths = dict.fromkeys(path for folder in folders for path in files_under(folder))
    return [path for path in paths if path.suffix.lower() == ".board" and size_of(path) == size]


def rotated(board: BoardFile) -> BoardFile:
    """By half a turn. Only with an even width does every hex keep its neighbours."""
    if board.width % 2:
        return board._replace(warnings=(*board.warnings, "a board of odd width is not rotated"))
    terrain = {}
    for at, content in board.terrain.items():
        column, row = coords(at)
        exits = content.exits and (content.exits << 3 | content.exits >> 3) & 0b111111
        terrain[label(board.width + 1 - column, board.height + 1 - row)] = replace(
            content, exits=exits
        )
    return board._replace(terrain=terrain)
