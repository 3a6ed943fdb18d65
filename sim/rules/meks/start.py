"""The damage, heat and ammunition with which a unit with a record sheet comes onto the field."""

from typing import Final

from sim.model.events import CriticalHit, HeatChanged, WarriorHit
from sim.model.game import Game
from sim.model.scenario import Start
from sim.model.unit import Unit
from sim.rules.meks import bins, condition, criticals, damage, piloting
from sim.rules.meks.body import SheetBody, body_of, confide
from sim.rules.meks.records import Source
from sim.rules.shared import losses

CLAUSE: Final = damage.CLAUSE


def arrive(game: Game, unit: Unit) -> None:
    """All is told in events, so that a log shows the sheet as it stands."""
    body, start = body_of(unit), unit.spec.state
    if unit.spec.ammo is not None:
        _stow_shells(game, unit, body)
    if start is not None:
        _load(game, unit, body, start)
        _wear(game, unit, body, start)
        _break(game, unit, body, start)
        _harm_vehicle(game, unit, body, start)
        if start.wounds:
            body.wounds = start.wounds
            confide(game, unit, WarriorHit(unit.id, "meks.warrior", start.wounds))
        if start.heat:
            game.report(unit, HeatChanged(unit.id, "meks.heat", start.heat))
        damage.batter(game, unit, start.damage, Source("", CLAUSE, "front"))
        if "immobile" in start.status and not body.loadout.is_mek:
            body.drive = 0
        if body.loadout.is_mek and body.falling and unit.stage == "map":
            piloting.set_prone(game, unit, True, CLAUSE)
        piloting.start_afresh(unit)
    if unit.in_play:
        condition.refresh(game, unit, CLAUSE)


def _stow_shells(game: Game, gun: Unit, body: SheetBody) -> None:
    """A load of its own fills the bins in order. What is over lies by the gun, and is safe."""
    rounds, shell_bins = sum(gun.ammo.values()), bins.shell_bins(body)
    for index in shell_bins:
        held = min(rounds, body.loadout.full[index])
        body.spend(index, body.shots[index] - held)
        rounds -= held
    bins.tell(game, gun, shell_bins, "meks.artillery")


def _load(game: Game, unit: Unit, body: SheetBody, start: Start) -> None:
    for place, shots in start.shots.items():
        index = body.sheet.in_slot(place)
        ammo = body.sheet.items[index].ammo if isinstance(index, int) else None
        if isinstance(index, int) and ammo:
            gone = body.shots[index] - shots
            body.spend(index, gone)
            bins.tell(game, unit, (index,), "tacops.ammunition")
            if index in bins.shell_bins(body) and unit.spec.ammo is None:
                unit.ammo = unit.ammo.changed(ammo.kind, -min(gone, unit.ammo.get(ammo.kind, 0)))


def _wear(game: Game, unit: Unit, body: SheetBody, start: Start) -> None:
    for location, left in start.structure.items():
        if not left and body.loadout.is_mek:
            criticals.lose(game, unit, location, CLAUSE, "")
        elif not left:
            losses.destroy(game, unit, CLAUSE, "")


def _harm_vehicle(game: Game, unit: Unit, body: SheetBody, start: Start) -> None:
    """Only what lasts: a commander's hit stuns nobody now."""
    for name in start.parts_hit:
        location, _, part = name.rpartition("-")
        if location not in body.sheet.structure or part != "stabiliser":
            location, part = "", name
        body.parts = body.parts.changed(f"{location} {part}".strip(), 1)
        confide(game, unit, CriticalHit(unit.id, "meks.vehicle-critical", location or "body", part))
    if start.cruise is not None:
        body.drive = start.cruise
    if "engine" in start.parts_hit:
        body.drive, body.parts = 0, body.parts.changed("turret-lock", 1)
    left = start.driving
    for step in (3, 2, 1):  # each result of the motive table counts once
        if left >= step:
            body.parts, left = body.parts.changed(f"motive {step}", 1), left - step


def _break(game: Game, unit: Unit, body: SheetBody, start: Start) -> None:
    for location, numbers in start.slots_hit.items():
        for number in numbers:
            slot = body.sheet.in_slot(f"{location} {number}")
            if not unit.in_play or not body.sheet.hittable(slot):
                continue
            if body.loadout.is_mek and f"{location} {number}" not in body.slots_hit:
                criticals.ruin_slot(game, unit, location, number, criticals.CLAUSE, "")
            elif isinstance(slot, int) and not body.loadout.is_mek:
                name, body.broken = body.sheet.items[slot].name, body.broken | {slot}
                confide(game, unit, CriticalHit(unit.id, criticals.CLAUSE, location, name, 0, slot))
                bins.empty(game, unit, slot, criticals.CLAUSE)
    if body.loadout.is_mek and body.gyro_hits() > 1:
        body.falling = "its gyro is destroyed"
