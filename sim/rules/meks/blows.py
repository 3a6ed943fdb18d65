"""Rolling for a physical attack, and handing on its damage."""

from sim.model.events import ShotFired, ToHitRolled
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.sheet_records import Locating
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.meks import displacing, hits, vehicles
from sim.rules.meks.body import has_sheet
from sim.rules.meks.condition import per
from sim.rules.shared import aiming, gaits, seeing


def modified(known: Game, unit: Unit, target: Unit, name: str, terms: Modifiers) -> Modifiers:
    """With what the ruleset's hooks add. To them, a blow is a shot at one hex."""
    shot = Shot(
        unit=unit.id,
        side=unit.side,
        turn=known.turn,
        manner="physical",
        weapon=name,
        origin=unit.at,
        at=target.at,
        target=target.id,
        range=1,
        modifiers=terms,
    )
    return aiming.modified(known, unit, shot).modifiers


def connects(
    game: Game, unit: Unit, target: Unit, name: str, clause: str, terms: Modifiers
) -> bool:
    seeing.give_away(game, unit)
    seeing.reveal(game, target)
    game.emit(ShotFired(unit.id, "physical", name, target.at, target.id))
    dice, number = game.dice(unit.id, target.id).roll("to-hit"), total(terms)
    hit = sum(dice) >= number
    game.emit(ToHitRolled(unit.id, clause, name, number, terms, dice, hit, target.at, target.id))
    return hit


def attack_of(
    unit: Unit, target: Unit, points: int, clause: str, locating: Locating | None, whole: bool
) -> Attack:
    """Infantry loses a trooper for each few points, unless it takes the `whole` of them."""
    troopers = hits.is_troopers(target)
    if troopers and not whole:
        points = max(1, points // unit.rules.meks_infantry_points_a_blow)
    one_hit = locating is not None and locating.together
    return Attack(
        by=unit.id,
        side=unit.side,
        clause=clause,
        blow="melee" if troopers else "shot",
        at=target.at,
        strength=points,
        origin=unit.at,
        victims=(target.id,),
        group=max(1, points) if one_hit else unit.rules.meks_damage_group,
        locating=locating,
    )


def land(
    game: Game,
    unit: Unit,
    target: Unit,
    points: int,
    clause: str,
    locating: Locating | None = None,
    whole: bool = False,
) -> None:
    if points > 0:
        game.ruleset.deliver(game, [attack_of(unit, target, points, clause, locating, whole)])


def charge_points(unit: Unit, hexes: int) -> int:
    return per(gaits.weight(unit.rules, unit.type) * hexes, unit.rules.meks_charge_tons_a_point)


def collide(game: Game, unit: Unit, target: Unit, clause: str) -> None:
    """Each harms the other, and each may lose its footing or its drive (meks.charge)."""
    sides = (aiming.aspect(unit, target.at), aiming.aspect(target, unit.at))
    land(game, unit, target, charge_points(unit, unit.hexes_moved), clause)
    land(game, target, unit, charge_points(target, 1), clause)
    for one, other, side in ((unit, target, sides[0]), (target, unit, sides[1])):
        displacing.unbalance(one, one.rules.modifier("meks.charge.piloting", "collision"))
        if has_sheet(one):
            vehicles.motive_roll(game, one, side, other.id)
