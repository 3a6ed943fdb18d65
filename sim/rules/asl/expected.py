"""The share of an asl unit that an attack is likely to take.

Dice, tables and cover are the rules' own. What a lesser hurt is worth is a rule of thumb.
"""

from typing import Final

from sim.model.derived import derived
from sim.model.figures import Figures, Modifier
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.asl import cover, fire_table, morale, tanks
from sim.rules.shared import forecasts, strength, works
from sim.rules.shared.forecasts import at_least

_REDUCED: Final = 0.65
_BROKEN: Final = 0.3
_DISABLED: Final = 0.5


def loss(known: Game, attack: Attack, unit: Unit) -> float:
    kind = unit.type.kind
    if kind == "tank":
        return _on_tank(attack, unit)
    # The cover of a gun and its crew depend on each other, and a hook may read anything.
    if unit.serves or kind == "gun" or known.ruleset.morale:
        return _on_squad(known, attack, unit)
    return forecasts.share_of_men(known, attack, unit, _on_squad)


def _on_squad(known: Game, attack: Attack, unit: Unit) -> float:
    rules, modifier = unit.rules, total(attack.modifiers)
    if not attack.cover_counted:
        modifier += total(cover.tem(known, unit, works.threat_of(attack), "", attack.ignores_works))
    column = strength.column(rules, strength.firepower(rules, attack))
    level = unit.type.morale and max(1, unit.type.morale - total(morale.by_house(known, unit)))
    return _on_fire_table(rules, column, modifier, level)


@derived
def _on_fire_table(rules: Figures, column: int, modifier: int, level: int) -> float:
    """With no level of morale it is a gun, which only the worst results touch."""
    share = 0.0
    for rolled in range(2, 13):
        result = fire_table.result(rules, column, rolled + modifier)
        fails = at_least(level - result.number + 1) if level else 0.0
        hurt = {"KIA": 1.0, "K": _REDUCED, "MC": _BROKEN * fails}.get(result.kind, 0.0)
        share += hurt * (at_least(rolled) - at_least(rolled + 1))
    return share


def _on_tank(attack: Attack, tank: Unit) -> float:
    rules = tank.rules
    if attack.blow in tanks.BULLETS:
        return 0.0
    if tanks.rolls_on_fire_table(attack, tank):
        column = strength.column(rules, strength.firepower(rules, attack))
        return _on_fire_table(rules, column, 0, 0)
    kill = attack.kill or int(attack.strength) + rules.crossing_direct_kill_over_points
    basic = Modifier(kill, tanks.CLAUSE, "")
    number = total(tanks.kill_terms(attack, tank, basic, False, attack.belly))
    number = max(0, min(number, 12))
    return 1 - at_least(number) + _DISABLED * (at_least(number) - at_least(number + 1))


@derived
def first_blank_row(rules: Figures, column: int) -> int:
    rows = range(fire_table.LAST_ROW + 1)
    return sum(fire_table.result(rules, column, row).kind != "-" for row in rows)
