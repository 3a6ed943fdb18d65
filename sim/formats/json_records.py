"""The records of a JSON Lines file, even after a tool has indented them or made them a list."""

import io
import json
import re
from collections.abc import Iterator

import msgspec

_ON_ONE_LINE = re.compile(rb'\s*\{[^\S\n]*"[^\n]*\}\s*\n')
_BETWEEN = re.compile(r"[\s,\[\]]*")


def records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each with the line that it starts on. One that ends in no newline is cut off, or the last."""
    if _ON_ONE_LINE.match(data):
        return ((n, line) for n, line in enumerate(io.BytesIO(data), 1) if not line.isspace())
    return _reformatted(data.decode(errors="replace"))


def _reformatted(text: str) -> Iterator[tuple[int, bytes]]:
    decoder, line, start, end = json.JSONDecoder(), 1, 0, 0
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            _, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            more_follows = "\n" in text[getattr(error, "pos", start) :].strip()
            yield line, text[start:].rstrip().encode() + b"\n" * more_follows
            return
        yield line, text[start:end].encode() + b"\n"


def keys_begin(record: bytes, keys: tuple[str, ...]) -> bool:
    return tuple(msgspec.json.decode(record, type=dict[str, msgspec.Raw]))[: len(keys)] == keys
