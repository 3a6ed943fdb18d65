"""Bands of soldiers: they move, shoot, and fight hand to hand. All house rules."""

import math
from collections.abc import Iterable, Sequence
from typing import Final

from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.events import ShotFired
from sim.model.figures import Modifier
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Fire, Move
from sim.model.records import Moving
from sim.model.ruleset import ShotRule
from sim.model.shots import Attack, Blow, Shot
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.mace import machines
from sim.rules.shared import aiming, paths, seeing, strength
from sim.rules.shared.forecasts import Aimed
from sim.rules.shared.rolls import roll

VOLLEY: Final = "mace.volley"
MELEE: Final = "mace.melee"


def plan(game: Game, unit: Unit, order: Move) -> Moving:
    walk = paths.Walk(game, unit, "mace.movement")
    paths.march(walk, order.path, order.inside)
    over = walk.afford(unit.speed, len(order.path) == 1 and not order.inside)
    return Moving(order, tuple(walk.steps), bonus=over, careful=len(order.path) <= 1)


def aim(game: Game, band: Unit, order: Fire) -> Shot:
    if not band.type.range:
        raise Refusal(VOLLEY, f"{band.id} has nothing to shoot with")
    target = aiming.target_unit(game, band, order)
    if target.airborne:
        raise Refusal("crossing.direct", f"{band.id} cannot shoot at anything in the air")
    hexes = machines.check_range(band, target.at, VOLLEY)
    sight = seeing.line_of_fire(game, band, target.at, target.top, VOLLEY)
    skill = band.type.shooting if band.spec.skill is None else band.spec.skill
    modifiers = counted(
        Modifier(skill, VOLLEY, "shooting"),
        band.rules.modifier(f"{VOLLEY}.moved", "moved") if band.pace != "still" else None,
        *(Modifier(-term.value, term.clause, term.reason) for term in seeing.hindrances(sight)),
    )
    return Shot(
        unit=band.id,
        side=band.side,
        turn=game.turn,
        manner="volley",
        weapon="bows",
        origin=band.at,
        at=target.at,
        target=target.id,
        range=hexes,
        modifiers=modifiers,
        strength=band.men,
    )


class Volley(ShotRule):
    def harder(self) -> int:
        return -1

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        return _resolve(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        rules, target = unit.rules, known.units[shot.target or ""]
        chance = (11 + total(shot.modifiers) - rules.mace_volley_hit_on) / 10
        attack = _attack(unit, unit.men, unit.type.might, "small-arms", VOLLEY, [target])
        # Rounded down, as what is sure to be done.
        points = (
            strength.points(rules, unit.type.might) * unit.men // rules.crossing_direct_full_band
        )
        return Aimed(
            known, [(max(0.0, min(1.0, chance)), replace(attack, strength=max(1, points)))]
        )


def _resolve(game: Game, shot: Shot) -> list[Attack]:
    band, target = game.units[shot.unit], game.units[shot.target or ""]
    seeing.give_away(game, band)
    game.emit(ShotFired(band.id, shot.manner, shot.weapon, shot.at, target.id))
    rolled = roll(game.dice(band.id, target.id), "volley", shot.modifiers, count=1, sides=10)
    key = f"{VOLLEY}.hit-on"
    hit = rolled.final >= band.rules[key]
    game.emit(rolled.needing(band.rules, key, band.id, "hit" if hit else "miss"))
    if not hit:
        return []
    return [_attack(band, int(shot.strength), band.type.might, "small-arms", VOLLEY, [target])]


def strike(fighters: Sequence[Unit], foes: Sequence[Unit]) -> list[Attack]:
    return [_attack(unit, unit.men, unit.type.blade, "melee", MELEE, foes) for unit in fighters]


def _attack(
    band: Unit, men: int, might: int, blow: Blow, clause: str, foes: Sequence[Unit]
) -> Attack:
    """To another system, a full band is worth its weapon's points, and a thinned one less."""
    rules = band.rules
    points = strength.points(rules, might) * men / rules.crossing_direct_full_band
    return Attack(
        by=band.id,
        side=band.side,
        clause=clause,
        blow=blow,
        at=foes[0].at,
        strength=math.ceil(points),
        origin=band.at,
        victims=tuple(foe.id for foe in foes),
        group=rules.crossing_direct_burst,
        might=might,
        blows=math.ceil(men / rules[f"{clause}.soldiers-a-roll"]),
    )
