"""Battle value, second edition: what a record sheet is worth, and then its crew and its C3."""

import math
from collections.abc import Mapping
from typing import Final

from sim.model.sheet import Item, Sheet, Weapon

# A line for each gunnery, and piloting 0 to 8 across, in hundredths.
SKILL: Final = (
    (242, 231, 221, 210, 193, 175, 168, 159, 150),
    (221, 211, 202, 192, 176, 160, 154, 146, 138),
    (193, 185, 176, 168, 154, 140, 135, 128, 121),
    (166, 158, 151, 144, 132, 120, 116, 110, 104),
    (138, 132, 126, 120, 110, 100, 95, 90, 85),
    (131, 119, 113, 108, 99, 90, 86, 81, 77),
    (124, 112, 107, 102, 94, 85, 81, 77, 72),
    (117, 106, 101, 96, 88, 80, 76, 72, 68),
    (110, 99, 95, 90, 83, 75, 71, 68, 64),
)
_NETWORK_SHARE: Final = 0.05
_MOVEMENT_STEPS: Final = (3, 5, 7, 10, 18, 25)  # hexes, for each point of the target's modifier
_BY_SIDE_SLOTS: Final = {0: 1.0, 1: 1.0, 2: 0.75, 3: 0.5, 4: 0.5}  # of engine; more is 0.25
_BY_MOTIVE: Final = {"tracked": 0.9, "wheeled": 0.8}  # any other is 0.7
_HEAT_TIMES: Final = {"ultra": 2.0, "rotary": 6.0, "streak": 0.5}
_ONLY_WHEN_JAMMED: Final = ("autocannon", "ultra", "rotary")  # do these explode
_ARMOURED_SHARE: Final = 0.05  # of a component's value, for each slot
_ARMOURED_SLOT: Final = 5.0  # of a component that has no value of its own
_COMPUTER_HELPS: Final = (
    "laser", "pulse-laser", "ppc", "plasma-rifle", "plasma-cannon", "gauss", "heavy-gauss", "hag",
    "autocannon", "ultra", "rotary", "lbx",
)  # fmt: skip


def battle_value(sheet: Sheet) -> int:
    """Without crew or C3. Equipment that is not supported counts for nothing."""
    if not sheet.is_mek:
        return _rounded(_vehicle_defence(sheet) + _vehicle_offence(sheet))
    return _rounded(
        (_mek_defence(sheet) + _mek_offence(sheet)) * (0.95 if sheet.small_cockpit else 1)
    )


def with_crew(value: int, gunnery: int, piloting: int, network: int = 0) -> int:
    """`network` is the value of all the members of its C3 network, itself included."""
    linked = value + _rounded(network * _NETWORK_SHARE)
    return (linked * SKILL[min(max(gunnery, 0), 8)][min(max(piloting, 0), 8)] + 50) // 100


def networks(sheets: Mapping[str, Sheet]) -> list[list[str]]:
    """One side's C3 networks, formed in the order of its units.

    Each master computer takes the next three slaves, and C3i joins by sixes.
    """
    slaves = [unit for unit, sheet in sheets.items() if sheet.having("c3-slave")]
    improved = [unit for unit, sheet in sheets.items() if sheet.having("c3i")]
    found = [improved[start : start + 6] for start in range(0, len(improved), 6)]
    for unit, sheet in sheets.items():
        if room := 3 * len(sheet.having("c3-master")):
            others = [slave for slave in slaves if slave != unit]
            found.append([unit, *others[:room]])
            slaves = others[room:]
    return [members for members in found if len(members) > 1]


def _rounded(value: float) -> int:
    return math.floor(value + 0.5)


def _target_modifier(hexes: int) -> int:
    return sum(hexes >= step for step in _MOVEMENT_STEPS)


