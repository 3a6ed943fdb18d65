"""Where a hit strikes, and what it does to armour and structure (meks.damage)."""

from typing import Final

from sim.model.dice import Faces
from sim.model.events import LocationFlooded, Remarked, UnitHarmed, UnitUnharmed
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.meks import bins, condition, criticals, vehicles, warrior
from sim.rules.meks.body import ARMS, LEGS, body_of
from sim.rules.meks.criticals import INWARD
from sim.rules.meks.records import Explosion, Source, Spot
from sim.rules.shared import losses
from sim.rules.shared.rolls import roll

CLAUSE: Final = "meks.damage"
EXPLOSION: Final = "meks.explosion"
WATER: Final = "meks.water"
_TWO_DICE: Final = [first + second for first in range(1, 7) for second in range(1, 7)]


def in_groups(points: int, group: int) -> list[int]:
    whole, rest = divmod(points, group)
    return [group] * whole + [rest] * bool(rest)


def batter(game: Game, unit: Unit, points: int, source: Source) -> None:
    """Damage that falls in the usual groups, each located by itself."""
    for group in in_groups(points, unit.rules.meks_damage_group):
        hit(game, unit, group, source)


def hit(game: Game, unit: Unit, points: int, source: Source) -> None:
    if unit.in_play:
        hit_at(game, unit, points, source, locate(game, unit, source))


def locate(game: Game, unit: Unit, source: Source) -> Spot:
    loadout, side, dice = body_of(unit).loadout, source.side, game.dice(source.by, unit.id)
    if loadout.is_mek and source.table in ("punch", "kick", "mine"):
        return _locate_on_a_die(game, unit, source)
    if source.table == "mine":
        return Spot("front")
    if loadout.is_mek:
        table = "mek-front" if side == "rear" else f"mek-{side}"
    else:
        table = f"{loadout.sheet.layout}-{'side' if side in ('left', 'right') else side}"
    rows: list[str] = unit.rules[f"tacops.hit-location.{table}"]
    if source.table == "hull":  # a hit on the rotor is rolled again
        hull = [number for number in _TWO_DICE if not rows[number - 2].startswith("rotor")]
        number = dice.pick("hit-location", hull or _TWO_DICE)
        faces: Faces = (min(6, number - 1), max(1, number - 6))
    else:
        faces = dice.roll("hit-location")
    location, _, mark = rows[faces[0] + faces[1] - 2].partition(" ")
    return Spot(location if location in unit.tacops.structure else side, faces, mark)


def _locate_on_a_die(game: Game, mek: Unit, source: Source) -> Spot:
    side, dice = source.side, game.dice(source.by, mek.id)
    if source.table == "punch":
        faces = dice.roll("limb-location", 1)
        rows: list[str] = mek.rules[f"meks.damage.punch-{'front' if side == 'rear' else side}"]
        return Spot(rows[faces[0] - 1], faces)
    left, right = ARMS if body_of(mek).loadout.quad and side == "front" else LEGS
    if source.table == "kick" and side in ("left", "right"):
        return Spot(left if side == "left" else right)
    faces = dice.roll("mine-leg" if source.table == "mine" else "limb-location", 1)
    return Spot(right if faces[0] <= mek.rules.ordnance_fascam_right_leg else left, faces)


def first_intact(unit: Unit, location: str) -> str:
    while not unit.tacops.structure[location] and location in INWARD:
        location = INWARD[location]
    return location


def hit_at(game: Game, unit: Unit, points: int, source: Source, spot: Spot) -> None:
    body = body_of(unit)
    if not body.loadout.is_mek:
        _on_vehicle(game, unit, points, source, spot)
    elif source.legs_covered and spot.location in body.loadout.legs:
        reason = "the shot strikes the cover"
        game.mention(unit, UnitUnharmed(unit.id, "tacops.hit-location", reason, source.by))
    else:
        body.taken += points
        _on_mek(game, unit, points, source, spot)
        if spot.location == "head":
            warrior.wound(game, unit, 1, warrior.CLAUSE, source.by)


def _absorb(
    game: Game, unit: Unit, plate: str, points: int, source: Source, dice: Faces, armoured: bool
) -> tuple[int, int]:
    """Armour, then structure. Gives the points that are left over, and those on the structure."""
    location = plate.removesuffix("-rear")
    armour, structure = unit.tacops.armour.get(plate, 0), unit.tacops.structure[location]
    on_armour = min(points, armour) if armoured else 0
    on_structure = min(points - on_armour, structure)
    if on_armour:
        unit.tacops.armour = unit.tacops.armour.changed(plate, -on_armour)
    if on_structure:
        unit.tacops.structure = unit.tacops.structure.changed(location, -on_structure)
    taken, left = on_armour + on_structure, losses.armour_left(unit)
    event = UnitHarmed(unit.id, source.clause, source.by, taken, plate, dice, 0, left)
    event.armour_there, event.structure_there = armour - on_armour, structure - on_structure
    game.report(unit, event)
    return points - taken, on_structure


