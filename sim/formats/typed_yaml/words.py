"""Names, numbers and hexes, however they are spelt. What cannot be read raises `Misread`."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from sim.board.hexes import Hex, coords, label, parse_label

LONGEST_NAME = 300
LONGEST_PROSE = 10_000
_MOST_IN_AN_AREA = 1 << 18
_CHOICES_LISTED = 30  # enough for the keys of any record

_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_NUMBER = re.compile(r"[+-]?([0-9]{1,15}(\.[0-9]{0,20})?|\.[0-9]{1,20})([eE][+-]?[0-9]{1,2})?")
_LABEL = r"[0-9]{1,3},[0-9]{1,3}(?![0-9])|[0-9]{1,3}, [0-9]{1,2}(?![0-9])|[0-9]+"
_RECTANGLE = re.compile(rf"[\s,;]*({_LABEL})(?:\s*[-\u2013]\s*({_LABEL}))?[\s,;]*")
# Control codes, lone surrogates, and the marks that reorder a terminal's line.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Misread(ValueError):
    """A cause and a likely fix, still without a place."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.fix = fix


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """One form for all that a person would call the same: `Long Tom`, `long_tom`, `LONG-TOM`.

    Among hexes a dash is not a space: `1707-1713` is a rectangle, and `1707 1713` its two ends.
    """
    if text[:1].isdigit():
        with suppress(ValueError):
            return parse_label(text)
        with suppress(Misread):
            return " ".join("-".join(dict.fromkeys(pair)) for pair in corners(text))
    return _GAPS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold())


def ident(text: str) -> str:
    """The engine's spelling of a name that the user chose. Dice are keyed by it."""
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


def shown(value: object) -> str:
    """The user's text, safe and short enough to quote in a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def suggestion(word: str, choices: Iterable[str]) -> str:
    spelt = {fold(choice): choice for choice in choices}
    if close := get_close_matches(fold(word[:LONGEST_NAME]), spelt, 1):
        return f"did you mean {spelt[close[0]]}?"
    names = list(spelt.values())
    more = ", ..." if len(names) > _CHOICES_LISTED else ""
    return f"choose from {', '.join(names[:_CHOICES_LISTED])}{more}" if names else ""


def meant(word: str, choices: Collection[str]) -> str:
    """The choice that this word means, in the choice's own spelling; failing that, the word."""
    if word in choices:
        return word
    return next((choice for choice in choices if fold(choice) == fold(word)), word)


def choose(word: str, choices: Collection[str], what: str) -> str:
    choice = meant(word, choices)
    if choice not in choices:
        raise Misread(f"unknown {what} {shown(word)}", suggestion(word, choices))
    return choice


def name(text: str, prose: bool = False) -> str:
    """Text that is safe to print. Only prose may run over several lines."""
    longest = LONGEST_PROSE if prose else LONGEST_NAME
    if len(text) > longest:
        raise Misread(f"{shown(text)} is longer than the limit of {longest:,} characters")
    if _CONTROL.search(text.replace("\n", " ") if prose else text):
        raise Misread(f"{shown(text)} holds a control code or a line break", "remove it")
    return text


def without_controls(text: str) -> str:
    return _CONTROL.sub("", text)


def number(text: str) -> int | float:
    """Whole where it can be, so that `2` and `2.0` make the same scenario."""
    plain = text.replace("\u2212", "-")
    if not _NUMBER.fullmatch(plain):
        comma = re.fullmatch(r"-?\d+,\d+", plain)
        fix = "write a point, not a comma" if comma else "write digits alone"
        raise Misread(f"{shown(text)} is not a number", fix)
    value = float(plain)
    return int(value) if value.is_integer() else value


def whole(text: str) -> int:
    value = number(text)
    if not isinstance(value, int):
        raise Misread(f"{shown(text)} is not a whole number")
    return value


def truth(text: str) -> bool:
    if text.lower() not in _TRUTHS:
        raise Misread(f"{shown(text)} is neither true nor false", "write one of them")
    return _TRUTHS[text.lower()]


def hex_label(text: str) -> Hex:
    try:
        return parse_label(text)
    except ValueError:
        fix = 'write its column and row, each from 1, as in 0507; past 99, in quotes as "121,59"'
        raise Misread(f"{shown(text)} is not a hex", fix) from None


def area(text: str) -> list[Hex]:
    """Hexes and rectangles, as in `0507 0601-0603`. A rectangle runs from its first corner."""
    blocks = _blocks(text)
    return [label(column, row) for columns, rows in blocks for column in columns for row in rows]


def area_size(text: str) -> int:
    """How many hexes `area` would list; none if it cannot read the text."""
    try:
        return sum(len(columns) * len(rows) for columns, rows in _blocks(text))
    except Misread:
        return 0


def corners(text: str) -> list[tuple[Hex, Hex]]:
    """Of each rectangle in turn; a single hex is both of its own."""
    pairs = []
    done = 0
    while match := _RECTANGLE.match(text, done):
        pairs.append((hex_label(match[1]), hex_label(match[2] or match[1])))
        done = match.end()
    if done < len(text) or not pairs:
        raise Misread(f"{shown(text[done:])} is not a hex", "write 0507, or 0507-0609 for a block")
    return pairs


def _blocks(text: str) -> list[tuple[range, range]]:
    ends = ((coords(first), coords(last)) for first, last in corners(text))
    blocks = [
        (_through(left, right), _through(top, bottom)) for (left, top), (right, bottom) in ends
    ]
    if sum(len(columns) * len(rows) for columns, rows in blocks) > _MOST_IN_AN_AREA:
        raise Misread(f"{shown(text)} holds more hexes than any map")
    return blocks


def _through(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
