"""The text of unit files, whether loose or in a zip."""

import lzma
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from sim.errors import Fault, InputError
from sim.formats.megamek.blk import BlkFile, read_blk
from sim.formats.megamek.equipment import Equipment
from sim.formats.megamek.mtf import MtfFile, read_mtf
from sim.formats.text import decoded, read_text
from sim.model.sheet import Sheet

LARGEST_FILE = 1_000_000  # bytes
LARGEST_ZIP = 500_000_000  # bytes, packed or unpacked
MOST_FILES = 100_000  # in a zip, or in a folder

# What zipfile lets through from a damaged or encrypted archive.
_DAMAGE = (
    BadZipFile, OSError, EOFError, RuntimeError, ValueError, NotImplementedError, zlib.error,
    lzma.LZMAError,
)  # fmt: skip


def is_unit_file(name: str) -> bool:
    """macOS leaves a `._` file of its own beside each."""
    base = name.replace("\\", "/").rpartition("/")[2]
    return base.lower().endswith((".mtf", ".blk")) and not base.startswith("._")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


class UnitFile(NamedTuple):
    path: Path
    member: str = ""  # its name inside the zip at `path`

    @property
    def source(self) -> str:
        return f"{self.path}/{self.member}" if self.member else str(self.path)

    def text(self, archive: ZipFile | None = None) -> str:
        """Pass the zip if it is open already."""
        if not self.member:
            return read_text(self.path, LARGEST_FILE, legacy=True)
        if archive is None:
            with opened(self.path) as archive:
                return self.text(archive)
        try:
            with archive.open(self.member) as file:
                data = file.read(LARGEST_FILE + 1)
        except (*_DAMAGE, KeyError) as error:
            raise InputError(Fault(f"it cannot be unzipped: {error}", self.source)) from None
        if len(data) > LARGEST_FILE:
            cause = f"the file is larger than the limit of {LARGEST_FILE:,} bytes"
            raise InputError(Fault(cause, self.source))
        return decoded(data, Path(self.source), legacy=True)

    def sheet(self, equipment: Equipment, archive: ZipFile | None = None) -> Sheet:
        read = read_mtf if self._is_mek else read_blk
        return read(self.text(archive), self.source, equipment)

    def names(self, archive: ZipFile | None = None) -> tuple[str, str]:
        """Its chassis and model, even if it is of a kind that is not played."""
        return (MtfFile if self._is_mek else BlkFile)(self.text(archive), self.source).names()

    @property
    def _is_mek(self) -> bool:
        return self.source.lower().endswith(".mtf")


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    too_large = (
        f"the zip holds more than the limit of {LARGEST_ZIP:,} bytes or {MOST_FILES:,} files"
    )
    try:
        if not path.is_file():
            raise InputError(Fault("there is no such file", str(path)))
        if path.stat().st_size > LARGEST_ZIP:
            raise InputError(Fault(too_large, str(path)))
        archive = ZipFile(path)
    except _DAMAGE as error:
        raise InputError(Fault(f"this zip cannot be read: {error}", str(path))) from None
    with archive:
        members = archive.infolist()
        if len(members) > MOST_FILES or sum(info.file_size for info in members) > LARGEST_ZIP:
            raise InputError(Fault(too_large, str(path)))
        yield archive


def containers(folder: Path) -> list[str]:
    """The paths of the unit files and zips under a folder: loose files first, each in order."""
    found: list[str] = []
    visited: set[str] = set()
    seen = 0
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in visited:  # a link has led round in a ring
            folders.clear()
            continue
        visited.add(real)
        seen += len(names) + len(folders)
        if seen > MOST_FILES:
            cause = f"the folder holds more than the limit of {MOST_FILES:,} files"
            raise InputError(Fault(cause, str(folder)))
        found += [f"{parent}/{name}" for name in names if is_unit_file(name) or is_zip(name)]
    return sorted(found, key=lambda path: (is_zip(path), path))


def files_in(path: Path) -> Iterator[tuple[UnitFile, ZipFile | None]]:
    """The file itself, or each unit file of a zip with the zip open."""
    if not is_zip(path.name):
        yield UnitFile(path), None
        return
    with opened(path) as archive:
        for member in sorted(set(filter(is_unit_file, archive.namelist()))):
            yield UnitFile(path, member), archive
