"""The text of a file, however its editor saved it."""

import codecs
import stat
from json import detect_encoding
from pathlib import Path

from sim.errors import Fault, InputError

_SAVE_AS_UTF8 = "save the file as UTF-8"


def read_text(path: Path, limit: int, legacy: bool = False) -> str:
    """Read at most `limit` bytes of UTF-8, -16 or -32, with every line ending in LF.

    With `legacy`, what is not UTF-8 is taken for Windows-1252. That garbles other code pages,
    so it is only for formats whose meaning is all in ASCII.
    """
    return decoded(read_bytes(path, limit), path, legacy)


def decoded(data: bytes, path: Path, legacy: bool = False, torn_end: bool = False) -> str:
    """With `torn_end`, half a character at the very end is dropped: a crash can leave one."""
    try:
        text = _text_of(data, legacy, torn_end)
    except UnicodeDecodeError as error:
        line = _tidy(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        cause = f"this line is not {error.encoding.upper()} text"
        raise InputError(Fault(cause, str(path), line, _SAVE_AS_UTF8)) from None
    text = _tidy(text)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(Fault("this is binary data, not text", str(path), line, _SAVE_AS_UTF8))
    return text


def _text_of(data: bytes, legacy: bool, torn_end: bool) -> str:
    """Our formats all open in ASCII, as JSON does, so its rule tells which UTF it is."""
    if not legacy:
        return codecs.getincrementaldecoder(detect_encoding(data))().decode(data, not torn_end)
    from bs4.dammit import UnicodeDammit  # slow to import, and only MegaMek's files need it

    tried = [detect_encoding(data), "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=tried).unicode_markup or ""


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            cause = "this is a folder, not a file"
        elif not stat.S_ISREG(status.st_mode):
            cause = "this is a device or a pipe, not a file"
        else:
            if status.st_size <= limit:
                with path.open("rb") as file:
                    data = file.read(limit + 1)  # it may have grown since it was measured
                if len(data) <= limit:
                    return data
            cause = f"the file is larger than the limit of {limit:,} bytes"
    except FileNotFoundError:
        cause = "there is no such file"
    except OSError as error:
        cause = f"the file cannot be read: {error.strerror}"
    except ValueError:
        cause = "no file can have this name"
    raise InputError(Fault(cause, str(path)))


def _tidy(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
