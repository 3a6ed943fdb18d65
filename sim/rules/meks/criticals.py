"""Critical hits on a Mek's slots, and the loss of a whole location (meks.critical)."""

from typing import Final

from sim.model.events import CriticalHit, UnitHarmed
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.meks import bins, condition
from sim.rules.meks.body import SheetBody, body_of, confide
from sim.rules.meks.records import Explosion
from sim.rules.shared import losses
from sim.rules.shared.rolls import roll
from sim.rules.tacops.armour import TRANSFER

CLAUSE: Final = "meks.critical"
INWARD: Final = TRANSFER
_SYSTEMS: Final = ("engine", "gyro", "sensors", "life-support", "cockpit")
_LEG_PARTS: Final = ("hip", "upper-leg", "lower-leg", "foot")


def hits_rolled(game: Game, mek: Unit, location: str, by: str) -> int:
    """How many slots a critical roll strikes. One that blows the location off strikes none."""
    rolled, steps = roll(game.dice(by, mek.id), "critical"), mek.rules.meks_critical_hits_on
    hits = condition.reached(rolled.final, steps)
    blown_off = hits == len(steps) and not location.endswith("torso")
    outcome = ("no effect", "one hit", "two hits", "three hits")[hits]
    event = rolled.event(mek.id, CLAUSE, "blown off" if blown_off else outcome, steps[0], by)
    confide(game, mek, event)
    if blown_off:
        lose(game, mek, location, CLAUSE, by)
    return 0 if blown_off else hits


def _open_slots(body: SheetBody, location: str) -> list[int]:
    sheet, hit = body.sheet, body.slots_hit
    return [
        number
        for number, slot in enumerate(sheet.slots.get(location, ()), 1)
        if sheet.hittable(slot) and f"{location} {number}" not in hit
    ]


def hit_a_slot(game: Game, mek: Unit, location: str, by: str) -> Explosion | None:
    body = body_of(mek)
    slots = _open_slots(body, location)
    while not slots:
        if location in body.struck or location not in INWARD:
            return None
        location = INWARD[location]
        slots = _open_slots(body, location)
    body.struck |= {location}
    number = game.dice(by, mek.id).pick("slot", slots)
    slot = body.sheet.slots[location][number - 1]
    explosion = None
    if isinstance(slot, int) and slot not in body.broken and (points := bins.explosive(body, slot)):
        explosion = Explosion(body.sheet.items[slot].name, location, points)
    ruin_slot(game, mek, location, number, CLAUSE, by)
    if isinstance(slot, str):
        _unbalance(mek, body, slot)
    return explosion


def ruin_slot(game: Game, mek: Unit, location: str, number: int, clause: str, by: str) -> None:
    body = body_of(mek)
    slot = body.sheet.slots[location][number - 1]
    if isinstance(slot, int):
        name = body.sheet.items[slot].name
        confide(game, mek, CriticalHit(mek.id, clause, location, name, number, slot, by))
    else:
        confide(game, mek, CriticalHit(mek.id, clause, location, slot, number, None, by))
    _mark(game, mek, location, number, clause)
    _take_stock(game, mek, by)


def _mark(game: Game, mek: Unit, location: str, number: int, clause: str) -> None:
    body = body_of(mek)
    slot = body.sheet.slots[location][number - 1]
    body.slots_hit |= {f"{location} {number}"}
    if isinstance(slot, int):
        body.broken |= {slot}
        bins.empty(game, mek, slot, clause)
    else:
        body.parts = body.parts.changed(slot if slot in _SYSTEMS else f"{location} {slot}", 1)


def _take_stock(game: Game, mek: Unit, by: str) -> None:
    body = body_of(mek)
    if body.hits("cockpit") or body.hits("engine") >= mek.rules.meks_systems_engine_hits:
        losses.destroy(game, mek, condition.CLAUSE, by)
    else:
        condition.refresh(game, mek, condition.CLAUSE)


def _unbalance(mek: Unit, body: SheetBody, part: str) -> None:
    """The damage itself is among the lasting modifiers, so the roll adds nothing for it."""
    if part == "gyro" and body.gyro_hits() > 1:
        body.falling = "its gyro is destroyed"
    elif part == "gyro" and not body.gyro_hits():
        body.rolls += (mek.rules.modifier("meks.systems.heavy-duty-gyro", "gyro just hit"),)
    elif part == "gyro" or part in _LEG_PARTS:
        body.rolls += (Modifier(0, condition.CLAUSE, f"{part.replace('-', ' ')} hit"),)


def lose(game: Game, mek: Unit, location: str, clause: str, by: str) -> None:
    """A location is gone, with its armour and all that it holds. A side torso takes its arm."""
    for plate in (location, f"{location}-rear"):
        armour, structure = mek.tacops.armour.get(plate, 0), mek.tacops.structure.get(plate, 0)
        if armour:
            mek.tacops.armour = mek.tacops.armour.changed(plate, -armour)
        if structure:
            mek.tacops.structure = mek.tacops.structure.changed(plate, -structure)
        if (gone := armour + structure) and mek.in_play:
            left = losses.armour_left(mek)
            game.report(mek, UnitHarmed(mek.id, CLAUSE, by, gone, plate, (), 0, left, 0, 0))
    disable(game, mek, location, clause, by)
    if location in ("left-torso", "right-torso"):
        lose(game, mek, location.replace("torso", "arm"), clause, by)


def disable(game: Game, mek: Unit, location: str, clause: str, by: str) -> None:
    """All that a location holds stops working, and nothing in it explodes."""
    body = body_of(mek)
    if location in body.lost or not mek.in_play:
        return
    body.lost |= {location}
    if location not in INWARD:
        losses.destroy(game, mek, clause, by)
        return
    body.pods = tuple([where for where in body.pods if where != location])
    for number in _open_slots(body, location):
        _mark(game, mek, location, number, clause)
    if location in body.loadout.legs:
        body.falling = "it has lost a leg"
    _take_stock(game, mek, by)
