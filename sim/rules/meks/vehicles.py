"""Critical hits and motive damage on vehicles and VTOLs (meks.vehicle-critical, meks.motive)."""

from typing import Final

from sim.model.events import CriticalHit, JamChanged
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.meks import bins, condition
from sim.rules.meks.body import SheetBody, body_of, confide
from sim.rules.meks.records import Explosion
from sim.rules.shared import losses
from sim.rules.shared.rolls import roll

CLAUSE: Final = "meks.vehicle-critical"
_FIRST_ROW: Final = 6
_BURN_FUEL: Final = ("ice", "fuel-cell")
_FATAL: Final = ("crew-killed", "turret-off", "fuel")
_OWNER_CHOOSES_ON: Final = 3


def critical_roll(
    game: Game, unit: Unit, location: str, by: str, modifiers: Modifiers = ()
) -> Explosion | None:
    body = body_of(unit)
    rolled = roll(game.dice(by, unit.id), "critical", modifiers)
    result = _result(unit, body, location, rolled.final) if rolled.final >= _FIRST_ROW else ""
    outcome = result.replace("-", " ") or "no effect"
    confide(game, unit, rolled.event(unit.id, CLAUSE, outcome, _FIRST_ROW, by))
    if not result:
        return None
    if result in ("weapon-jam", "weapon-lost"):
        return _hit_a_weapon(game, unit, location, result == "weapon-jam", by)
    confide(game, unit, CriticalHit(unit.id, CLAUSE, location, result, by=by))
    if result == "ammunition":
        return _ammunition(game, unit, location)
    _suffer(game, unit, location, result, by)
    return None


def _result(unit: Unit, body: SheetBody, location: str, rolled: int) -> str:
    """A result that cannot apply passes to the next, and from the last to the first."""
    column = "side" if location in ("left", "right") else location
    if body.sheet.layout == "vtol" and column not in ("turret", "rotor"):
        column = f"vtol-{column}"
    rows: list[str] = unit.rules[f"{CLAUSE}.{column}"]
    first = min(rolled - _FIRST_ROW, len(rows) - 1)
    for row in rows[first:] + rows[:first]:
        result = "engine" if row == "fuel" and body.sheet.engine not in _BURN_FUEL else row
        if _applies(unit, body, location, result):
            return result
    return ""


def _weapons_in(body: SheetBody, location: str) -> list[int]:
    mounts = body.loadout.mounts.values()
    return [one.index for one in mounts if one.location == location and body.works(one.index)]


def _applies(unit: Unit, body: SheetBody, location: str, result: str) -> bool:
    if result == "weapon-jam":
        return not body.jammed.issuperset(_weapons_in(body, location))
    if result == "weapon-lost":
        return bool(_weapons_in(body, location))
    if result == "stabiliser":
        armed = any(one.location == location for one in body.loadout.mounts.values())
        return armed and not body.hits(f"{location} stabiliser")
    if result == "sensors":
        return body.hits("sensors") < unit.rules.meks_vehicle_critical_sensor_hits
    if result in ("turret-jam", "turret-lock"):
        return not body.hits("turret-lock")
    if result in ("engine", "flight-stabiliser"):
        return not body.hits(result)
    if result == "ammunition":
        return any(body.shots)
    return result != "cargo"  # nothing rides in a vehicle here


def _suffer(game: Game, unit: Unit, location: str, result: str, by: str) -> None:
    body = body_of(unit)
    again = body.hits(result) > 0
    if result in _FATAL or (again and result in ("pilot", "co-pilot")):
        losses.destroy(game, unit, CLAUSE, by)
        return
    if result in ("commander", "crew-stunned") or (again and result == "driver"):
        stun(game, unit, by)
    body.parts = body.parts.changed(f"{location} {result}" if result == "stabiliser" else result, 1)
    if result == "engine" or (again and result == "turret-jam"):
        body.parts = body.parts.changed("turret-lock", 1)
    if result == "turret-jam":
        body.jammed |= {-1}
    elif result == "pilot":
        body.rolls += (Modifier(0, CLAUSE, "pilot hit"),)
    elif result == "rotor":
        slow(game, unit, body.drive - 1, CLAUSE)
    elif result == "engine":
        slow(game, unit, 0, CLAUSE)
    elif result == "rotor-off":
        lose_rotor(game, unit, CLAUSE)


