"""Whether a record sheet holds together, and whether a unit's starting damage fits its sheet.

Our readers make sound sheets, but a log or a scenario may hold one that was written by hand.
"""

from collections import Counter
from collections.abc import Iterator

from sim.formats import catalogue
from sim.formats.megamek.draft import MOST_DRIVING
from sim.formats.megamek.equipment import NATURES, WeaponForm
from sim.formats.megamek.mtf import SYSTEMS
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.model.scenario import Start
from sim.model.sheet import HULL, MEK_LOCATIONS, Item, Sheet, Weapon
from sim.model.unit_type import UnitType

MOST_WOUNDS = 5  # the sixth kills
_RACKS = (1, 2, 3, 4, 5, 6, 7, 9, 10, 12, 15, 20, 30, 40)  # the cluster table's columns, and 1
_IN_SALVOS = ("lbx", "hag", "lrm", "srm", "streak", "mrm", "rocket", "mml", "atm")
_ONLY_WITH_A_SHEET = ("structure", "slots_hit", "shots", "wounds", "damage")


def weapon_faults(weapon: Weapon) -> Iterator[tuple[str, str, str]]:
    """Each with its field, its cause and a fix."""
    if weapon.family not in NATURES:
        fix = words.suggestion(weapon.family, NATURES)
        yield "family", f"unknown family {words.shown(weapon.family)}", fix
    elif weapon.family == "artillery":
        if f"indirect.range.{weapon.piece}" not in catalogue.figures():
            yield "piece", "artillery must name its piece", "write one such as `piece: sniper`"
    elif not _are_ranges(weapon.ranges):
        yield "ranges", "a weapon has three ranges, in rising order", "write them as [3, 6, 9]"
    if weapon.underwater and not _are_ranges(weapon.underwater):
        yield "underwater", "these are three ranges, in rising order", "write them as [2, 4, 6]"
    if len(weapon.by_range) not in (0, 3):
        yield "by_range", "this is the damage at each of three ranges", "write it as [10, 8, 5]"
    if (weapon.rack or weapon.family in _IN_SALVOS) and weapon.rack not in _RACKS:
        fix = f"give one of {', '.join(map(str, _RACKS))}"
        yield "rack", f"the cluster table has no column for {weapon.rack}", fix
    rounds = weapon.rounds if isinstance(weapon, WeaponForm) else {}
    if not all(_are_ranges(load.ranges) for load in rounds.values()):
        yield "rounds", "each has three ranges, in rising order", "write them as [3, 6, 9]"


def _are_ranges(ranges: tuple[int, ...]) -> bool:
    return len(ranges) == 3 and 0 < ranges[0] <= ranges[1] <= ranges[2]


def check_sheet(unit_type: UnitType, sheet: Sheet, trail: Trail, faults: Faults) -> None:
    for cause in _sheet_faults(unit_type, sheet):
        faults.add((*trail, "sheet"), cause)


def _sheet_faults(unit_type: UnitType, sheet: Sheet) -> Iterator[str]:
    kind = "mek" if sheet.is_mek else sheet.layout
    if (unit_type.kind, unit_type.armour) != (kind, sheet.armour):
        yield "its kind and armour are not those of its type"
    if not sheet.tons or (kind == "vehicle" and not sheet.motive):
        yield "it lacks its tons or its motive type"
    needed = {"mek": MEK_LOCATIONS, "vtol": (*HULL, "rotor")}.get(kind, HULL)
    turret = ("turret",) if not sheet.is_mek and "turret" in sheet.structure else ()
    rears = [f"{location}-rear" for location in needed if location.endswith("torso")]
    if sheet.structure.keys() != {*needed, *turret} or not all(sheet.structure.values()):
        yield f"it needs structure in each of {', '.join(needed)}, and nowhere else"
    if sheet.armour.keys() != {*needed, *turret, *rears}:
        yield f"it needs armour for each of {', '.join([*needed, *turret, *rears])}"
    if sheet.slots.keys() != set(needed if sheet.is_mek else ()):
        yield "a Mek has slots in every location, and a vehicle has none"
    known = {*range(len(sheet.items)), *SYSTEMS.values(), ""}
    for location, slots in sheet.slots.items():
        if not known.issuperset(slots) or len(slots) not in (6, 12):
            yield f"the {location} must have 6 or 12 slots, each naming an item or a part of a Mek"
    for number, item in enumerate(sheet.items):
        yield from (f"item {number}: {cause}" for cause in _item_faults(sheet, item))


