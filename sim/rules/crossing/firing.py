"""Any unit's fire order: aimed by its own system, then declared, resolved or landed."""

from sim.board.hexes import distance
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Decision, Fire
from sim.model.shots import Attack, Shot
from sim.model.unit import Unit
from sim.rules.asl import demolition, guns, radio, readiness, small_arms
from sim.rules.asl import fire as asl
from sim.rules.crossing.delivery import deliver
from sim.rules.mace import bands, flight, machines
from sim.rules.shared import seeing
from sim.rules.tacops import artillery, impact, ordnance, weapons


def aim(game: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
    """The shots that an order means, with their numbers to hit; or a refusal."""
    if unit.done:
        raise Refusal("point-blank.who", f"{unit.id} does nothing more after its point-blank shot")
    if "melee" in unit.status:
        raise Refusal("asl.melee", f"{unit.id} is locked in melee")
    if decision.kind in ("targeting", "point-blank") or _means_artillery(unit, order):
        return [artillery.aim(game, unit, order, decision)]
    if unit.type.system == "asl":
        return asl.aim(game, unit, order, decision)
    if unit.type.system == "tacops":
        return weapons.aim(game, unit, order)
    if unit.fired:
        raise Refusal("turn.simultaneous", f"{unit.id} has already shot this turn")
    return [(machines.aim if unit.type.kind == "machine" else bands.aim)(game, unit, order)]


def _means_artillery(unit: Unit, order: Fire) -> bool:
    """A gun that also has direct weapons uses them when the order names just a target."""
    piece = unit.piece
    if piece is None or order.weapon not in (None, piece):
        return False
    only_a_target = order.target and not (order.ammo or order.mode or order.weapon)
    return not (only_a_target and weapons.armament(unit))


def declare(game: Game, shots: list[Shot], at_once: bool) -> None:
    """Spend the ammunition now. The shots wait for the rest of the fire phase, or do not."""
    unit = game.units[shots[0].unit]
    for shot in shots:
        if unit.type.system == "asl":
            asl.commit(game, unit, shot)
        elif shot.manner in _ARTILLERY:
            artillery.commit(unit, shot)
        else:
            ordnance.spend(unit, shot.weapon)
            unit.fired = unit.has_fired = True
    if not at_once:
        game.declare(tuple(shots))
        return
    for shot in shots:
        resolve(game, shot)


def resolve_declared(game: Game) -> None:
    shots, game.declared = game.declared, ()
    for known in game.knowledge.values():
        known.declared = ()
    for shot in shots:
        resolve(game, shot)


def resolve(game: Game, shot: Shot) -> None:
    if shot.manner in _ARTILLERY:
        shot = artillery.loose(game, shot)
        if shot.manner != "indirect":
            land(game, shot)
    elif shot.manner == "machine":
        deliver(game, machines.resolve(game, shot))
    else:
        seeing.give_away(game, game.units[shot.unit])
        deliver(game, _DIRECT[shot.manner](game, shot))


def land(game: Game, shot: Shot) -> None:
    attacks: list[Attack]
    if shot.manner == "machine":
        attacks = machines.land(game, shot)
    else:
        attacks = (impact if shot.manner in _ARTILLERY else radio).land(game, shot)
    deliver(game, attacks)


_ARTILLERY = frozenset({"indirect", "short", "direct", "flak", "point-blank", "ada"})
_DIRECT = {
    "weapon": weapons.resolve,
    "tag": weapons.resolve,
    "small-arms": small_arms.resolve,
    "ordnance": guns.resolve,
    "placed": demolition.resolve,
    "thrown": demolition.resolve,
    "volley": bands.resolve,
}


def has_shell(unit: Unit) -> bool:
    piece = unit.piece
    if piece is None or unit.shelled:
        return False
    return any(map(unit.ammo.get, ordnance.rounds_of(unit.rules, piece)))


def longest_shot(unit: Unit) -> int:
    """How far its direct weapons carry, in hexes."""
    key = (longest_shot, unit.type_name, unit.spec.machine_gun, unit.status, unit.reach)
    hexes: int | None = unit.rules.memo.get(key)
    if hexes is None:
        hexes = unit.rules.memo[key] = _longest_shot(unit)
    return hexes


def _longest_shot(unit: Unit) -> int:
    if unit.type.system == "tacops":
        return max([weapon.ranges[-1] for weapon in weapons.armament(unit)], default=-1)
    if unit.type.system == "mace":
        return flight.reach(unit.rules, unit.type.range)
    return unit.reach if unit.type.calibre else small_arms.longest_range(unit)


def may_fire(game: Game, unit: Unit) -> bool:
    """Whether it is worth asking the unit in the fire phase. Only its side's knowledge is read."""
    if unit.done or unit.stage != "map" or not readiness.UNFIT.isdisjoint(unit.status):
        return False
    if has_shell(unit):
        return True
    if unit.fired or unit.abandoned:
        return False
    if unit.type.kind == "machine":
        return unit.pace == "still" and "jammed" not in unit.status
    if unit.charges:
        return True
    reach = longest_shot(unit)
    if game.knowledge[unit.side].spotted_within(unit.at, reach):
        return True
    # A gun may also shell a sangar that seems empty.
    return unit.type.calibre > 0 and any(distance(unit.at, at) <= reach for at in game.works)
