"""Where a user's MegaMek data is."""

import os
from pathlib import Path

from sim.errors import Fault, InputError

VARIABLE = "SANGAR_MEGAMEK"
_UNIT_FOLDERS = ("mekfiles", "mechfiles")  # today's name, and the older one


def data_folder(named: str | Path | None = None, near: str | Path | None = None) -> Path | None:
    """The folder that was named, or else the one that the file `near` lies in."""
    if named := named or os.environ.get(VARIABLE):
        folder = Path(named).expanduser()
        if not os.path.isdir(folder):  # noqa: PTH112 - pathlib's raises on a long name
            fix = f"--megamek or {VARIABLE} names MegaMek's folder, or its `data`"
            raise InputError(Fault("there is no such folder", str(folder), fix=fix))
        return _data_in(folder) or folder
    around = Path(near).absolute().parents if near else ()
    return next((folder for folder in around if _is_data(folder)), None)


def unit_folder(data: Path) -> Path:
    """A folder that is not laid out as MegaMek's is searched whole."""
    return next(filter(None, (inside(data, name) for name in _UNIT_FOLDERS)), data)


def inside(folder: Path, name: str) -> Path | None:
    """A path as Windows would find it: with either slash, in any letter case."""
    for step in filter(None, name.replace("\\", "/").split("/")):
        if not os.path.exists(folder / step):  # noqa: PTH110
            try:
                step = next(n for n in sorted(os.listdir(folder)) if n.lower() == step.lower())  # noqa: PTH208
            except (OSError, StopIteration):
                return None
        folder /= step
    return folder


def _data_in(folder: Path) -> Path | None:
    return next(
        (data for data in (folder, inside(folder, "data")) if data and _is_data(data)), None
    )


def _is_data(folder: Path) -> bool:
    names = (*_UNIT_FOLDERS, *(["boards"] if folder.name.lower() == "data" else []))
    return any(os.path.isdir(folder / name) for name in names)  # noqa: PTH112
