"""The share of a unit that an attack is likely to take: 0 leaves it whole, and 1 destroys it.

Dice, tables and cover are the rules' own. What a lesser hurt is worth is a rule of thumb.
"""

from functools import lru_cache

from msgspec.structs import replace

from sim.model.figures import Figures, Modifier, derived, total
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.asl import cover, fire_table, tanks
from sim.rules.mace import harm as mace
from sim.rules.odds.enumeration import distribution
from sim.rules.shared import strength, works
from sim.rules.tacops import harm as tacops

_KEPT = 1 << 14
_REDUCED, _BROKEN, _DISABLED = 0.65, 0.3, 0.5
# A vehicle dies when any one side is holed, so only part of its armour need be shot away.
_ARMOUR_THAT_COUNTS = {"mek": 0.65, "aircraft": 1.0}
_VEHICLE_ARMOUR_THAT_COUNTS = 0.45
_BULLETS = ("small-arms", "burst", "flechette", "overrun")
_BLASTS = ("blast", "flechette", "inferno", "charge", "shell")


@lru_cache(maxsize=64)
def at_least(number: int) -> float:
    """The chance that 2d6 reach a number."""
    return float(distribution(lambda dice: sum(dice.roll("")) >= number).get(True, 0))


def toll(known: Game, attack: Attack, unit: Unit) -> float:
    kind = unit.type
    if kind.kind == "tank":
        return _on_tank(attack, unit)
    if kind.system == "tacops" and not kind.men:
        return _on_armour(attack, unit)
    if unit.inside and unit.at not in known.works:  # as it was last seen
        unit = replace(unit, inside=False)
    if unit.serves or kind.kind == "gun":  # the cover of each depends on the other
        return _on_squad(known, attack, unit)
    share = _on_men(known, attack, unit) / (unit.men or kind.men or 1)
    return share if share < 1 else 1.0


@derived
def _worked_out(rules: Figures) -> dict[tuple[object, ...], float]:
    return {}


def _on_men(known: Game, attack: Attack, unit: Unit) -> float:
    """Men lost from a full unit; for asl, which counts none, the share lost."""
    work = known.works[unit.at].kind if unit.inside else None
    key = (
        unit.type_name, known.board.terrain.get(unit.at), work, unit.elevation, attack.blow,
        attack.strength, attack.indirect, attack.ignores_works, attack.cover_counted,
        attack.modifiers and total(attack.modifiers), attack.might, attack.blows, attack.clause,
        attack.group, known.strengths.get(unit.at),
    )  # fmt: skip
    kept = _worked_out(unit.rules)
    lost = kept.get(key)
    if lost is None:
        if len(kept) >= _KEPT:
            kept.clear()
        lost = kept[key] = _BY_SYSTEM[unit.type.system](known, attack, unit)
    return lost


def _on_armour(attack: Attack, unit: Unit) -> float:
    if attack.blow == "flechette":
        return 0.0
    left = sum((unit.armour or unit.type.armour).values()) + sum(unit.structure.values())
    counts = _ARMOUR_THAT_COUNTS.get(unit.type.kind, _VEHICLE_ARMOUR_THAT_COUNTS)
    return min(1.0, attack.strength / (left * counts or 1))


def _on_troopers(known: Game, attack: Attack, unit: Unit) -> float:
    return tacops.troopers_lost(known, attack, unit)


def _on_squad(known: Game, attack: Attack, unit: Unit) -> float:
    rules, modifier = unit.rules, total(attack.modifiers)
    if not attack.cover_counted:
        modifier += total(cover.tem(known, unit, works.threat_of(attack), "", attack.ignores_works))
    column = strength.column(rules, strength.firepower(rules, attack))
    return _on_fire_table(rules, column, modifier, unit.type.morale)


@derived
def _on_fire_table(rules: Figures, column: int, modifier: int, morale: int) -> float:
    """With no morale it is a gun, which only the worst results touch."""
    share = 0.0
    for rolled in range(2, 13):
        result = fire_table.result(rules, column, rolled + modifier)
        fails = at_least(morale - result.number + 1) if morale else 0
        hurt = {"KIA": 1, "K": _REDUCED, "MC": _BROKEN * fails}.get(result.kind, 0)
        share += hurt * (at_least(rolled) - at_least(rolled + 1))
    return share


def _on_tank(attack: Attack, tank: Unit) -> float:
    rules = tank.rules
    if attack.blow in _BULLETS:
        return 0.0
    if tanks.rolls_on_fire_table(attack, tank):
        column = strength.column(rules, strength.firepower(rules, attack))
        return _on_fire_table(rules, column, 0, 0)
    kill = attack.kill or int(attack.strength) + rules["crossing.direct.kill-over-points"]
    basic = Modifier(kill, tanks.CLAUSE, "")
    number = total(tanks.kill_terms(attack, tank, basic, False, attack.belly))
    number = max(0, min(number, 12))
    return 1 - at_least(number) + _DISABLED * (at_least(number) - at_least(number + 1))


def _on_soldiers(known: Game, attack: Attack, unit: Unit) -> float:
    rules, defence = unit.rules, mace.soldiers_defence(known, attack, unit)
    kills = distribution(lambda dice: mace.kill_roll(rules, attack, defence, dice)[1]).get(True, 0)
    struck = attack.blows or attack.strength / rules["crossing.direct.points-a-soldier"]
    return float(kills * (unit.type.men if attack.blow in _BLASTS else struck))


_BY_SYSTEM = {"tacops": _on_troopers, "asl": _on_squad, "mace": _on_soldiers}
