"""A record sheet, as lines for a terminal."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from sim.model.sheet import Item, Sheet, Slot, Weapon
from sim.report.sheet_words import part_name, place_name
from sim.report.words import table

_ENGINES = {"xl": "XL", "xxl": "XXL", "ice": "combustion", "fuel-cell": "fuel cell", "none": "no"}
# The critical slots are set out as on paper: left, middle and right.
_SLOT_ROWS = (
    ("left-arm", "head", "right-arm"),
    ("left-torso", "centre-torso", "right-torso"),
    ("left-leg", "", "right-leg"),
)


def sheet_lines(sheet: Sheet) -> list[str]:
    parts = [_heading(sheet), _protection(sheet), _weapons(sheet), _bins(sheet), _gear(sheet)]
    if sheet.is_mek:
        parts += [_slots(sheet, row) for row in _SLOT_ROWS]
    if sheet.unsupported:
        parts.append([f"Not supported, so doing nothing in play: {', '.join(sheet.unsupported)}"])
    return [line for part in parts if part for line in ("", *part)][1:]


def _heading(sheet: Sheet) -> list[str]:
    kind = {"biped": "Mek", "quad": "quad Mek", "vtol": "VTOL"}.get(sheet.layout)
    makers = "Clan" if sheet.clan else "Inner Sphere"
    build = [f"{_ENGINES.get(sheet.engine, sheet.engine)} engine"]
    build += [f"{_ENGINES.get(sheet.gyro, sheet.gyro)} gyro"] * (sheet.gyro != "standard")
    build += ["small cockpit"] * sheet.small_cockpit
    if sheet.is_mek:
        masc = f" ({2 * sheet.walk} with MASC)" if sheet.having("masc") else ""
        moves = f"Walking {sheet.walk}, running {sheet.run}{masc}, jumping {sheet.jump}"
        moves += f"; {sheet.sinks} heat sinks shed {sheet.cooling}"
    else:
        moves = f"Cruising {sheet.walk}, flanking {sheet.run}"
    return [
        sheet.name,
        f"{sheet.tons}-ton {makers} {kind or f'{sheet.motive} vehicle'}, {', '.join(build)}",
        moves,
        f"Battle value {sheet.value:,}",
    ]


def _protection(sheet: Sheet) -> list[str]:
    rows = [("Location", "Armour", "Rear" * sheet.is_mek, "Structure", "")]
    for location, inner in sheet.structure.items():
        armour, rear = sheet.armour[location], sheet.armour.get(f"{location}-rear", "")
        case = "CASE" * (location in sheet.case)
        rows.append((place_name(sheet, location), str(armour), str(rear), str(inner), case))
    totals = str(sum(sheet.armour.values())), "", str(sum(sheet.structure.values()))
    return table([*rows, ("in all", *totals, "")])


def _weapons(sheet: Sheet) -> list[str]:
    rows = Counter(_weapon(sheet, item, item.weapon) for item in sheet.items if item.weapon)
    head = ("Qty", "Weapon", "Location", "Heat", "Damage", "Min", "Short", "Medium", "Long")
    return table([head, *((str(count), *row) for row, count in rows.items())]) if rows else []


def _weapon(sheet: Sheet, item: Item, weapon: Weapon) -> tuple[str, ...]:
    artemis = any(sheet.items[index].family == "artemis" for index in item.linked)
    name = "Clan " * (weapon.clan and not sheet.clan) + weapon.name + " with Artemis" * artemis
    where = " and ".join(place_name(sheet, place) for place in (item.location, item.also) if place)
    ranges = [str(hexes or "-") for hexes in (weapon.minimum, *(weapon.ranges or (0, 0, 0)))]
    return name, where + " (rear)" * item.rear, str(weapon.heat), _damage(weapon), *ranges


def _damage(weapon: Weapon) -> str:
    if weapon.by_range:
        return "/".join(map(str, weapon.by_range))
    if weapon.piece:
        return f"{weapon.damage} (artillery)"
    if weapon.family in ("mml", "atm"):
        return "by round"
    if weapon.rack > 1 and weapon.family != "lbx":
        return f"{weapon.damage} x {weapon.rack}"
    return str(weapon.damage or "-")


def _bins(sheet: Sheet) -> list[str]:
    rows = [
        (item.name, f"{place_name(sheet, location)} {number}", str(item.ammo.shots))
        for location, number, item in _numbered(sheet)
        if item.ammo
    ]
    return table([("Ammunition", "Slot", "Shots"), *rows]) if rows else []


def _numbered(sheet: Sheet) -> Iterator[tuple[str, int, Item]]:
    for location in ("body", *sheet.structure):
        for number, slot in enumerate(sheet.slots_in(location), 1):
            if isinstance(slot, int):
                yield location, number, sheet.items[slot]


def _gear(sheet: Sheet) -> list[str]:
    """A Mek's is among its slots."""
    items = [] if sheet.is_mek else [item for item in sheet.items if item.gear]
    rows = Counter((item.name, item.location) for item in items)
    head = ("Qty", "Equipment", "Location")
    return table([head, *((str(count), *row) for row, count in rows.items())]) if rows else []


def _slots(sheet: Sheet, locations: tuple[str, ...]) -> list[str]:
    columns = [
        [
            place_name(sheet, location).capitalize(),
            *(f"{n:2} {name}" for n, name in enumerate(slot_names(sheet, location), 1)),
        ]
        for location in locations
    ]
    rows = zip_longest(*columns, fillvalue="")
    return table([[cell.ljust(30) for cell in row] for row in rows])


def slot_names(sheet: Sheet, location: str) -> list[str]:
    return [_slot(sheet, slot) for slot in sheet.slots_in(location)]


def _slot(sheet: Sheet, slot: Slot) -> str:
    if isinstance(slot, int):
        return sheet.items[slot].name + " (rear)" * sheet.items[slot].rear
    return part_name(slot).capitalize() or "-"
