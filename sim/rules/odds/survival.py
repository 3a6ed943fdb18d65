"""The chance that a tacops or mace unit outlives one shell or charge."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from sim.model.dice import Dice
from sim.model.events import Rolled
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.records import Tally
from sim.model.shots import Attack
from sim.model.unit import Unit
from sim.rules.mace import harm as mace
from sim.rules.odds.trials import trial
from sim.rules.shared import losses, strength
from sim.rules.shared.enumeration import distribution
from sim.rules.shared.forecasts import under_house_rules
from sim.rules.tacops import armour
from sim.rules.tacops import harm as tacops


def survives(game: Game, attack: Attack, unit: Unit) -> Fraction:
    """The attack must be HE or a charge, which make every soldier roll."""
    attack = strength.in_points(unit.rules, under_house_rules(game, attack, unit))
    if not attack.strength:
        return Fraction(1)
    if unit.type.kind in ("band", "machine"):
        return _band_survives(game, attack, unit)
    if unit.men:
        return Fraction(tacops.troopers_lost(game, attack, unit) < unit.men)
    return _armour_survives(game, attack, unit)


def _band_survives(game: Game, attack: Attack, unit: Unit) -> Fraction:
    """One man must live; and a machine must not be wrecked."""

    def kills(defence: Modifiers) -> Fraction:
        rolls = distribution(lambda dice: mace.kill_roll(unit.rules, attack, defence, dice)[1])
        return rolls.get(True, Fraction())

    chance = 1 - kills(mace.soldiers_defence(game, attack, unit)) ** unit.men
    if unit.type.kind == "machine":
        chance *= 1 - kills((Modifier(unit.type.defence, mace.DEFENCE, ""),))
    return chance


class _Plates(NamedTuple):
    armour: tuple[tuple[str, int], ...]
    structure: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, unit: Unit) -> "_Plates":
        return cls(tuple(unit.tacops.armour.items()), tuple(unit.tacops.structure.items()))


def _armour_survives(game: Game, attack: Attack, unit: Unit) -> Fraction:
    """A group of damage at a time, merging the ways that leave the same armour."""
    spared = distribution(partial(_outlives_critical, game, unit)).get(True, Fraction())
    standing = {_Plates.of(unit): Fraction(1)}
    groups = tacops.groups(game, attack, unit)
    if sum(groups) >= losses.armour_left(unit):  # wherever they fall, some location is holed
        return Fraction()
    for points in groups:
        before, standing = standing, {}
        for plates, chance in before.items():
            ways = distribution(partial(_hit, game, attack, unit, plates, points))
            for (left, criticals), share in ways.items():
                if left:
                    standing[left] = standing.get(left, 0) + chance * share * spared**criticals
    return sum(standing.values(), Fraction())


def _outlives_critical(game: Game, unit: Unit, dice: Dice) -> bool:
    twin = trial(game, dice)
    armour.critical_roll(twin, twin.units[unit.id], "")
    return twin.units[unit.id].in_play


def _hit(
    game: Game, attack: Attack, unit: Unit, plates: _Plates, points: int, dice: Dice
) -> tuple[_Plates | None, int]:
    """What is left of the unit, if anything, and how many critical rolls it must still outlive."""
    twin = trial(game, dice, lambda purpose, target: purpose == "hit-location")
    unit = twin.units[unit.id]
    unit.tacops.armour, unit.tacops.structure = Tally(plates.armour), Tally(plates.structure)
    armour.hit(twin, attack, unit, points)
    criticals = sum(isinstance(e, Rolled) and e.purpose == "critical" for e in twin.events)
    return _Plates.of(unit) if unit.in_play else None, criticals
