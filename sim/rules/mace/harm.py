"""The kill roll: against soldiers, machines, buildings and sangars."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Final

from msgspec.structs import replace

from sim.model.dice import Dice
from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared import ground, losses, seeing, strength, works
from sim.rules.shared.enumeration import distribution
from sim.rules.shared.rolls import Roll, roll

KILL: Final = "machine.kill"
DEFENCE: Final = "machine.defence"
_NUMBER: Final = f"{KILL}.number"
_POINTS_A_SOLDIER: Final = "crossing.direct.points-a-soldier"
_ON_EVERYONE: Final = ("blast", "flechette", "inferno", "flames", "charge")
_SPARES_MACHINES: Final = ("flechette", "small-arms", "burst", "melee")


def kill_roll(rules: Figures, attack: Attack, defence: Modifiers, dice: Dice) -> tuple[Roll, bool]:
    """Pure: odds run the same step."""
    clause = KILL if attack.might is not None else "crossing.strength"
    weapon = Modifier(strength.might(rules, attack), clause, "weapon")
    against = (Modifier(-term.value, term.clause, term.reason) for term in defence)
    rolled = roll(dice, "kill", (weapon, *against), count=1, sides=10)
    return rolled, rolled.final >= rules.machine_kill_number


def soldiers_defence(game: Game, attack: Attack, unit: Unit) -> Modifiers:
    kind, cover = unit.type, None
    if attack.blow != "melee" and not attack.cover_counted:
        cover = works.best(
            None if attack.ignores_works else _work_defence(game, attack, unit),
            ground.terrain_cover(unit.rules, "mace", ground.underfoot(game, unit)),
        )
    return counted(
        Modifier(kind.agility, DEFENCE, "agility"),
        Modifier(kind.mail, DEFENCE, "armour"),
        Modifier(kind.shield, DEFENCE, "shield"),
        cover,
    )


def _work_defence(game: Game, attack: Attack, unit: Unit) -> Modifier | None:
    tem = works.work_cover(game, unit, works.threat_of(attack))
    return tem and replace(tem, value=tem.value * unit.rules.crossing_cover_wo_a_tem)


def draw(dice: Dice, heads: list[str], count: int) -> Counter[str]:
    """Choose so many soldiers, given by their unit's name. No die is rolled for a sure thing."""
    struck: Counter[str] = Counter()
    heads = list(heads)
    for left in range(min(count, len(heads)), 0, -1):
        sure = left >= len(heads) or heads[0] == heads[-1]
        struck[heads.pop(0 if sure else dice.pick("victim", range(1, len(heads) + 1)) - 1)] += 1
    return struck


def harm(game: Game, attack: Attack, victims: Sequence[Unit]) -> None:
    heads = [unit.id for unit in victims for _ in range(unit.men)]
    blows = _blows(victims[0].rules, attack, len(heads))
    struck = draw(game.dice(attack.by, attack.at), heads, blows)
    for unit in victims:
        if struck[unit.id]:
            _strike_soldiers(game, attack, unit, struck[unit.id])
        else:
            losses.unharmed(game, unit, attack, "the blows fall on others", "machine.victims")
        # A stone or bolt tries the machine afterwards, with the building.
        wrecks = attack.might is None and attack.blow not in _SPARES_MACHINES
        if wrecks and unit.type.kind == "machine":
            _strike_machine(game, attack, unit)


def soldiers_expected_dead(known: Game, attack: Attack, unit: Unit) -> float:
    rules, defence = unit.rules, soldiers_defence(known, attack, unit)
    outcomes = distribution(lambda dice: kill_roll(rules, attack, defence, dice)[1])
    kills: Fraction = outcomes.get(True, Fraction())
    if attack.blow in _ON_EVERYONE or attack.blow == "shell":
        return float(kills * unit.type.men)
    if attack.blows:
        return float(kills * attack.blows)
    return float(kills) * (attack.strength / rules.crossing_direct_points_a_soldier)


def _blows(rules: Figures, attack: Attack, soldiers: int) -> int:
    if attack.he or attack.blow in _ON_EVERYONE:
        return soldiers
    if attack.blows or attack.blow == "shot":
        return attack.blows or 1
    return max(1, math.ceil(attack.strength / rules.crossing_direct_points_a_soldier))


def _strike_soldiers(game: Game, attack: Attack, unit: Unit, count: int) -> None:
    defence, dice, dead = soldiers_defence(game, attack, unit), game.dice(attack.by, unit.id), 0
    for _ in range(count):
        rolled, killed = kill_roll(unit.rules, attack, defence, dice)
        outcome = "a soldier dies" if killed else "no effect"
        game.report(unit, rolled.needing(unit.rules, _NUMBER, unit.id, outcome, attack.by))
        dead += killed
    if dead:
        losses.lose_men(game, unit, dead, attack.clause, attack.by)


def _strike_machine(game: Game, attack: Attack, machine: Unit) -> None:
    if not machine.in_play:
        return
    defence = (Modifier(machine.type.defence, DEFENCE, "the machine's timbers"),)
    rolled, wrecked = kill_roll(machine.rules, attack, defence, game.dice(attack.by, machine.id))
    outcome = "wrecked" if wrecked else "no effect"
    game.report(machine, rolled.needing(machine.rules, _NUMBER, machine.id, outcome, attack.by))
    if wrecked:
        losses.destroy(game, machine, attack.clause, attack.by)


def sangar_defence(rules: Figures) -> Modifiers:
    return (rules.modifier("crossing.works.sangar-defence", "sangar"),)


def batter(game: Game, attack: Attack) -> None:
    """After the men, a stone or bolt tries each machine, and the building or sangar."""
    if not attack.batters:
        return
    at, rules = attack.at, game.units[attack.by].rules
    for unit in game.units_at(at):
        if unit.type.kind == "machine":
            _strike_machine(game, attack, unit)
    terrain = game.board.terrain[at]
    if terrain.building:
        defence = (rules.modifier(f"{DEFENCE}.building.{terrain.building}", "stonework"),)
        if _knocks_down(game, attack, defence):
            ground.change_terrain(game, {at: ground.in_ruins(terrain)}, KILL)
    if works.kind_at(game, at) == "sangar" and _knocks_down(game, attack, sangar_defence(rules)):
        works.destroy_sangar(game, at, "crossing.works", attack.by)


def _knocks_down(game: Game, attack: Attack, defence: Modifiers) -> bool:
    rules = game.units[attack.by].rules
    rolled, falls = kill_roll(rules, attack, defence, game.dice(attack.by, attack.at))
    outcome = "it falls" if falls else "it stands"
    event = rolled.needing(rules, _NUMBER, "", outcome, attack.by)
    game.emit(replace(event, at=attack.at), seeing.witnesses(game, attack.at))
    return falls
