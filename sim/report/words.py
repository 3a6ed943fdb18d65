"""Small things in words, for the narration, the terminal and the pages alike."""

import re
from collections.abc import Sequence
from typing import get_args

from sim.board.terrain import Terrain, features
from sim.model.scenario import Facing, OffBoard

FACINGS: tuple[str, ...] = get_args(Facing)
_BETWEEN_WORDS = re.compile(r"(?<=\D)-(?=\D)")


def printable(text: str) -> str:
    """Names come from users' files, and must not steer a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def spaced(name: str) -> str:
    """`long-tom` is two words, but `ac-10` is one."""
    return _BETWEEN_WORDS.sub(" ", name)


def figure(number: float) -> str:
    """To two decimal places at most."""
    return str(round(number, 2)).removesuffix(".0")


def several(number: float, one: str, many: str = "") -> str:
    return f"{figure(number)} {one if number == 1 else many or one + 's'}"


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def terrain_words(terrain: Terrain) -> str:
    words = [spaced(name) for name in features(terrain)] or ["open ground"]
    words += [f"{terrain.smoke} smoke"] * bool(terrain.smoke) + ["on fire"] * terrain.fire
    return ", ".join(words)


def off_board_words(place: OffBoard) -> str:
    return f"{several(place.boards, 'board')} off the {place.edge} edge"


def round_name(ammo: str) -> str:
    if ammo in ("he", "ada", "fascam"):
        return ammo.upper()
    return ammo if ammo == "non-homing" else spaced(ammo)
