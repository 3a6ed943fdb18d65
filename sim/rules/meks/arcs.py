"""Which way each weapon can fire, and how a torso or a turret turns (meks.arcs)."""

from collections.abc import Sequence
from typing import Final

from sim.errors import Refusal
from sim.model.unit import Unit
from sim.rules.meks.body import ARMS, Mount, body_of
from sim.rules.meks.condition import is_prone

CLAUSE: Final = "meks.arcs"
FLIPPED: Final = 3  # as a Mek's twist: its torso is straight, and its arms point behind
_ALL_ROUND: Final = (0, 1, -1, 2, -2, 3)


def turned(angle: float, twist: int) -> float:
    """An angle off the bow, as seen from a torso or turret."""
    angle -= 60 * twist
    return angle + 360 if angle <= -180 else angle - 360 if angle > 180 else angle


def is_ahead(unit: Unit, angle: float, twist: int) -> bool:
    twist = 0 if twist == FLIPPED and body_of(unit).loadout.is_mek else twist
    return abs(turned(angle, twist)) <= unit.rules.meks_arcs_front


def within_arm(unit: Unit, arm: str, angle: float) -> bool:
    outward = angle if arm == "right-arm" else -angle
    return -unit.rules.meks_arcs_front <= outward <= unit.rules.meks_arcs_arm


def bears(unit: Unit, mount: Mount, angle: float, twist: int) -> bool:
    loadout, location = body_of(unit).loadout, mount.location
    front: int = unit.rules.meks_arcs_front
    side: int = unit.rules.meks_arcs_arm
    if not loadout.is_mek:
        if location in ("left", "right"):
            return front < (angle if location == "right" else -angle) <= side
        if location == "rear":
            return abs(angle) > side
        return abs(turned(angle, twist if location == "turret" else 0)) <= front
    arm = location in ARMS and not loadout.quad
    if twist != FLIPPED and location not in loadout.legs:
        angle = turned(angle, twist)
    if mount.rear or (arm and twist == FLIPPED):
        return abs(angle) > side
    return within_arm(unit, location, angle) if arm else abs(angle) <= front


def twists(unit: Unit) -> tuple[int, ...]:
    """The ways in which it can turn its weapons, the straightest first."""
    body = body_of(unit)
    if body.loadout.is_mek:
        if body.loadout.quad or is_prone(unit):
            return (0,)
        return (0, 1, -1, FLIPPED) if body.loadout.flips else (0, 1, -1)
    if "turret" not in body.structure:
        return (0,)
    return (body.twist,) if body.hits("turret-lock") or -1 in body.jammed else _ALL_ROUND


def chosen(unit: Unit, twist: int | None, flip: bool) -> int | None:
    """The twist that an order asks for, if it asks for one."""
    mek = body_of(unit).loadout.is_mek
    if flip and (twist or not mek or FLIPPED not in twists(unit)):
        reason = "only a standing Mek with no lower arms or hands flips them, and with no twist"
        raise Refusal(CLAUSE, reason)
    if twist is not None and (twist not in twists(unit) or (mek and twist == FLIPPED)):
        raise Refusal(CLAUSE, f"{unit.id} cannot turn its weapons by {twist} hexsides")
    return FLIPPED if flip else twist


def best_twist(unit: Unit, wanted: Sequence[tuple[Mount, float]]) -> int:
    """That under which the most of these weapons, by their value, bear on their angles."""
    best, most = 0, -1.0
    for twist in twists(unit):
        worth, all_bear = 0.0, True
        for mount, angle in wanted:
            if bears(unit, mount, angle, twist):
                worth += 1 + mount.weapon.value
            else:
                all_bear = False
        if all_bear:
            return twist
        if worth > most:
            best, most = twist, worth
    return best