def stun(game: Game, unit: Unit, by: str) -> None:
    body = body_of(unit)
    if body.hits("driver") and body.hits("commander"):
        losses.destroy(game, unit, CLAUSE, by)
    else:
        body.stunned_until = max(body.stunned_until, game.turn) + 1


def slow(game: Game, unit: Unit, drive: int, clause: str) -> None:
    body_of(unit).drive = max(0, drive)
    condition.refresh(game, unit, clause)


def lose_rotor(game: Game, unit: Unit, clause: str) -> None:
    body_of(unit).falling = "its rotor is gone"
    slow(game, unit, 0, clause)


def _hit_a_weapon(game: Game, unit: Unit, location: str, jam: bool, by: str) -> Explosion | None:
    body, dice = body_of(unit), game.dice(by, unit.id)
    mounts, weapons = body.loadout.mounts, _weapons_in(body, location)
    if jam:
        free = [index for index in weapons if index not in body.jammed]
        index = free[dice.pick("slot", range(1, len(free) + 1)) - 1]
        body.jammed |= {index}
        confide(game, unit, JamChanged(unit.id, CLAUSE, mounts[index].name, index, True))
        return None
    # The owner gives up the weapon of least value, and the attacker takes that of most.
    weapons.sort(key=lambda one: mounts[one].weapon.value)
    owner_chooses = len(weapons) == 1 or dice.roll("weapon-choice", 1)[0] <= _OWNER_CHOOSES_ON
    index = weapons[0 if owner_chooses else -1]
    name, points = mounts[index].name, bins.explosive(body, index)
    body.broken |= {index}
    confide(game, unit, CriticalHit(unit.id, CLAUSE, location, name, 0, index, by))
    return Explosion(name, location, points) if points else None


def _ammunition(game: Game, unit: Unit, location: str) -> Explosion | None:
    body, points = body_of(unit), 0
    for index in body.loadout.families.get("ammo", []):
        points += bins.explosive(body, index)
        bins.empty(game, unit, index, CLAUSE)
    return Explosion("ammunition", location, points) if points else None


def motive_roll(game: Game, unit: Unit, struck: str, by: str, extra: Modifiers = ()) -> None:
    body = body_of(unit)
    if not unit.in_play or not body.drive or body.sheet.layout != "vehicle":
        return
    rules, motive = unit.rules, body.sheet.motive or "tracked"
    side = "side" if struck in ("left", "right") else struck
    modifiers = counted(
        rules.modifier(f"tacops.motive.type.{motive}", motive),
        rules.modifier(f"tacops.motive.from.{side}", f"from the {side}"),
        *extra,
    )
    rolled = roll(game.dice(by, unit.id), "motive", modifiers)
    step, drive = condition.reached(rolled.final, rules.meks_motive_damaged_on), body.drive
    if rolled.final >= rules.tacops_motive_immobile_on:
        drive = 0
    elif rolled.final >= rules.tacops_motive_halved_on:
        drive = (drive + 1) // 2
    elif rolled.final >= rules.tacops_motive_slowed_on:
        drive = max(0, drive - rules.tacops_motive_slowing)
    outcome = f"{drive} MP left" if drive < body.drive else "harder to drive" * bool(step)
    rolled.tell(
        game, unit, "meks.motive", outcome or "no effect", rules.meks_motive_damaged_on[0], by
    )
    if step:
        body.parts = body.parts.changed(f"motive {step}", 1)
        slow(game, unit, drive, "meks.motive")
