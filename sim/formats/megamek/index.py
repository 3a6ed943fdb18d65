"""The name of the unit in each file of a folder, cached between runs.

A file or zip is read again only when its size or its time of change differs from the cache's.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from platformdirs import user_cache_path

from sim.errors import InputError
from sim.formats.megamek.unit_file import UnitFile, containers, files_in, stamp
from sim.formats.output import write_whole
from sim.version import VERSION


class Entry(NamedTuple):
    path: str
    member: str
    chassis: str  # empty if the file is too damaged to tell
    model: str

    @property
    def name(self) -> str:
        return f"{self.chassis} {self.model}".strip()

    @property
    def file(self) -> UnitFile:
        return UnitFile(Path(self.path), self.member)


class Index(NamedTuple):
    entries: list[Entry]
    faults: list[str]  # of the zips that could not be read


class _Read(NamedTuple):
    stamp: tuple[int, ...]
    entries: list[Entry]
    fault: str


def indexed(folder: Path) -> Index:
    folder = folder.absolute()
    digest = hashlib.sha256(os.fsencode(f"{VERSION} {folder}")).hexdigest()[:16]
    cache = user_cache_path("sangar") / f"units-{digest}.json"
    before = _cached(cache)
    now = {path: _current(path, before.get(path)) for path in containers(folder)}
    if now != before:
        # The cache only saves time: it may be unwritable, or a path may not be Unicode.
        with suppress(InputError, UnicodeError):
            write_whole(cache, msgspec.json.encode(now), "the index of units")
    entries = [entry for read in now.values() for entry in read.entries]
    return Index(entries, [read.fault for read in now.values() if read.fault])


def _cached(cache: Path) -> dict[str, _Read]:
    try:
        return msgspec.json.decode(cache.read_bytes(), type=dict[str, _Read])
    except (OSError, ValueError):
        return {}


def _current(path: str, before: _Read | None) -> _Read:
    now = stamp(path)
    if before and before.stamp == now:
        return before
    entries = []
    try:
        for file, archive in files_in(Path(path)):
            names = ("", "")
            with suppress(InputError):  # whoever asks for this file by its name will hear why
                names = file.names(archive)
            entries.append(Entry(path, file.member, *names))
    except InputError as error:
        return _Read(now, [], str(error))
    return _Read(now, entries, "")
