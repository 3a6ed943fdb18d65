"""A gun's or a tank's shot: to hit, the critical hit and the underbelly."""

import math
from typing import Final, Literal

from msgspec.structs import replace

from sim.board.hexes import Hex, distance, heading, step
from sim.board.sight import Sight
from sim.errors import Refusal
from sim.model.dice import Dice
from sim.model.events import ShotFired
from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.terms import band, counted
from sim.model.unit import Unit
from sim.model.unit_type import UnitType
from sim.rules.asl import cover, small_arms, tanks
from sim.rules.asl.fire_table import LOWEST_ROLL
from sim.rules.shared import ground, losses, placing, seeing, strength, works
from sim.rules.shared.aiming import off_the_bow
from sim.rules.shared.rolls import Roll, roll

CLAUSE: Final = "asl.gun-to-hit"
_FLUKE: Final = 3  # where nothing could hit, half of all lowest rolls still do
Outcome = Literal["miss", "hit", "critical hit"]


def is_vehicle(unit: Unit | None) -> bool:
    return unit is not None and not unit.type.holds_works


def number_to_hit(rules: Figures, gun: UnitType, away: int, vehicle: bool) -> int:
    row = ("vehicle" if vehicle else "infantry") + ("-red" if gun.red else "")
    number: int = rules[f"{CLAUSE}.{row}"][band(away, rules.asl_gun_to_hit_ranges)]
    stretches = (away - 1) // rules.asl_gun_to_hit_long_shot
    if stretches <= 0:
        return number
    number += rules[f"{CLAUSE}.barrel.{gun.barrel}"]
    if gun.barrel == "very-long" and stretches > 1:
        number += rules.asl_gun_to_hit_very_long_far
    tiny, small = rules.asl_gun_to_hit_small_bores
    return int(number - stretches * (gun.calibre <= small) - (gun.calibre <= tiny))


def aim(
    game: Game, gun: Unit, men: Unit, at: Hex, target: Unit | None, ammo: str | None, moving: bool
) -> Shot:
    if gun.status & {"jammed", "disarmed"}:
        raise Refusal(CLAUSE, f"{gun.id}'s gun is out of action")
    vehicle = is_vehicle(target)
    ammo = ammo or ("he" if gun.type.he and not vehicle else "ap")
    if ammo not in ("he", "ap") or (ammo == "he" and not gun.type.he):
        raise Refusal("asl.guns", f"{gun.id} fires no {ammo} round")
    away = distance(gun.at, at)
    sight, belly = _sight(game, gun, at, target)
    modifiers = (
        *_firer(gun, men, at, _laid_toward(gun, at, target), belly),
        *(_target(game, gun, target, away, sight, moving) if target else ()),
        *seeing.hindrances(sight),
    )
    return Shot(
        unit=gun.id,
        side=gun.side,
        turn=game.turn,
        manner="ordnance",
        weapon=f"{gun.type.calibre} mm gun",
        ammo=ammo,
        origin=gun.at,
        at=at,
        target=target.id if target else None,
        range=away,
        modifiers=modifiers,
        number=number_to_hit(gun.rules, gun.type, away, vehicle),
        belly=belly,
    )


def _sight(game: Game, gun: Unit, at: Hex, target: Unit | None) -> tuple[Sight, bool]:
    if target is None or target.belly is None or not _faces_belly(game, gun, target):
        return seeing.line_of_fire(game, gun, at, target.top if target else None, CLAUSE), False
    sight = sight_of_belly(game, gun, target)
    if sight is None:
        reason = f"{gun.id} cannot see the corner at which {target.id} mounts the sangar"
        raise Refusal("sangar.underbelly", reason)
    return sight, True


def sight_of_belly(game: Game, gun: Unit, tank: Unit) -> Sight | None:
    """It is traced to the corner, which may be in sight when the middle of the hex is not."""
    if tank.belly is None or not _faces_belly(game, gun, tank):
        return None
    if gun.at == tank.at:
        return game.board.look(gun.at, gun.at, 1, 1)
    sight = game.board.look_at_corner(gun.at, tank.at, tank.belly, gun.top, 1)
    return None if sight.blocked or distance(gun.at, tank.at) + sight.smoke > gun.reach else sight


