"""What a unit can still do, given its damage, its heat and its crew (meks.systems)."""

from typing import Final

from sim.board.terrain import wading_depth
from sim.model.events import SpeedChanged
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.meks.body import ARMS, Mount, SheetBody, body_of
from sim.rules.shared import ground, losses
from sim.rules.tacops import movement

CLAUSE: Final = "meks.systems"
_LEG_ACTUATORS: Final = ("upper-leg", "lower-leg", "foot")


def reached(value: int, steps: list[int]) -> int:
    """How many of the rising `steps` a value has reached."""
    count = 0
    for step in steps:
        if value < step:
            break
        count += 1
    return count


def per(tons: int, each: int) -> int:
    """A point for every so many tons, or part of that."""
    return -(-tons // each)


def is_prone(unit: Unit) -> bool:
    return "prone" in unit.status


def why_idle(unit: Unit) -> tuple[str, str] | None:
    """The clause and the reason by which it can do nothing at all."""
    if body_of(unit).out_since is not None:
        return "meks.warrior", f"{unit.id}'s warrior is unconscious"
    if "shut-down" in unit.status:
        return "meks.shutdown", f"{unit.id} is shut down"
    return None


def is_stunned(game: Game, unit: Unit) -> bool:
    return body_of(unit).stunned_until >= game.turn


def depth(game: Game, unit: Unit) -> int:
    """Of the water that a Mek stands in."""
    if unit.type.kind != "mek" or not unit.at:
        return 0
    return wading_depth(ground.underfoot(game, unit)) if game.board.terrain[unit.at].water else 0


def is_submerged(game: Game, unit: Unit) -> bool:
    return depth(game, unit) >= (1 if is_prone(unit) else 2)


def is_under_water(game: Game, unit: Unit, location: str) -> bool:
    if not depth(game, unit):
        return False
    return is_submerged(game, unit) or location in body_of(unit).loadout.legs


def tsm_is_hot(unit: Unit) -> bool:
    has_tsm = "tsm" in body_of(unit).loadout.families
    return has_tsm and unit.tacops.heat >= unit.rules.meks_tsm_heat


def leg_hits(body: SheetBody, leg: str) -> int:
    """Actuators hit, the hip apart."""
    return sum([body.hits(f"{leg} {part}") for part in _LEG_ACTUATORS])


def hips_hit(body: SheetBody) -> int:
    return sum([body.hits(f"{leg} hip") for leg in body.loadout.legs if leg not in body.lost])


def is_crippled(body: SheetBody) -> bool:
    """Whether it has lost so many legs that it can only drag itself along."""
    return body.legs_lost() > int(body.loadout.quad)


def _legs_allow(body: SheetBody) -> int:
    walk, quad = body.sheet.walk, body.loadout.quad
    if not body.parts:
        return walk
    if is_crippled(body):
        return int(body.legs_lost() == 1 + int(quad))
    hips = hips_hit(body)
    if hips >= len(body.loadout.legs):
        return 0
    walk -= body.legs_lost()
    for _ in range(hips):
        walk = (walk + 1) // 2
    for leg in body.loadout.legs:
        if leg not in body.lost and not body.hits(f"{leg} hip"):
            walk -= leg_hits(body, leg)
    return max(0, walk)


def _walking(unit: Unit, body: SheetBody) -> int:
    if not body.loadout.is_mek:
        return body.drive
    walk = _legs_allow(body)
    if not walk or not unit.tacops.heat:
        return walk
    if tsm_is_hot(unit) and not is_crippled(body):
        walk += unit.rules.meks_tsm_walk
    return max(0, walk - reached(unit.tacops.heat, unit.rules.meks_heat_slowing))


def refresh(game: Game, unit: Unit, clause: str) -> None:
    """Bring what can be seen of a unit into line with what has happened inside it."""
    body = body_of(unit)
    idle = why_idle(unit) is not None
    suites = [body.sheet.items[index].gear for index in body.working("ecm")]
    powered = "shut-down" not in unit.status
    reach = max([gear.reach for gear in suites if gear], default=0) if powered else 0
    body.stealthy = body.sheet.stealth and reach > 0
    body.ecm = 0 if body.stealthy else reach
    if (speed := _walking(unit, body)) != unit.speed:
        unit.speed = speed
        game.report(unit, SpeedChanged(unit.id, clause, speed))
    if idle or not (body.loadout.is_mek or body.drive or unit.elevation):
        losses.set_status(game, unit, clause, gain=["immobile"])
    elif body.loadout.is_mek and "immobile" in unit.status:
        losses.set_status(game, unit, clause, lose=["immobile"])
    game.show(unit)


def running(game: Game, unit: Unit, bonus: int = 0) -> int:
    """Its running or flanking MP, without MASC."""
    body = body_of(unit)
    if is_crippled(body) or is_stunned(game, unit) or body.hits("flight-stabiliser"):
        return unit.speed + bonus
    return movement.allowance(unit, bonus)


def allowance(unit: Unit) -> int:
    """The most that it could spend on the ground, with MASC if it has that."""
    body = body_of(unit)
    if is_crippled(body):
        return unit.speed
    return 2 * unit.speed if body.working("masc") else movement.allowance(unit)


def jumping(game: Game, unit: Unit) -> int:
    """Each jet that is lost, or under water, costs a hex."""
    body = body_of(unit)
    if not body.sheet.jump or is_prone(unit) or not unit.at:
        return 0
    terrain = game.board.terrain[unit.at]
    if not (body.broken or terrain.water or terrain.deck):
        return body.sheet.jump
    if is_submerged(game, unit) or ground.is_beneath(game, unit):
        return 0
    jump, families = body.sheet.jump, body.loadout.families
    for index in families.get("jump-jet", []) + families.get("improved-jump-jet", []):
        wet = is_under_water(game, unit, body.sheet.items[index].location)
        jump -= int(wet or not body.works(index))
    return max(0, jump)


def piloting_terms(unit: Unit) -> Modifiers:
    """Its skill, and all that lasts."""
    body, rules = body_of(unit), unit.rules
    terms: Modifiers = (Modifier(unit.spec.piloting, "meks.piloting", "piloting"),)
    if body.sheet.small_cockpit:
        terms += (rules.modifier("meks.piloting.small-cockpit", "small cockpit"),)
    if body.loadout.quad and not body.legs_lost():
        terms += (rules.modifier("meks.piloting.four-legs", "four legs"),)
    if not body.parts:
        return terms
    if body.loadout.is_mek:
        return terms + _gyro_terms(unit, body) + _leg_terms(unit, body)
    for step, value in enumerate(rules.meks_motive_piloting, 1):
        if body.hits(f"motive {step}"):
            terms += (Modifier(value, "meks.motive", "motive damage"),)
    return terms + _vehicle_terms(unit, body, "meks.vehicle-critical.piloting")


def _gyro_terms(unit: Unit, body: SheetBody) -> Modifiers:
    if body.gyro_hits() > 1:
        return (unit.rules.modifier("meks.fall.no-gyro", "gyro destroyed"),)
    if body.gyro_hits():
        return (unit.rules.modifier("meks.systems.gyro", "gyro hit"),)
    if body.hits("gyro"):
        return (unit.rules.modifier("meks.systems.heavy-duty-gyro", "gyro hit"),)
    return ()


def _leg_terms(unit: Unit, body: SheetBody) -> Modifiers:
    rules = unit.rules
    terms: Modifiers = ()
    if is_crippled(body):
        terms += (rules.modifier("meks.systems.lost-leg", "leg lost"),)
    for leg in body.loadout.legs:
        if leg in body.lost:
            continue
        if body.hits(f"{leg} hip"):
            terms += (rules.modifier("meks.systems.hip", "hip hit"),)
        elif hits := leg_hits(body, leg):
            terms += (rules.modifier("meks.systems.leg", "leg actuator hit", hits),)
    return terms


def _vehicle_terms(unit: Unit, body: SheetBody, table: str) -> Modifiers:
    terms: Modifiers = ()
    for part, hits in body.parts.items():
        if f"{table}.{part}" in unit.rules:
            times = hits if part == "sensors" else 1
            terms += (unit.rules.modifier(f"{table}.{part}", f"{part} hit", times),)
    return terms


def firing_terms(unit: Unit) -> Modifiers:
    """What its damage adds to every shot."""
    body = body_of(unit)
    if not body.parts:
        return ()
    if not body.loadout.is_mek:
        return _vehicle_terms(unit, body, "meks.vehicle-critical.to-hit")
    if body.hits("sensors"):
        return (unit.rules.modifier("meks.systems.sensors", "sensors hit"),)
    return ()


def mount_terms(unit: Unit, mount: Mount) -> Modifiers:
    """What the damage around one weapon adds."""
    body, rules = body_of(unit), unit.rules
    if not body.parts:
        return ()
    if not body.loadout.is_mek:
        if not body.hits(f"{mount.location} stabiliser") or unit.pace == "still":
            return ()
        moved = int(rules["tacops.to-hit.walked" if unit.pace == "walked" else "tacops.to-hit.ran"])
        return (Modifier(moved, "meks.vehicle-critical", "stabiliser hit"),)
    arm = mount.location if mount.location in ARMS else mount.also
    if body.hits(f"{arm} shoulder"):
        return (rules.modifier("meks.systems.shoulder", "shoulder hit"),)
    hits = body.hits(f"{arm} upper-arm") + body.hits(f"{arm} lower-arm")
    return counted(rules.modifier("meks.systems.arm", "arm actuator hit", hits)) if hits else ()


def why_silent(game: Game, unit: Unit) -> tuple[str, str] | None:
    """The clause and the reason by which it cannot fire at all."""
    body = body_of(unit)
    if idle := why_idle(unit):
        return idle
    if body.ram:
        clause = "meks.dfa" if body.ram.from_above else "meks.charge"
        return clause, f"{unit.id} is running down {body.ram.target}, and fires nothing"
    if body.loadout.is_mek:
        if body.hits("sensors") > 1:
            return CLAUSE, f"{unit.id}'s sensors are destroyed"
        if is_prone(unit) and not body.lost.isdisjoint(ARMS):
            return "meks.prone", f"{unit.id} is prone, and needs both arms to fire"
    elif is_stunned(game, unit):
        return "meks.vehicle-critical", f"{unit.id}'s crew is stunned"
    elif body.parts and body.hits("sensors") >= unit.rules.meks_vehicle_critical_sensor_hits:
        return "meks.vehicle-critical", f"{unit.id}'s sensors are destroyed"
    return None
