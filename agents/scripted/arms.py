"""What sort of fighter a unit is. No other part of the agents asks for a unit's system."""

from typing import Final

from sim import Unit, View

_GUN_RANGE: Final = 8  # at which an asl tank halts to shoot
_TAG_RANGE: Final = 6


def can_advance(unit: Unit) -> bool:
    """Whether it may step a hex before close combat with no enemy there."""
    return unit.type.system == "asl"


def can_serve_a_gun(unit: Unit) -> bool:
    return unit.type.kind in ("squad", "half-squad", "crew")


def can_shoot_flyers(unit: Unit) -> bool:
    return unit.type.system == "tacops"


def same_arm(one: Unit, other: Unit) -> bool:
    return one.type.system == other.type.system


def good_range(view: View, unit: Unit) -> int:
    """The distance at which it is worth halting to shoot."""
    if unit.type.system == "asl":
        return _GUN_RANGE if unit.type.calibre else unit.type.range
    return _TAG_RANGE if unit.has_tag else view.range_of(unit) * 2 // 3


def useful_range(view: View, unit: Unit) -> int:
    """After a move, a machine gun alone does next to nothing at long range."""
    if (gun := unit.spec.machine_gun) and unit.pace != "still":
        normal: int = view.rules[f"asl.machine-guns.{gun}.range"]
        return min(view.range_of(unit), max(normal, 2 * unit.type.range))
    return max(view.range_of(unit), int(unit.charges > 0))


def armour_left(unit: Unit) -> float | None:
    """As a share; none for a unit whose armour is not worn away."""
    if unit.type.system == "tacops" and unit.armour and (whole := sum(unit.type.armour.values())):
        return sum(unit.armour.values()) / whole
    return None
