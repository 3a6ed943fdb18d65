"""What befalls a unit with a record sheet, in words: where each hit struck, and what broke."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from sim.model import events as ev
from sim.model.sheet import Sheet
from sim.report.phrases import aimed_at, aside, if_any, listed, possessive
from sim.report.words import several, spaced

LOST = "meks.critical"  # cited for what goes with a lost location, and so was not itself struck
_QUAD_LEGS = {
    "left-arm": "front left leg", "right-arm": "front right leg",
    "left-leg": "rear left leg", "right-leg": "rear right leg",
}  # fmt: skip
_ACTUATORS = ("upper-arm", "lower-arm", "hand", "upper-leg", "lower-leg", "foot")
_SOURCES = {
    "meks.explosion": "the explosion", "meks.fall": "the fall", "meks.crash": "the crash",
    "meks.skid": "the skid", "meks.sideslip": "the sideslip", "meks.dfa": "the landing",
    "meks.piloting": "the building", "meks.damage": "earlier fighting",
}  # fmt: skip
_BLOWS = {
    "punch": "throws a punch at", "kick": "aims a kick at", "push": "tries to push",
    "charge": "charges", "death from above": "drops on",
}  # fmt: skip
_IN_A_VEHICLE = {
    "ammunition": "ammunition is hit",
    "co-pilot": "co-pilot is hit",
    "commander": "commander is hit",
    "crew-killed": "crew is killed",
    "crew-stunned": "crew is stunned",
    "driver": "driver is hit",
    "engine": "engine is knocked out",
    "flight-stabiliser": "flight stabiliser is hit",
    "fuel": "fuel tank goes up",
    "pilot": "pilot is hit",
    "rotor": "rotor is damaged",
    "rotor-off": "rotor is shot away",
    "sensors": "sensors are hit",
    "turret-jam": "turret jams",
    "turret-lock": "turret is locked for good",
    "turret-off": "turret is blown off",
}
_DEATHS = {
    "meks.crash": "it crashes",
    "meks.displacement": "it is forced where it cannot go",
    "meks.explosion": "it blows up",
    "meks.systems": "its engine or cockpit is wrecked",
    "meks.vehicle-critical": "a critical hit",
    "meks.warrior": "its warrior is dead",
    "meks.water": "it floods",
}
_WRECKED = {"engine": "its engine is wrecked", "cockpit": "its cockpit is wrecked"}


def place_name(sheet: Sheet | None, location: str) -> str:
    """As on the paper sheet, where a quad has no arms."""
    if sheet and sheet.layout == "quad" and location in _QUAD_LEGS:
        return _QUAD_LEGS[location]
    return location.replace("-", " ")


def part_name(part: str) -> str:
    """Of a Mek's own part, such as `upper-leg`."""
    return part.replace("-", " ") + " actuator" * (part in _ACTUATORS)


def _where(sheet: Sheet | None, plate: str) -> str:
    if plate.endswith("-rear"):
        return f"rear {place_name(sheet, plate.removesuffix('-rear'))}"
    return place_name(sheet, plate) + " side" * (plate in ("left", "right"))


def losses(taken: Sequence[ev.UnitHarmed]) -> list[str]:
    """The locations that these hits leave with no structure."""
    gone = (hit.location.removesuffix("-rear") for hit in taken if hit.structure_there == 0)
    return list(dict.fromkeys(gone))


def hits(
    taken: Sequence[ev.UnitHarmed], sheet: Sheet | None = None, told: Collection[str] = ()
) -> str:
    """One attack's damage. It is empty if it only clears away locations `told` of as lost."""
    struck = [hit for hit in taken if hit.clause != LOST]
    lost = [_where(sheet, location) for location in losses(taken) if location not in told]
    deeds = [_struck(struck, sheet)] if struck else []
    deeds += [f"loses its {listed(lost)}"] * bool(lost)
    return f"{taken[-1].unit} {', and '.join(deeds)}" * bool(deeds)


def _struck(taken: Sequence[ev.UnitHarmed], sheet: Sheet | None) -> str:
    points, last = Counter[str](), {hit.location: hit for hit in taken}
    for hit in taken:
        points[hit.location] += hit.points
    source = taken[-1].by
    if not source or taken[-1].clause == "meks.explosion":
        source = _SOURCES.get(taken[-1].clause, "")
    damage = f"takes {points.total()} damage"
    if len(points) == 1:
        where = _where(sheet, taken[-1].location)
        return f"{damage} to the {where}{if_any('from', source)}{_left(taken[-1])}"
    each = (f"{_where(sheet, at)} {total}{_left(last[at])}" for at, total in points.items())
    return f"{damage}{if_any('from', source)}: {', '.join(each)}"


