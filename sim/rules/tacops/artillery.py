"""From a fire order to a shell: which way of firing it means, and what firing costs the gun."""

from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Mode
from sim.model.shots import Manner, Shot
from sim.model.unit import Unit
from sim.rules.shared import aiming, seeing, shells
from sim.rules.tacops import boresight, counter_battery, direct, flak, indirect, ordnance


def aim(game: Game, gun: Unit, order: Fire, decision: Decision) -> Shot:
    weapon = gun.piece
    if weapon is None:
        raise Refusal("ordnance.table", f"{gun.id} has no artillery weapon")
    if gun.tacops.shelled:
        raise Refusal("turn.simultaneous", f"{gun.id} has already fired its {weapon} this turn")
    if gun.top < 1:
        raise Refusal("map.water", f"{gun.id} is under water")
    ammo = order.ammo or ordnance.standard_round(weapon)
    ordnance.pattern(gun.rules, weapon, ammo)
    ordnance.check_loaded(gun, ammo)
    if ammo == "vibrabomb" and order.setting <= 0:
        raise Refusal("ordnance.vibrabomb", "a vibrabomb needs a setting, in tons")
    if decision.kind == "fire" and order.target and order.target not in game.units:
        order = counter_battery.close_by(game, gun, order)
    mode = _mode(game, gun, order, decision)
    if mode != "indirect" and ordnance.is_cruise(weapon):
        raise Refusal("direct.no-cruise", f"a cruise missile makes no {mode} attack")
    if ammo == "ada" and mode != "flak":
        raise Refusal("ordnance.ada", "an air-defence Arrow is fired only at a unit in the air")
    manner: Manner = "ada" if ammo == "ada" else mode
    shot = Shot(
        unit=gun.id,
        side=gun.side,
        turn=game.turn,
        manner=manner,
        weapon=weapon,
        ammo=ammo,
        origin=game.board.edge_middle(gun.off_board.edge) if gun.off_board else gun.at,
        stance=gun.moves,
        setting=order.setting,
    )
    shot = _aim_in_manner(game, gun, shot, order, decision)
    if ammo in ordnance.GUIDED:  # it finds its own way, or none
        return replace(shot, modifiers=(), sure=f"ordnance.{ammo}")
    return shot


def _mode(game: Game, gun: Unit, order: Fire, decision: Decision) -> Mode:
    if decision.kind in ("targeting", "point-blank"):
        only: Mode = "indirect" if decision.kind == "targeting" else "point-blank"
        if order.mode not in (None, only):
            raise Refusal("turn.phases", f"{order.mode} fire belongs to the fire phase")
        return only
    if order.mode == "point-blank" or decision.kind != "fire":
        raise Refusal("point-blank.who", "a gun shoots at a mover only from ambush, point-blank")
    if gun.stage != "map":
        raise Refusal("turn.phases", "a gun off the map fires only in targeting")
    if order.mode:
        return "short" if order.mode == "indirect" else order.mode
    if order.target and aiming.enemy_in_sight(game, gun, order.target).airborne:
        return "flak"
    line = seeing.line_to(game, gun, aiming.aim_hex(game, gun, order))
    return "short" if line.blocked else "direct"


def _aim_in_manner(game: Game, gun: Unit, shot: Shot, order: Fire, decision: Decision) -> Shot:
    if shot.manner == "indirect":
        return _aim_mission(game, gun, shot, order)
    if shot.manner in ("flak", "ada"):
        if order.target is None:
            raise Refusal("flak.who", "flak is declared at a unit, not at a hex")
        flyer = aiming.enemy_in_sight(game, gun, order.target)
        return (flak.aim_ada if shot.manner == "ada" else flak.aim)(game, gun, shot, flyer)
    if shot.manner == "point-blank":
        mover = aiming.enemy_in_sight(game, gun, decision.target)
        at = aiming.aim_hex(game, gun, order) if order.at or order.target else mover.at
        return direct.aim_point_blank(gun, replace(shot, at=at), mover)
    shot = replace(shot, at=aiming.aim_hex(game, gun, order))
    return (direct.aim if shot.manner == "direct" else indirect.aim_short)(game, gun, shot)


def _aim_mission(game: Game, gun: Unit, shot: Shot, order: Fire) -> Shot:
    if order.target is None or order.target in game.units:
        at = aiming.aim_hex(game, gun, order)
    else:
        enemy = counter_battery.located(game, gun, order.target)
        at, shot = enemy.at, replace(shot, target=enemy.id)
        if enemy.off_board:
            if not ordnance.bursts(shot.ammo):
                raise Refusal("counter-battery.aim", f"{shot.ammo} is no use off the map")
            hexes = counter_battery.range_to(game, gun, enemy.off_board)
            return indirect.aim_long(game, gun, shot, hexes)
    return indirect.aim_long(game, gun, replace(shot, at=at), indirect.range_to(game, gun, at))


def commit(gun: Unit, shot: Shot) -> None:
    ordnance.spend(gun, shot.ammo)
    gun.tacops.shelled = gun.has_fired = True
    gun.done |= shot.manner == "point-blank"


def loose(game: Game, shot: Shot) -> Shot:
    """The shell leaves the barrel. Returns it with its spotters."""
    gun = game.units[shot.unit]
    if shot.manner in ("indirect", "short"):
        seeing.reveal(game, gun)
        if shot.at:
            shot = replace(shot, spotters=indirect.spotters(game, shot.side, shot.at))
    else:
        seeing.give_away(game, gun)
    boresight.on_firing(game, gun, shot)
    (shells.launch if shot.manner == "indirect" else shells.announce)(game, shot)
    return shot