def _faces_belly(game: Game, gun: Unit, tank: Unit) -> bool:
    rules = gun.rules
    return bool(
        works.kind_at(game, tank.at) == "sangar"
        and distance(gun.at, tank.at) <= rules.sangar_underbelly_hexes
        and ground.standing_level(game, gun) <= ground.standing_level(game, tank)
        and abs(off_the_bow(tank, gun.at)) <= rules.sangar_underbelly_arc
    )


def _laid_toward(gun: Unit, at: Hex, target: Unit | None) -> Hex:
    """A gun that is being overrun turns to the side by which the tank came in."""
    if target is None or target.belly is None or at != gun.at:
        return at
    return step(at, (target.facing + 3) % 6) or at


def _firer(gun: Unit, men: Unit, at: Hex, toward: Hex, belly: bool) -> Modifiers:
    rules, tank = gun.rules, gun.type.kind == "tank"

    def when(applies: object, name: str, reason: str) -> Modifier | None:
        return rules.modifier(f"{CLAUSE}.{name}", reason) if applies else None

    turns = math.ceil((abs(off_the_bow(gun, toward)) - 30) / 60)
    traverse = f"{CLAUSE}.traverse.{gun.type.traverse}"
    shots = (
        min(gun.asl.acquired[1], rules.asl_gun_to_hit_most_acquired)
        if gun.asl.acquired and gun.asl.acquired[0] == at
        else 0
    )
    return counted(
        rules.quote(traverse, rules[traverse] + turns - 1, "traversing") if turns > 0 else None,
        when(tank and gun.pace != "still", "tank-moved", "tank moved"),
        when(tank and "exposed" not in gun.status, "buttoned-up", "buttoned up"),
        when("pinned" in men.status, "pinned", "pinned"),
        when(at == gun.at and not belly, "same-hex", "same hex"),
        when(not tank and men.type.kind != "crew", "not-a-crew", "not a gun crew"),
        rules.modifier(f"{CLAUSE}.acquired", "target acquired", shots),
        tanks.shaken(gun),
    )


def _target(
    game: Game, gun: Unit, target: Unit, away: int, sight: Sight, moving: bool
) -> Modifiers:
    rules, close = gun.rules, f"{CLAUSE}.close"
    under_way = is_vehicle(target) and target.hexes_moved > 0
    point_blank = 1 <= away <= len(rules[close]) and not under_way and not gun.hexes_moved
    size = (cover.gun_of(game, target) or target).type.silhouette
    return counted(
        rules.modifier(f"{CLAUSE}.moving-target", "moving vehicle") if under_way else None,
        rules.quote(close, rules[close][away - 1], "point-blank range") if point_blank else None,
        rules.modifier(f"{CLAUSE}.silhouette.{size}", f"{size} target"),
        *cover.exposure(game, gun, target, sight, moving),
    )


def outcome(number: int, rolled: Roll, vehicle: bool, dice: Dice) -> Outcome:
    """Pure: odds run the same step."""
    hits, lowest = rolled.final <= number, rolled.original == LOWEST_ROLL
    well_placed = (lowest and rolled.final < number) if vehicle else rolled.final * 2 < number
    if hits and well_placed:
        return "critical hit"
    if not lowest:
        return "hit" if hits else "miss"
    (die,) = dice.roll("critical", 1)
    if die == 1 or (hits and not vehicle and die * 2 <= number):
        return "critical hit"
    return "hit" if hits or die <= _FLUKE else "miss"


def tem_against(game: Game, shot: Shot, target: Unit | None) -> Modifiers:
    """Read on resolving. An empty sangar is as hard to hit as a held one."""
    if target is not None:
        return cover.tem(game, target, "direct", shot.origin) + cover.hazard(target)
    in_sangar = works.kind_at(game, shot.at) == "sangar"
    return counted(game.rules.modifier("sangar.cover.direct", "sangar") if in_sangar else None)


