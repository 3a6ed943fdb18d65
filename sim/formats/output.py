"""Writing a file whole or not at all, so that a failure never costs the one that was there."""

import errno
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from sim.errors import Fault, InputError, why

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """With every code that could steer a terminal spelt out."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)


def storable(text: str) -> str:
    """A file's name need not be UTF-8, as JSON and Parquet must be: spell out the odd bytes."""
    return text.encode(errors="surrogateescape").decode(errors="backslashreplace")


def write_whole(path: Path, data: str | bytes, what: str = "it") -> None:
    """Text is written as UTF-8. Raises `InputError`, in which `what` names the file's contents."""
    with reporting_failure(path, what), whole_file(path) as file:
        file.write(data.encode(errors="backslashreplace") if isinstance(data, str) else data)


@contextmanager
def reporting_failure(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(Fault(f"{what} cannot be written: {why(error)}", str(path))) from None


@contextmanager
def whole_file(path: Path, draft: Path | None = None) -> Iterator[BinaryIO]:
    """Write to a draft, by default beside `path`, which takes its place once it is on the disk."""
    if path.exists() and not path.is_file():  # such as /dev/stdout, which cannot be replaced
        with path.open("wb") as file:
            yield file
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = draft or path.with_name(f".draft-{uuid4().hex[:8]}")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, and some drives have no permissions
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync(path.parent)


@contextmanager
def growing_file(path: Path) -> Iterator[BinaryIO]:
    """For a record that is worth having as far as it got, whatever else stops the program.

    Only a failure to write leaves things as they were. A new file grows in place, where even
    `kill -9` leaves it; an old one is replaced at the end.
    """
    if not os.path.lexists(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                yield file
        except OSError as error:
            if not isinstance(error, BrokenPipeError | FileExistsError):
                path.unlink(missing_ok=True)
            raise
        return
    stop = None
    with whole_file(path) as file:
        try:
            yield file
        except BaseException as error:
            if isinstance(error, OSError) and not isinstance(error, BrokenPipeError):
                raise
            stop = error
    if stop:
        raise stop


def _sync(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