def _speed_factor(run: int, jump: int) -> float:
    return _rounded(100 * math.pow(1 + (run + (jump + 1) // 2 - 5) / 10, 1.2)) / 100


def _best_run(sheet: Sheet) -> int:
    walk = sheet.walk + bool(sheet.having("tsm"))
    return 2 * walk if sheet.having("masc") else (3 * walk + 1) // 2


def _weapons(sheet: Sheet) -> list[tuple[Item, Weapon]]:
    return [(item, item.weapon) for item in sheet.items if item.weapon is not None]


def _ammunition(sheet: Sheet, defensive: bool) -> float:
    """Each kind counts for no more than the weapons that fire it."""
    caps: dict[str, float] = {}
    for _, weapon in _weapons(sheet):
        if (weapon.family == "ams") == defensive and not weapon.one_shot:
            caps[weapon.ammo] = caps.get(weapon.ammo, 0.0) + weapon.value
    bins = [item.ammo for item in sheet.items if item.ammo is not None]
    return sum(min(cap, sum(b.value for b in bins if b.feeds == key)) for key, cap in caps.items())


def _defensive_items(sheet: Sheet) -> float:
    gear = sum(item.gear.value for item in sheet.items if item.gear is not None)
    systems = sum(weapon.value for _, weapon in _weapons(sheet) if weapon.family == "ams")
    return gear + systems + _ammunition(sheet, True)


def _mek_defence(sheet: Sheet) -> float:
    engine = _BY_SIDE_SLOTS.get(sheet.slots["left-torso"].count("engine"), 0.25)
    value = 2.5 * sum(sheet.armour.values()) + 1.5 * sum(sheet.structure.values()) * engine
    value += _gyro(sheet) + _defensive_items(sheet)
    value += sum(_armoured_slot(sheet, place) for place in sheet.armoured)
    jumping = _target_modifier(sheet.jump) + 1 if sheet.jump else 0
    modifier = max(_target_modifier(_best_run(sheet)), jumping) + 2 * sheet.stealth
    return max(value - _explosives(sheet), 1.0) * (1 + modifier / 10)


def _gyro(sheet: Sheet) -> float:
    return sheet.tons * (1.0 if sheet.gyro == "heavy-duty" else 0.5)


def _armoured_slot(sheet: Sheet, place: str) -> float:
    slot = sheet.in_slot(place)
    value = _gyro(sheet) if slot == "gyro" else 0.0
    if isinstance(slot, int):
        item = sheet.items[slot]
        part = item.weapon or item.ammo or item.gear
        value = part.value if part else 0.0
    return value * _ARMOURED_SHARE or _ARMOURED_SLOT


def _explosives(sheet: Sheet) -> int:
    penalty = 0
    for location, slots in sheet.slots.items():
        if _survives_a_blast(sheet, location):
            continue
        for slot in slots:
            if isinstance(slot, int):
                item = sheet.items[slot]
                penalty += 15 if item.ammo is not None and item.ammo.explosion else 0
                if item.weapon is not None and item.weapon.explosion:
                    penalty += 0 if item.family in _ONLY_WHEN_JAMMED else 1
    return penalty


def _survives_a_blast(sheet: Sheet, location: str) -> bool:
    if location in ("left-torso", "right-torso"):
        return location in sheet.case and sheet.slots[location].count("engine") < 3
    if location.endswith("arm") and sheet.layout == "biped":
        return location in sheet.case or _survives_a_blast(sheet, location[:-3] + "torso")
    return False


def _weapon_value(sheet: Sheet, item: Item, weapon: Weapon) -> float:
    if weapon.family == "ams":
        return 0.0
    if weapon.family == "mg-array":
        guns = [sheet.items[index].weapon for index in item.linked]
        return 0.67 * sum(gun.value for gun in guns if gun is not None)
    if any(sheet.items[index].family == "artemis" for index in item.linked):
        return weapon.value * 1.2
    helped = weapon.family in _COMPUTER_HELPS and sheet.having("targeting-computer")
    return weapon.value * (1.25 if helped else 1.0)


def _mek_weapons(sheet: Sheet) -> list[tuple[float, float]]:
    """Each weapon's value and heat. Rear ones count half, unless they match the front ones."""
    valued = [
        (item, weapon, _weapon_value(sheet, item, weapon)) for item, weapon in _weapons(sheet)
    ]
    body = [(item.rear, value) for item, _, value in valued if not item.location.endswith("arm")]
    backward = sum(value if rear else -value for rear, value in body) >= 0
    found = []
    for item, weapon, value in valued:
        in_arm = item.location.endswith("arm")
        halved = not (item.rear or in_arm) if backward else item.rear
        heat = (
            weapon.heat * _HEAT_TIMES.get(weapon.family, 1.0) * (0.25 if weapon.one_shot else 1.0)
        )
        found.append((value / 2 if halved else value, heat))
    return found


def _heat_budget(sheet: Sheet) -> int:
    jets = (sheet.jump + 1) // 2 if sheet.having("improved-jump-jet") else sheet.jump
    return 6 + sheet.cooling - (max(jets, 3) if jets else 2) - 10 * sheet.stealth


def _mek_offence(sheet: Sheet) -> float:
    total, heat, budget = 0.0, 0.0, _heat_budget(sheet)
    for value, more in sorted(_mek_weapons(sheet), key=lambda pair: (-pair[0], pair[1])):
        total += value if heat < budget or not more else value / 2
        heat += more
    strong = bool(sheet.having("tsm"))
    blades = len(sheet.having("hatchet")) * 1.5 * math.ceil(sheet.tons / 5)
    blades += len(sheet.having("sword")) * 1.725 * (math.ceil(sheet.tons / 10) + 1)
    total += _ammunition(sheet, False) + blades * (2 if strong else 1)
    return (total + sheet.tons * (1.5 if strong else 1.0)) * _speed_factor(
        _best_run(sheet), sheet.jump
    )


def _vehicle_defence(sheet: Sheet) -> float:
    value = 2.5 * sum(sheet.armour.values()) + 1.5 * sum(sheet.structure.values())
    modifier = _target_modifier(sheet.run) + (sheet.layout == "vtol")
    by_motive = _BY_MOTIVE.get(sheet.motive or "", 0.7)
    return (value + _defensive_items(sheet)) * by_motive * (1 + modifier / 10)


def _vehicle_offence(sheet: Sheet) -> float:
    by_side = {"front": 0.0, "rear": 0.0}
    for item, weapon in _weapons(sheet):
        by_side[item.location] = by_side.get(item.location, 0.0) + _weapon_value(
            sheet, item, weapon
        )
    weapons = sum(by_side.values()) - min(by_side["front"], by_side["rear"]) / 2
    return (weapons + _ammunition(sheet, False) + sheet.tons / 2) * _speed_factor(sheet.run, 0)
