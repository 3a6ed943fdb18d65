"""Which way a unit points, and what that does to its fire and to its armour."""

from typing import Final

from sim import Hex, Unit, bearing

AHEAD: Final = 60.0  # degrees either side of the bow
TWISTED: Final = 120.0  # and as far as a Mek's torso brings that
REAR: Final = 150.0  # beyond which a shot strikes the rear
_TWISTING: Final = 0.95
_ASTERN: Final = 0.3  # the share of a Mek's fire that is in one arm
_ABEAM: Final = 0.1  # and of any unit's that is mounted to the side or the rear


def heading(at: Hex, toward: Hex) -> int:
    return int((bearing(at, toward) + 30) // 60) % 6


def off(degrees: float, facing: int) -> float:
    """How far a bearing is from the bow, on either side."""
    angle = (degrees - 60 * facing) % 360
    return 360 - angle if angle > 180 else angle


def off_the_bow(at: Hex, facing: int, other: Hex) -> float:
    return off(bearing(at, other), facing) if at != other else 0.0


def sweep_of(unit: Unit) -> float:
    """How far from the bow it can bring its weapons."""
    sheet = unit.type.sheet
    if unit.type.holds_works or unit.type.kind == "tank" or "turret" in unit.type.armour:
        return 180.0
    twists = unit.type.kind == "mek" and not (sheet and sheet.layout == "quad")
    return TWISTED if twists and "prone" not in unit.status else AHEAD


def bears(sweep: float, angle: float) -> float:
    """The share of a unit's fire that it can bring to bear."""
    if angle <= AHEAD:
        return 1.0
    if angle <= sweep:
        return _TWISTING
    return _ASTERN if sweep == TWISTED else _ABEAM
