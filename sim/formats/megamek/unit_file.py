"""The text of unit files, whether loose or in a zip."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from sim.errors import Fault, InputError
from sim.formats.folders import files_under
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
            return _unzipped(self, stamp(self.path))
        try:
            if archive.getinfo(self.member).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise NotImplementedError("only the usual method, deflate, is read")  # as in Java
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


def stamp(path: str | Path) -> tuple[int, ...]:
    """What differs once a file has been changed; nothing if there is no file."""
    try:
        status = os.stat(path)  # noqa: PTH116 - a Path for each of 10,000 files is slow
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=256)
def _unzipped(file: UnitFile, _stamp: tuple[int, ...]) -> str:
    """Opening a large zip is slow, and a study loads one scenario many times."""
    with opened(file.path) as archive:
        return file.text(archive)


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
    try:
        paths = list(map(str, islice(files_under(folder), MOST_FILES + 1)))
    except OSError as error:
        cause = f"the folder cannot be read: {error.strerror}"
        raise InputError(Fault(cause, str(error.filename or folder))) from None
    if len(paths) > MOST_FILES:
        cause = f"the folder holds more than the limit of {MOST_FILES:,} files"
        raise InputError(Fault(cause, str(folder)))
    found = (path for path in paths if is_unit_file(path) or is_zip(path))
    return sorted(found, key=lambda path: (is_zip(path), path))


def files_in(path: Path) -> Iterator[tuple[UnitFile, ZipFile | None]]:
    """The file itself, or each unit file of a zip with the zip open."""
    if not is_zip(path.name):
        yield UnitFile(path), None
        return
    with opened(path) as archive:
        for member in sorted(set(filter(is_unit_file, archive.namelist()))):
            yield UnitFile(path, member), archive
