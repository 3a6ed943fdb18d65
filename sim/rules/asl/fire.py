"""From a fire order to the shots of an asl unit."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.errors import Refusal
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Decision, Fire
from sim.model.ruleset import ShotRule
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.asl import demolition, expected, guns, readiness, small_arms
from sim.rules.shared import aiming, seeing, strength
from sim.rules.shared.forecasts import Aimed, at_least
from sim.rules.shared.rolls import Roll

_WEAPONS: Final = (None, "gun", "small-arms", demolition.WEAPON)
_A_HULL_HIT: Final = Roll("to-hit", (6, 1))


def aim(game: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
    men = readiness.check_may_fire(game, unit)
    if order.weapon not in _WEAPONS:
        raise Refusal("asl.firepower", f"{unit.id} has no weapon called {order.weapon}")
    mover = None
    if decision.kind == "defensive-fire":
        mover = aiming.enemy_in_sight(game, unit, decision.target)
        if order.at not in (None, mover.at) or order.target not in (None, mover.id):
            raise Refusal("asl.defensive-fire", f"defensive fire goes at the mover, {mover.id}")
        order = replace(order, target=mover.id)
    at = aiming.aim_hex(game, unit, order)
    if order.weapon == demolition.WEAPON:
        return [demolition.aim(game, unit, unit.at, at, "thrown")]
    shots = _aim_weapons(game, unit, men, order, at, mover)
    if mover is None:
        return shots
    return [replace(shot, victims=(mover.id,)) for shot in shots]


def _aim_weapons(
    game: Game, unit: Unit, men: Unit, order: Fire, at: Hex, mover: Unit | None
) -> list[Shot]:
    if not unit.type.calibre or order.weapon == "small-arms":
        if order.weapon == "gun" or order.ammo:
            raise Refusal("asl.guns", f"{unit.id} has no gun")
        return [small_arms.aim(game, unit, at, mover)]
    target = game.units[order.target] if order.target else aiming.first_enemy_at(game, unit, at)
    # A tank adds its machine guns wherever they can do something.
    soft = target is not None and (target.type.holds_works or "exposed" in target.status)
    with_bullets = (
        order.weapon is None
        and soft
        and small_arms.firepower_at(unit, distance(unit.at, at))[0] >= 1
    )
    shots = [small_arms.aim(game, unit, at, mover)] if with_bullets else []
    if shots and unit.status & {"jammed", "disarmed"}:
        return shots
    return [guns.aim(game, unit, men, at, target, order.ammo, mover is not None), *shots]


class _AslFire(ShotRule):
    def commit(self, game: Game, unit: Unit, shot: Shot) -> None:
        """A gun and its crew have one shot between them."""
        super().commit(game, unit, shot)
        if partner := unit.crew or unit.serves:
            game.units[partner].fired = True
        if shot.manner == "thrown":
            unit.asl.charges -= 1


class SmallArms(_AslFire):
    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        seeing.give_away(game, game.units[shot.unit])
        return small_arms.resolve(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        """Another system's units must first be found, by any result on the fire table."""
        attack, target = (
            small_arms.attack_of(known, shot),
            aiming.first_enemy_at(known, unit, shot.at),
        )
        if target is None or target.plays_by.has_morale:
            return Aimed(known, [(1.0, attack)])
        blank = expected.first_blank_row(unit.rules, strength.column(unit.rules, shot.strength))
        chance = 1 - at_least(blank - total(shot.modifiers))
        return Aimed(known, [(chance, replace(attack, modifiers=()))])


class Gunfire(_AslFire):
    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        seeing.give_away(game, game.units[shot.unit])
        return guns.resolve(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        target = known.units.get(shot.target or "")
        modifier = total(shot.modifiers) + total(guns.tem_against(known, shot, target))
        attack = guns.attack_of(unit, shot, _A_HULL_HIT, "hit", guns.is_vehicle(target))
        return Aimed(known, [(1 - at_least(shot.number - modifier + 1), attack)])


class Charge(_AslFire):
    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        seeing.give_away(game, game.units[shot.unit])
        return demolition.resolve(game, shot)

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        attack = demolition.attack_of(shot)
        if shot.manner == "placed":
            return Aimed(known, [(1.0, attack)])
        back = unit.rules.modifier(f"{demolition.CLAUSE}.thrower", "the thrower's own hex")
        return Aimed(
            known, [(1.0, attack), (1.0, replace(attack, at=shot.origin, modifiers=(back,)))]
        )
