"""A user's unit files, loose or zipped, and the unit that a name means."""

import os
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property
from importlib.resources import files
from pathlib import Path

from sim.errors import Fault, InputError
from sim.formats.megamek import index
from sim.formats.megamek.equipment import standard
from sim.formats.megamek.folder import data_folder, unit_folder
from sim.formats.megamek.mounting import unit_type
from sim.formats.megamek.unit_file import UnitFile, is_unit_file
from sim.formats.text import read_text
from sim.formats.typed_yaml.words import LONGEST_NAME, fold, shown
from sim.model.unit_type import UnitType

SUGGESTIONS = 3
NO_FOLDER = "for a real unit, name your MegaMek folder with --megamek or SANGAR_MEGAMEK"
_LARGEST_LIST_OF_CHANGES = 5_000_000


class UnknownUnit(InputError):
    """No file has a unit of this name."""


def bundled_sheets() -> dict[str, Path]:
    """Our own designs, by the name of their type."""
    paths = sorted(Path(str(files("sim.rules") / "data" / "sheets")).glob("*.*"))
    return {path.stem: path for path in paths}


def find_unit(name: str | Path, folder: str | Path | None = None) -> UnitType:
    """A real unit: a `.mtf` or `.blk` file, a bundled sheet, or a name in a MegaMek folder."""
    return unit_type(Library(data_folder(folder)).file(str(name)).sheet(standard()))


class Library:
    """The units of one MegaMek folder, if there is one. It is indexed when first asked."""

    def __init__(self, data: Path | None) -> None:
        self.data = data

    def file(self, name: str, others: Iterable[str] = ()) -> UnitFile:
        """`others` are more names to suggest for one that is unknown."""
        if is_unit_file(name):
            return UnitFile(Path(name))
        if bundled := _bundled(name):
            return bundled
        if found := self._files.get(_key(name)) or self._by_another_name(_key(name)):
            return found.file
        fix = self._advice(name, others)
        raise UnknownUnit(Fault(f"there is no unit called {shown(name)}", fix=fix))

    def shortened(self, path: Path) -> str:
        """As it is called inside the folder of units, if it lies there."""
        home = self.data and unit_folder(self.data).absolute()
        return (path.relative_to(home) if home and path.is_relative_to(home) else path).as_posix()

    @cached_property
    def _index(self) -> index.Index:
        return index.indexed(unit_folder(self.data)) if self.data else index.Index([], [])

    @property
    def _entries(self) -> list[index.Entry]:
        return self._index.entries

    @cached_property
    def _files(self) -> dict[str, index.Entry]:
        """Of two files with one name, the first in the folder's order."""
        return {_key(entry.name): entry for entry in reversed(self._entries) if entry.name}

    def _by_another_name(self, key: str) -> index.Entry | None:
        if (renamed := self._changes.get(key, "")) in self._files:
            return self._files[renamed]
        word = max(key.split(), key=len, default="")  # to pass over most entries quickly
        likely = (entry for entry in self._entries if word in f"{entry}".casefold())
        found = [entry for entry in likely if key in map(_key, _other_names(entry))]
        if not found and key.endswith(" standard"):
            plain = key.removesuffix(" standard")
            return self._files.get(plain) or self._by_another_name(plain)
        found = found or self._run_together(key)
        return found[0] if len({entry.name for entry in found}) == 1 else None

    def _run_together(self, key: str) -> list[index.Entry]:
        """As `Timberwolf Prime` or `Atlas AS7D`, whose words are parted otherwise."""
        letters = key.replace(" ", "")
        start = letters[:2]  # to pass over most entries quickly
        return [
            entry
            for entry in self._entries
            if start in entry.chassis.casefold()
            if any(_key(name).replace(" ", "") == letters for name in _other_names(entry))
        ]

    @cached_property
    def _changes(self) -> dict[str, str]:
        """MegaMek's own list of the units that it has renamed."""
        path = self.data and unit_folder(self.data) / "name_changes.txt"
        if not path or not path.is_file():
            return {}
        lines = read_text(path, _LARGEST_LIST_OF_CHANGES, legacy=True).split("\n")
        pairs = (line.partition("|") for line in lines if not line.startswith("#"))
        return {_key(old): _key(new) for old, _, new in pairs if new}

    def _advice(self, name: str, others: Iterable[str]) -> str:
        if name.lower().endswith((".mms", ".mul")):
            return "that is a scenario or a force list, which `sangar import` reads"
        names = [*others, *bundled_sheets(), *(entry.name for entry in self._entries)]
        spelt = {_key(own): own for own in names}
        key = _key(name[:LONGEST_NAME])
        holding = [known for known in spelt if key and set(key.split()) <= set(known.split())]
        close = sorted(holding, key=len)[:SUGGESTIONS] or get_close_matches(key, spelt, SUGGESTIONS)
        if close:
            near = f"did you mean {' or '.join(spelt[known] for known in close)}?"
            return near if self.data or name.islower() else f"{near} Or, {NO_FOLDER}"
        if self._index.faults:
            return f"it may be in a file that was passed over ({self._index.faults[0]})"
        if self.data:
            return f"none of the {len(self._entries):,} files in {self.data} has it"
        return f"`sangar list` shows the bundled types; {NO_FOLDER}"


def _bundled(name: str) -> UnitFile | None:
    """By its type, as `ravelin`, or by its whole name, as `Ravelin RV-9`."""
    path = bundled_sheets().get(fold(name).partition("-")[0])
    if path and _key(name) in (path.stem, _key(" ".join(UnitFile(path).names()))):
        return UnitFile(path)
    return None


def _other_names(entry: index.Entry) -> Iterator[str]:
    """`Mad Cat (Timber Wolf) Prime` goes by either half, and any unit by its file's name."""
    model = "" if _key(entry.model) == "standard" else entry.model
    yield os.path.splitext(os.path.basename(entry.member or entry.path))[0]  # noqa: PTH119, PTH122
    yield f"{entry.model} {entry.chassis}"
    yield f"{entry.chassis} {model}"
    yield model
    if twice := re.fullmatch(r"(.+) \((.+)\)", entry.chassis):
        yield from (f"{half} {model}" for half in twice.groups())
        yield f"{twice[2]} {twice[1]} {model}"


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|\+", name.casefold()))
