"""Hit locations, armour and structure, and the critical and motive rolls that follow."""

import math
from typing import Final

from msgspec.structs import replace

from sim.model.dice import Faces
from sim.model.events import UnitHarmed
from sim.model.figures import Figures, Modifiers
from sim.model.game import Game
from sim.model.records import Tally
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.model.unit_type import UnitType
from sim.rules.shared import losses
from sim.rules.shared.aiming import Aspect, aspect
from sim.rules.shared.rolls import roll

CLAUSE: Final = "tacops.damage"
TRANSFER: Final = {
    "left-arm": "left-torso",
    "left-leg": "left-torso",
    "right-arm": "right-torso",
    "right-leg": "right-torso",
    "left-torso": "centre-torso",
    "right-torso": "centre-torso",
}


def structure(rules: Figures, unit_type: UnitType) -> dict[str, int]:
    if unit_type.kind != "mek":
        points = math.ceil(unit_type.tons / rules.tacops_damage_tons_a_point)
        return dict.fromkeys(unit_type.armour, max(1, points))
    centre, torso, arm, leg = rules[f"{CLAUSE}.structure.{unit_type.tons}"]
    limbs = {"torso": torso, "arm": arm, "leg": leg}
    pairs = {f"{side}-{limb}": n for side in ("left", "right") for limb, n in limbs.items()}
    return {"head": rules.tacops_damage_head, "centre-torso": centre, **pairs}


def hit(game: Game, attack: Attack, unit: Unit, points: int) -> None:
    """One group of damage."""
    struck = aspect(unit, attack.origin)
    if attack.belly and attack.turret:
        attack = replace(attack, clause="sangar.underbelly")
    location, mark, dice = _locate(game, attack, unit, struck)
    if attack.legs_covered and location.endswith("leg"):
        losses.unharmed(game, unit, attack, "the shot strikes the cover", "tacops.hit-location")
        return
    if location == "rotor":
        points = math.ceil(points / unit.rules.tacops_damage_points_a_rotor_hit)
        unit.speed = max(0, unit.speed - unit.rules.tacops_damage_rotor_slowing)
    breached = _wound(game, attack, unit, location, points, struck == "rear", dice)
    if location == "rotor" and not unit.speed and unit.elevation:
        losses.destroy(game, unit, CLAUSE, attack.by)
    if mark == "m" and unit.type.kind == "vehicle":
        motive_roll(game, unit, struck, attack.by)
    for _ in range((mark == "c") + breached):
        critical_roll(game, unit, attack.by)


def _locate(game: Game, attack: Attack, unit: Unit, struck: Aspect) -> tuple[str, str, Faces]:
    kind, dice = unit.type.kind, game.dice(attack.by, unit.id)
    if kind == "aircraft":
        return "airframe", "", ()
    if attack.blow == "mine":
        if kind != "mek":
            return "front", "", ()
        faces = dice.roll("mine-leg", 1)
        right = faces[0] <= unit.rules.ordnance_fascam_right_leg
        return "right-leg" if right else "left-leg", "", faces
    if attack.belly and attack.turret:
        plates = unit.tacops.armour
        return min((name for name in plates if name != "turret"), key=plates.__getitem__), "c", ()
    if kind == "mek":
        table = "mek-front" if struck == "rear" else f"mek-{struck}"
    else:
        side = "side" if struck in ("left", "right") else struck
        table = f"{'vtol' if kind == 'vtol' else 'vehicle'}-{side}"
    faces = dice.roll("hit-location")
    location, _, mark = unit.rules[f"tacops.hit-location.{table}"][sum(faces) - 2].partition(" ")
    return location if location in unit.tacops.structure else struck, mark, faces


