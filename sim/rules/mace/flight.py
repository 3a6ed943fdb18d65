"""Whether a machine's shot flies true, and where it drifts. Pure: odds run the same steps."""

from fractions import Fraction
from typing import Final, Literal, NamedTuple

from sim.board.drift import drifted
from sim.board.hexes import Hex
from sim.model.derived import derived
from sim.model.dice import Dice, Faces
from sim.model.figures import Figures
from sim.model.shots import Shot
from sim.model.terms import band
from sim.rules.shared.rolls import Roll, roll

Outcome = Literal["mishap", "drifts", "on target"]
BANDS: Final = ("direct", "close", "medium", "far")
_WAYS: Final = {"long": (1, 0), "left": (0, -1), "right": (0, 1), "short": (-1, 0)}


class Drift(NamedTuple):
    way: str
    inches: Fraction
    dice: Faces
    at: Hex | None  # none: off the top or the left of any map


@derived
def scale(rules: Figures) -> Fraction:
    """Inches to a hex, exactly as written."""
    return Fraction(str(rules.machine_scale_inches))


@derived
def reach(rules: Figures, inches: int) -> int:
    """The most hexes that a range in inches covers."""
    return inches // scale(rules)


def range_band(rules: Figures, hexes: int, longest: int) -> int:
    quarters = hexes * scale(rules) * 4 / longest
    return sum(quarters > limit for limit in rules.machine_bands_quarters)


def loose(rules: Figures, shot: Shot, dice: Dice) -> tuple[Roll, Outcome]:
    rolled = roll(dice, "machine-hit", shot.modifiers, count=1, sides=10)
    if rolled.final <= rules.machine_hit_mishap_on:
        return rolled, "mishap"
    return rolled, "on target" if rolled.final >= rules.machine_hit_hit_on else "drifts"


def drift(rules: Figures, shot: Shot, dice: Dice) -> Drift:
    (face,) = dice.roll("drift-direction", 1, 10)
    (length,) = dice.roll("drift-distance", 1, 10)
    way = list(_WAYS)[band(face, rules.machine_drift_faces)]
    inches = Fraction(length, rules.machine_drift_divisors[shot.band])
    long, right = (sign * inches / scale(rules) for sign in _WAYS[way])
    return Drift(way, inches, (face, length), drifted(shot.origin, shot.at, long, right))
