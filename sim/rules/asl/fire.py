"""From a fire order to the shots of an asl unit."""

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Decision, Fire
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.asl import demolition, guns, readiness, small_arms
from sim.rules.shared import aiming

_WEAPONS = (None, "gun", "small-arms", demolition.WEAPON)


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


def commit(game: Game, unit: Unit, shot: Shot) -> None:
    """A gun and its crew have one shot between them."""
    unit.fired = unit.has_fired = True
    if partner := unit.crew or unit.serves:
        game.units[partner].fired = True
    if shot.manner == "thrown":
        unit.charges -= 1