def _on_mek(game: Game, mek: Unit, points: int, source: Source, spot: Spot) -> None:
    location, dice, rolls = spot.location, spot.dice, int(spot.mark == "c")
    while points and mek.in_play:
        if mek.tacops.structure[location]:
            behind = source.side == "rear" and location.endswith("torso")
            plate = f"{location}-rear" if behind else location
            points, inside = _absorb(game, mek, plate, points, source, dice, True)
            _after_damage(game, mek, location, rolls + int(inside > 0), CLAUSE, source.by)
            if mek.tacops.structure[location] and condition.is_under_water(game, mek, location):
                _spring_a_leak(game, mek, plate, source.by)
            dice, rolls = (), 0
        if location not in INWARD:
            return
        location = INWARD[location]


def _after_damage(game: Game, mek: Unit, location: str, rolls: int, clause: str, by: str) -> None:
    """Ammunition can still go up in a location that the same hit destroys."""
    if not mek.tacops.structure[location] and not _holds_explosives(mek, location):
        rolls = 0
    for _ in range(rolls):
        if mek.in_play and location not in body_of(mek).lost:
            critical_hits(game, mek, location, criticals.hits_rolled(game, mek, location, by), by)
    if not mek.tacops.structure[location]:
        criticals.lose(game, mek, location, clause, by)


def _holds_explosives(mek: Unit, location: str) -> bool:
    body = body_of(mek)
    items = [slot for slot in body.sheet.slots.get(location, ()) if isinstance(slot, int)]
    return any(index not in body.broken and bins.explosive(body, index) for index in items)


def critical_hits(game: Game, mek: Unit, location: str, hits: int, by: str) -> None:
    for _ in range(hits):
        if mek.in_play and (explosion := criticals.hit_a_slot(game, mek, location, by)):
            explode(game, mek, explosion, by)


def explode(game: Game, unit: Unit, explosion: Explosion, by: str) -> None:
    body, source = body_of(unit), Source(by, EXPLOSION, "front")
    location, points = explosion.location, explosion.points
    where = location.replace("-", " ")
    text = f"the {explosion.what} in its {where} explodes for {points}"
    game.mention(unit, Remarked(EXPLOSION, text, unit.id))
    if not body.loadout.is_mek:
        _explode_in_vehicle(game, unit, explosion, source)
        return
    body.taken += points
    while points and unit.in_play:
        if unit.tacops.structure[location]:
            points, _ = _absorb(game, unit, location, points, source, (), False)
            _after_damage(game, unit, location, 1, EXPLOSION, by)
        if location in body.sheet.case or location not in INWARD:
            break
        location = INWARD[location]
    warrior.wound(game, unit, unit.rules.meks_explosion_wounds, EXPLOSION, by)


def _explode_in_vehicle(game: Game, unit: Unit, explosion: Explosion, source: Source) -> None:
    vented = bool(body_of(unit).sheet.case) and explosion.what == "ammunition"
    if not vented:
        _absorb(game, unit, explosion.location, explosion.points, source, (), False)
        if not unit.tacops.structure[explosion.location]:
            losses.destroy(game, unit, EXPLOSION, source.by)
        return
    if points := min(explosion.points, unit.tacops.armour.get("rear", 0)):
        _absorb(game, unit, "rear", points, source, (), True)
    vehicles.stun(game, unit, source.by)


def _on_vehicle(game: Game, unit: Unit, points: int, source: Source, spot: Spot) -> None:
    rules, location, by = unit.rules, spot.location, source.by
    if location == "rotor":
        points = condition.per(points, rules.tacops_damage_points_a_rotor_hit)
    _, inside = _absorb(game, unit, location, points, source, spot.dice, True)
    if not unit.tacops.structure[location]:
        losses.destroy(game, unit, CLAUSE, by)
        return
    if location == "rotor":
        drive = body_of(unit).drive - rules.tacops_damage_rotor_slowing
        vehicles.slow(game, unit, drive, CLAUSE)
    if spot.mark == "m":
        vehicles.motive_roll(game, unit, source.side, by)
    for _ in range(int(spot.mark == "c") + int(inside > 0)):
        vehicle_critical(game, unit, location, by)


def vehicle_critical(
    game: Game, unit: Unit, location: str, by: str, modifiers: Modifiers = ()
) -> None:
    if unit.in_play and (explosion := vehicles.critical_roll(game, unit, location, by, modifiers)):
        explode(game, unit, explosion, by)


def _spring_a_leak(game: Game, mek: Unit, plate: str, by: str) -> None:
    location = plate.removesuffix("-rear")
    if not mek.in_play or location in body_of(mek).lost:
        return
    if mek.tacops.armour.get(plate, 0):
        rolled, number = roll(game.dice(by, mek.id), "breach"), mek.rules.meks_water_floods_on
        holds = rolled.final < number
        rolled.tell(game, mek, WATER, "the hull holds" if holds else "breached", number, by)
        if holds:
            return
    _flood(game, mek, location, by)


def _flood(game: Game, mek: Unit, location: str, by: str) -> None:
    game.mention(mek, LocationFlooded(mek.id, WATER, location))
    criticals.disable(game, mek, location, WATER, by)


def soak(game: Game, mek: Unit) -> None:
    """A Mek has gone into water, which gets in wherever the armour is gone."""
    for plate, armour in mek.tacops.armour.items():
        location = plate.removesuffix("-rear")
        bare = not armour and location not in body_of(mek).lost
        if bare and mek.in_play and condition.is_under_water(game, mek, location):
            _flood(game, mek, location, "")