def _left(hit: ev.UnitHarmed) -> str:
    if not hit.structure_there:
        return ""
    if hit.armour_there and hit.clause != "meks.explosion":
        return aside(f"{hit.armour_there} armour left")
    return aside("no armour" * (not hit.armour_there), f"{hit.structure_there} structure left")


def critical(e: ev.CriticalHit, sheet: Sheet | None = None) -> str:
    where = _where(sheet, e.location)
    if e.slot or e.item is not None:
        part = part_name(e.part) if e.item is None else e.part
        slot = aside(f"slot {e.slot}" * bool(e.slot))
        return f"{e.unit} takes a critical hit on the {part} in its {where}{slot}"
    harm = _IN_A_VEHICLE.get(e.part, f"{where} {spaced(e.part)} is hit")
    return f"{possessive(e.unit)} {harm}"


def death(e: ev.UnitDestroyed, sheet: Sheet | None, last_hit: str, last_part: str) -> str:
    """`last_part` is the latest critical hit that the reader has heard of."""
    if e.clause == "meks.systems" and last_hit.startswith(("left-torso", "right-torso")):
        return _WRECKED["engine"]  # a cockpit is in the head
    if e.clause == "meks.systems" and last_part in _WRECKED:
        return _WRECKED[last_part]
    if e.clause == "meks.vehicle-critical" and last_part in ("crew-killed", "fuel", "turret-off"):
        return f"its {_IN_A_VEHICLE[last_part]}"
    if e.clause in ("meks.damage", LOST) and last_hit:
        fate = "blown off" if e.clause == LOST else "shot through"
        return f"its {_where(sheet, last_hit.removesuffix('-rear'))} is {fate}"
    return _DEATHS.get(e.clause, "")


def blow(e: ev.ShotFired) -> str:
    verb = _BLOWS.get(e.weapon, f"swings its {e.weapon} at")
    return f"{e.unit} {verb}{aimed_at(e.target, e.at).removeprefix(' at')}"


def wounded(e: ev.WarriorHit) -> str:
    return f"{possessive(e.unit)} warrior is wounded ({several(e.wounds, 'hit')} in all)"


def heat(e: ev.HeatChanged) -> str:
    if e.gained == e.shed:
        return f"{possessive(e.unit)} heat stands at {e.heat}"
    way = "rises" if e.gained > e.shed else "falls"
    return f"{possessive(e.unit)} heat {way} to {e.heat} (it gains {e.gained} and sheds {e.shed})"


def speed(e: ev.SpeedChanged, sheet: Sheet | None = None) -> str:
    if sheet and e.clause == "meks.motive":  # in a story, the roll has just said so
        return ""
    if not e.speed:
        return f"{e.unit} has no movement points left"
    pace = "cruising" if sheet and not sheet.is_mek else "walking"
    return f"{e.unit} has {several(e.speed, f'{pace} MP', f'{pace} MP')} now"


def jam(e: ev.JamChanged) -> str:
    if e.jammed:
        return f"{possessive(e.unit)} {e.name} jams"
    return f"{e.unit} clears the jam in its {e.name}"


def flooded(e: ev.LocationFlooded, sheet: Sheet | None = None) -> str:
    return f"{possessive(e.unit)} {_where(sheet, e.location)} floods, and nothing in it works"


def ammunition(e: ev.AmmoChanged) -> str:
    left = listed([str(shots) for _, shots in e.shots])
    return f"{e.unit} has {left or 'no'} shots left in the {'bins' if e.shots[1:] else 'bin'} used"


def emptied(e: ev.AmmoChanged, sheet: Sheet | None) -> str:
    """A story does not count shots. It tells only of a bin that fire has emptied."""
    if sheet is None or e.clause not in ("tacops.ammunition", "meks.artillery"):
        return ""
    bins = listed(list(_empty_bins(e, sheet)))
    return f"{e.unit} uses the last of {bins}" * bool(bins)


def _empty_bins(e: ev.AmmoChanged, sheet: Sheet) -> Iterator[str]:
    items = dict(enumerate(sheet.items))
    for index, shots in e.shots:
        if not shots and (item := items.get(index)):
            yield f"the {item.name} in its {_where(sheet, item.location)}"