def resolve(game: Game, shot: Shot) -> list[Attack]:
    gun = game.units[shot.unit]
    game.emit(
        ShotFired(gun.id, shot.manner, f"{shot.weapon} ({shot.ammo.upper()})", shot.at, shot.target)
    )
    target = game.units.get(shot.target or "")
    _traverse(game, gun, shot.at, _laid_toward(gun, shot.at, target))
    vehicle = is_vehicle(target)
    if target and not target.in_play:
        target = None
        if vehicle:
            return []
    dice = game.dice(gun.id, shot.target or shot.at)
    rolled = roll(dice, "to-hit", (*shot.modifiers, *tem_against(game, shot, target)))
    result = outcome(shot.number, rolled, vehicle, dice)
    event = rolled.event(gun.id, CLAUSE, result, shot.number)
    event.at, event.target = shot.at, shot.target
    game.emit(event)
    if rolled.original >= gun.rules.asl_gun_to_hit_jam_on:
        losses.set_status(game, gun, CLAUSE, gain=["jammed"])
    if target and vehicle:
        victims = [] if result == "miss" else [target]
    else:
        victims = _struck(game, shot, rolled, target, result)
    if result == "miss" and not victims:
        return []
    return [
        replace(attack_of(gun, shot, rolled, result, vehicle), victims=tuple(u.id for u in victims))
    ]


def _traverse(game: Game, gun: Unit, at: Hex, toward: Hex) -> None:
    gun.asl.acquired = (
        at,
        gun.asl.acquired[1] + 1 if gun.asl.acquired and gun.asl.acquired[0] == at else 1,
    )
    if gun.type.kind == "gun" and gun.in_play and abs(off_the_bow(gun, toward)) > 30:
        gun.facing = heading(gun.at, toward)
        placing.relocate(game, gun, gun.at, CLAUSE)


def _struck(
    game: Game, shot: Shot, rolled: Roll, target: Unit | None, result: Outcome
) -> list[Unit]:
    """The one roll strikes everyone on foot in the hex whose own cover it beats."""

    def is_hit(unit: Unit) -> bool:
        if unit is target:
            return result != "miss"
        return (
            rolled.modified((*shot.modifiers, *tem_against(game, shot, unit))).final <= shot.number
        )

    return [u for u in small_arms.in_the_beaten_zone(game, shot) if not is_vehicle(u) and is_hit(u)]


def attack_of(gun: Unit, shot: Shot, rolled: Roll, result: Outcome, vehicle: bool) -> Attack:
    rules, calibre, he = gun.rules, gun.type.calibre, shot.ammo == "he"
    if he:
        points = strength.firepower_of_calibre(rules, calibre)
    elif vehicle:
        points = max(1, gun.type.kill - rules.crossing_direct_kill_over_points)
    else:
        small = calibre < rules.asl_gun_to_hit_small_shot_under
        points = rules[f"{CLAUSE}.{'small-shot' if small else 'solid-shot'}"]
    return Attack(
        by=gun.id,
        side=gun.side,
        clause=CLAUSE,
        blow="shell" if he else "shot",
        at=shot.at,
        strength=points,
        origin=shot.origin,
        modifiers=_punch(rules, calibre, shot.range) if vehicle and not he else (),
        group=max(1, points),
        he=he,
        calibre=calibre,
        critical=result == "critical hit",
        cover_counted=True,
        kill=0 if he else gun.type.kill,
        turret=rolled.dice[0] < rolled.dice[1],
        belly=shot.belly,
    )


def _punch(rules: Figures, calibre: int, away: int) -> Modifiers:
    """What the range adds to a solid shot's kill number."""
    weight = "heavy" if calibre >= rules.asl_to_kill_heavy_calibre else "light"
    if away <= rules[f"asl.to-kill.{weight}-close-hexes"]:
        return counted(rules.modifier("asl.to-kill.close", "close range"))
    key = "asl.to-kill.far-hexes"
    return counted(rules.quote(key, -band(away, rules.asl_to_kill_far_hexes), "long range"))