def _wound(
    game: Game, attack: Attack, unit: Unit, location: str, points: int, rear: bool, dice: Faces
) -> bool:
    """Armour, then structure, then on inward. Says whether it ends in hurt structure."""
    while points and unit.in_play:
        plate = (
            f"{location}-rear" if rear and f"{location}-rear" in unit.tacops.armour else location
        )
        on_armour = min(points, unit.tacops.armour.get(plate, 0))
        on_structure = min(points - on_armour, unit.tacops.structure[location])
        if on_armour:
            unit.tacops.armour = unit.tacops.armour.changed(plate, -on_armour)
        if on_structure:
            unit.tacops.structure = unit.tacops.structure.changed(location, -on_structure)
        if taken := on_armour + on_structure:
            left = losses.armour_left(unit)
            harmed = UnitHarmed(unit.id, attack.clause, attack.by, taken, plate, dice, 0, left)
            game.report(unit, harmed)
            points, dice = points - taken, ()
        if unit.tacops.structure[location]:
            return on_structure > 0
        _lose_location(game, unit, location, attack.by)
        location = TRANSFER.get(location, location)
    return False


def _lose_location(game: Game, unit: Unit, location: str, by: str) -> None:
    if location not in TRANSFER:
        losses.destroy(game, unit, CLAUSE, by)
    elif location.endswith("leg"):
        _immobilise(game, unit, CLAUSE)
    elif location.endswith("torso"):
        for part in (location, f"{location}-rear", location.replace("torso", "arm")):
            _tear_off(game, unit, part, by)


def _tear_off(game: Game, unit: Unit, part: str, by: str) -> None:
    """A side torso takes with it its arm, and whatever armour is left on its other face."""
    if gone := unit.tacops.armour.get(part, 0) + unit.tacops.structure.get(part, 0):
        unit.tacops.armour = Tally({**unit.tacops.armour, part: 0})
        if part in unit.tacops.structure:
            unit.tacops.structure = Tally({**unit.tacops.structure, part: 0})
        left = losses.armour_left(unit)
        game.report(unit, UnitHarmed(unit.id, CLAUSE, by, gone, part, armour=left))


def _immobilise(game: Game, unit: Unit, clause: str) -> None:
    unit.speed = 0
    losses.set_status(game, unit, clause, gain=["immobile"])


def critical_roll(game: Game, unit: Unit, by: str, modifiers: Modifiers = ()) -> None:
    if not unit.in_play:
        return
    clause = "tacops.critical"
    rolled = roll(game.dice(by, unit.id), "critical", modifiers)
    damaged_on = unit.rules.tacops_critical_damaged_on
    destroyed = rolled.final >= unit.rules.tacops_critical_destroyed_on
    damaged = rolled.final >= damaged_on
    if damaged:
        unit.tacops.criticals += 1
        game.show(unit)
    outcome = "destroyed" if destroyed else "damaged" if damaged else "no effect"
    rolled.tell(game, unit, clause, outcome, damaged_on, by)
    if destroyed:
        losses.destroy(game, unit, clause, by)


def motive_roll(game: Game, unit: Unit, struck: Aspect, by: str, extra: Modifiers = ()) -> None:
    if not unit.in_play or "immobile" in unit.status:
        return
    clause, rules, motive = "tacops.motive", unit.rules, unit.type.motive or "tracked"
    side = "side" if struck in ("left", "right") else struck
    modifiers = counted(
        rules.modifier(f"{clause}.type.{motive}", motive),
        rules.modifier(f"{clause}.from.{side}", f"from the {side}"),
        *extra,
    )
    rolled = roll(game.dice(by, unit.id), "motive", modifiers)
    before = unit.speed
    if rolled.final >= rules.tacops_motive_immobile_on:
        unit.speed = 0
    elif rolled.final >= rules.tacops_motive_halved_on:
        unit.speed = math.ceil(before / 2)
    elif rolled.final >= rules.tacops_motive_slowed_on:
        unit.speed = max(0, before - rules.tacops_motive_slowing)
    outcome = "no effect" if unit.speed == before else f"{unit.speed} MP left"
    rolled.tell(game, unit, clause, outcome, rules.tacops_motive_slowed_on, by)
    game.show(unit)
    if before and not unit.speed:
        _immobilise(game, unit, clause)
