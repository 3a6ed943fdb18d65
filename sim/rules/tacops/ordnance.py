"""Which gun fires which round, and what the round carries (ordnance.table)."""

from collections.abc import Sequence
from typing import Final

from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.figures import Figures
from sim.model.records import Tally
from sim.model.scenario import MineKind
from sim.model.unit import Unit
from sim.model.unit_type import UnitType

MINES: Final[dict[str, MineKind]] = {
    "fascam": "fascam",
    "fascam-clan": "fascam",
    "thunder-active": "thunder-active",
    "vibrabomb": "vibrabomb",
}
GUIDED: Final = ("homing", "copperhead")
FLAK: Final = ("he", "non-homing", "cluster")
_BY_RADIUS: Final = ("illumination", "inferno", "laser-inhibiting", "smoke")


def piece_of(rules: Figures, unit_type: UnitType) -> str | None:
    """A type's artillery weapon, if it has one."""
    return next((name for name in unit_type.weapons if f"indirect.range.{name}" in rules), None)


def is_cruise(name: str) -> bool:
    return name.startswith("cruise")


def bursts(ammo: str) -> bool:
    """Whether the round is a plain blast, in rings."""
    return ammo in FLAK or is_cruise(ammo)


def standard_round(weapon: str) -> str:
    if is_cruise(weapon):
        return weapon
    return "non-homing" if weapon.startswith("arrow-iv") else "he"


@derived
def rounds_of(rules: Figures, weapon: str) -> list[str]:
    """The kinds of round that it fires."""
    return rules.under(f"ordnance.table.{weapon.removesuffix('-clan')}")


@derived
def pattern(rules: Figures, weapon: str, ammo: str) -> Sequence[int]:
    """The round's cell in the table; a dash is refused."""
    key = f"ordnance.table.{weapon.removesuffix('-clan')}.{ammo}"
    if key not in rules:
        raise Refusal("ordnance.table", f"the {weapon} fires no {ammo} round")
    cell: Sequence[int] = rules[key]
    return cell


def strength_at(rules: Figures, weapon: str, ammo: str, away: int) -> int:
    """The damage that a bursting round brings to a hex so far from its impact."""
    rings = pattern(rules, weapon, ammo)
    return rings[away] if away < len(rings) else 0


def radius(rules: Figures, weapon: str, ammo: str) -> int:
    cell = pattern(rules, weapon, ammo)
    return cell[0] if ammo in _BY_RADIUS else len(cell) - 1


def load(unit: Unit) -> Tally:
    """What a unit sets out with."""
    return Tally(unit.type.ammo if unit.spec.ammo is None else unit.spec.ammo)


def rounds_left(unit: Unit, ammo: str) -> int:
    """A shortage holds back part of the load for as long as it lasts."""
    left = unit.ammo.get(ammo, 0)
    percent = unit.rules.tacops_ammunition_percent
    if percent >= 100 or not left:
        return left
    full = load(unit).get(ammo, 0)
    return int(max(0, left - (full - full * percent // 100)))


def shells_left(unit: Unit) -> dict[str, int]:
    """The artillery rounds that it can still fire, by kind."""
    shells = {}
    for ammo in unit.ammo if unit.piece else ():
        is_shell = ammo not in unit.type.weapons or is_cruise(ammo)
        if is_shell and (left := rounds_left(unit, ammo)):
            shells[ammo] = left
    return shells


def has_shell(unit: Unit) -> bool:
    piece = unit.piece
    if piece is None or unit.tacops.shelled:
        return False
    return any(map(unit.ammo.get, rounds_of(unit.rules, piece)))


def check_loaded(unit: Unit, ammo: str) -> None:
    if not rounds_left(unit, ammo):
        why = unit.rules.reasons.get("tacops.ammunition.percent")
        reason = f"{unit.id} has no {ammo} left" + (f" ({why})" if why else "")
        raise Refusal("tacops.ammunition", reason)


def spend(unit: Unit, ammo: str) -> None:
    if ammo in unit.ammo:
        unit.ammo = unit.ammo.changed(ammo, -1)
