"""Whether a shell hits, and which way and how far it misses. Pure: odds run the same step."""

from typing import Final, NamedTuple

from sim.board.hexes import direction
from sim.model.dice import Dice, Faces
from sim.model.figures import Figures
from sim.model.shots import Shot
from sim.model.terms import total

_SCATTER: Final = {
    "indirect": "indirect.scatter",
    "short": "indirect.scatter",
    "direct": "direct.scatter",
    "point-blank": "point-blank.miss",
    "flak": "flak.miss",
}


class Fall(NamedTuple):
    hit: bool
    dice: Faces = ()  # to hit
    direction: int = 0
    hexes: int = 0
    scatter_dice: Faces = ()


def scatter_clause(shot: Shot) -> str:
    return _SCATTER[shot.manner]


def fall(rules: Figures, shot: Shot, dice: Dice) -> Fall:
    if shot.sure:
        return Fall(hit=True)
    rolled = dice.roll("to-hit")
    margin = total(shot.modifiers) - sum(rolled)
    if margin <= 0 or shot.manner == "ada":
        return Fall(margin <= 0, rolled)
    face = dice.pick("scatter-direction", _faces(shot))
    clause = scatter_clause(shot)
    if clause == "indirect.scatter" or rules[f"{clause}.by-margin"]:
        return Fall(False, rolled, face - 1, margin, (face,))
    (hexes,) = dice.roll("scatter-distance", 1)
    return Fall(False, rolled, face - 1, hexes, (face, hexes))


def _faces(shot: Shot) -> list[int]:
    """A point-blank miss never comes back toward the gun."""
    back = direction(shot.at, shot.origin) if shot.manner == "point-blank" else None
    if back is None:
        return [1, 2, 3, 4, 5, 6]
    return [way + 1 for way in range(6) if (way - back) % 6 in (2, 3, 4)]