def _item_faults(sheet: Sheet, item: Item) -> Iterator[str]:
    if [item.weapon, item.ammo, item.gear].count(None) != 2:
        yield "it must be just one of a weapon, ammunition and gear"
    places = {*sheet.structure, *(() if sheet.is_mek else ("body",))}
    if item.location not in places or (item.also and item.also not in places):
        yield "the unit has no such location"
    if any(not 0 <= index < len(sheet.items) for index in item.linked):
        yield "it is linked to an item that is not there"
    if item.weapon:
        yield from (cause for _, cause, _ in weapon_faults(item.weapon))
    if item.ammo and item.ammo.ranges and not _are_ranges(item.ammo.ranges):
        yield "its ranges are not three, in rising order"


def check_start(sheet: Sheet | None, state: Start, trail: Trail, faults: Faults) -> None:
    _check_vehicle(sheet, state, trail, faults)
    if sheet is None:
        for field in filter(lambda field: getattr(state, field), _ONLY_WITH_A_SHEET):
            faults.add((*trail, field), "this is for a unit with a record sheet")
        return
    _check_structure(sheet, state, trail, faults)
    for location, numbers in state.slots_hit.items():
        for place in (f"{location} {number}" for number in numbers):
            if not sheet.hittable(sheet.in_slot(place)):
                faults.add((*trail, "slots_hit", location), f"nothing at {place} can be hit")
    for place, shots in state.shots.items():
        if (bin_ := sheet.bin_in(place)) is None:
            fix = "name a location and a slot, as `left-torso 5`; `sangar unit` lists them"
            faults.add((*trail, "shots", place), "there is no ammunition there", fix)
        elif shots > bin_.shots:
            faults.add((*trail, "shots", place), f"the bin holds {bin_.shots} at most")
    if state.wounds > (MOST_WOUNDS if sheet.is_mek else 0):
        faults.add((*trail, "wounds"), f"only a Mek's warrior has wounds, {MOST_WOUNDS} at most")


def _check_vehicle(sheet: Sheet | None, state: Start, trail: Trail, faults: Faults) -> None:
    if sheet is None or sheet.is_mek:
        for field in ("parts_hit", "cruise", "driving"):
            if getattr(state, field) != getattr(Start(), field):
                faults.add((*trail, field), "this is for a vehicle or VTOL with a record sheet")
        return
    most, where = sheet.lasting_hits(), (*trail, "parts_hit")
    for part, hits in Counter(state.parts_hit).items():
        if faults.known(where, part, most, "part") and hits > most[part]:
            faults.add(where, f"{part} is given {hits} times, and can take {most[part]}")
    if (state.cruise or 0) > sheet.walk:
        faults.add((*trail, "cruise"), f"it has {sheet.walk} at most")
    if state.driving > MOST_DRIVING:
        faults.add((*trail, "driving"), f"motive damage adds {MOST_DRIVING} at most")


def _check_structure(sheet: Sheet, state: Start, trail: Trail, faults: Faults) -> None:
    if state.criticals:
        faults.add((*trail, "criticals"), "a record sheet marks each hit", "give `slots_hit`")
    for location, points in state.structure.items():
        where = (*trail, "structure", location)
        if not faults.known(where, location, sheet.structure, "location"):
            continue
        if points > sheet.structure[location]:
            faults.add(where, f"the {location} has {sheet.structure[location]} at most")
        elif not points and sheet.is_vital(location):
            faults.add(where, "the unit would be destroyed before the battle", "leave it out")
