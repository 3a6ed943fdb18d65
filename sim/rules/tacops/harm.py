"""How a tacops unit takes any attack."""

import math

from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared import ground, losses
from sim.rules.shared.rolls import roll
from sim.rules.tacops import armour, heat, scars


def harm(game: Game, attack: Attack, unit: Unit) -> None:
    if unit.type.men:
        _harm_infantry(game, attack, unit)
    elif attack.blow in ("inferno", "flames"):
        heat.scorch(game, attack, unit)
    elif attack.blow == "flechette":
        _flechette(game, attack, unit)
    else:
        _batter(game, attack, unit)


def groups(game: Game, attack: Attack, unit: Unit) -> list[int]:
    """The damage, a hit at a time, less what a building stops."""
    whole, rest = divmod(int(attack.strength), attack.group)
    sheltered = not unit.elevation and attack.blow not in ("mine", "melee")
    indoors = sheltered and unit.at and ground.underfoot(game, unit).building
    stopped = scars.absorbed(game, unit.at) if indoors else 0
    return [points - stopped for points in [attack.group] * whole + [rest] if points > stopped]


def _batter(game: Game, attack: Attack, unit: Unit) -> None:
    hits = groups(game, attack, unit)
    if not hits:
        losses.unharmed(game, unit, attack, "no damage gets through")
    for points in hits:
        if unit.in_play:
            armour.hit(game, attack, unit, points)
    if attack.blow == "mine" and unit.type.kind == "vehicle":
        mine = unit.rules.modifier("ordnance.fascam.motive", "mine")
        armour.motive_roll(game, unit, "front", attack.by, counted(mine))


def _flechette(game: Game, attack: Attack, unit: Unit) -> None:
    if unit.type.kind == "vehicle" and unit.type.gait in ("wheeled", "hover"):
        armour.motive_roll(game, unit, "front", attack.by)
    else:
        losses.unharmed(game, unit, attack, "flechettes do nothing to armour")


def _harm_infantry(game: Game, attack: Attack, unit: Unit) -> None:
    if men := troopers_lost(game, attack, unit):
        losses.lose_men(game, unit, men, attack.clause, attack.by)
    else:
        losses.unharmed(game, unit, attack, "no trooper is hit")


def in_the_open(game: Game, attack: Attack, unit: Unit) -> bool:
    if unit.elevation or not unit.at:
        return True
    terrain = ground.underfoot(game, unit)
    if attack.ignores_works:
        return not terrain.building
    dug_in = unit.inside and unit.rules.crossing_cover_shelters_infantry
    return not (dug_in or ground.shelters_infantry(terrain))


def troopers_lost(game: Game, attack: Attack, unit: Unit) -> int:
    rules, blow = unit.rules, attack.blow
    if blow == "flames":
        return unit.men
    if blow == "inferno":
        return rules.ordnance_inferno_troopers
    if blow in ("mine", "melee"):
        return int(attack.strength)
    exposed = in_the_open(game, attack, unit)
    if blow in ("blast", "flechette", "charge"):
        times = rules.blast_units_infantry * (rules.blast_units_in_the_open if exposed else 1)
        return int(sum(groups(game, attack, unit)) * times)
    men = _under_direct_fire(game, attack, unit)
    building = ground.underfoot(game, unit).building
    if building and building != "wall" and not unit.elevation:
        percent: int = rules[f"tacops.infantry.building-percent.{building}"]
        return math.ceil(men * percent / 100)
    return int(men * (rules.tacops_infantry_in_the_open if exposed else 1))


def _under_direct_fire(game: Game, attack: Attack, unit: Unit) -> int:
    if attack.blow in ("small-arms", "overrun"):
        return int(attack.strength)
    if attack.blow == "burst":
        rolled = roll(game.dice(attack.by, unit.id), "burst", count=attack.burst)
        rolled.tell(game, unit, "tacops.infantry", f"{rolled.final} troopers", by=attack.by)
        return rolled.final
    key = "missile-points-a-trooper" if attack.blow in ("missiles", "shell") else "points-a-trooper"
    points: int = unit.rules[f"tacops.infantry.{key}"]
    return math.ceil(attack.strength / points)
