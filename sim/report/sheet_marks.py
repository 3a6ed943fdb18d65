"""What has been pencilled on a record sheet, from events and no rule code."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from sim.model import events as ev
from sim.model.scenario import Start
from sim.model.sheet import Item, Sheet
from sim.report.picture import SheetBox, SheetHead, SheetLine, SheetPoints
from sim.report.sheet_text import slot_names
from sim.report.sheet_words import place_name

_TURRET = -1  # as a jammed item


class Outside(Struct, frozen=True):
    """What an enemy sees too (meks.secrets)."""

    armour: dict[str, int]
    structure: dict[str, int]
    speed: int
    heat: int = 0
    flooded: frozenset[str] = frozenset()

    def is_lost(self, location: str) -> bool:
        return location in self.flooded or self.structure.get(location) == 0


class Inside(Struct, frozen=True):
    shots: dict[int, int]  # by item
    slots: frozenset[tuple[str, int]] = frozenset()  # those hit
    broken: frozenset[int] = frozenset()
    jammed: frozenset[int] = frozenset()
    harms: tuple[str, ...] = ()  # a vehicle's other critical hits
    wounds: int = 0
    awake: bool = True


class Marks(Struct, frozen=True):
    sheet: Sheet
    outside: Outside
    inside: Inside


def fresh(sheet: Sheet, start: Start | None) -> Marks:
    """All else that a unit starts with is told in events."""
    armour, structure = (start.armour, start.structure) if start else ({}, {})
    standing = {location: left for location, left in structure.items() if left}
    outside = Outside(sheet.armour | armour, sheet.structure | standing, sheet.walk)
    shots = {index: item.ammo.shots for index, item in enumerate(sheet.items) if item.ammo}
    return Marks(sheet, outside, Inside(shots))


def marked(marks: Marks, event: ev.Event) -> Marks:
    """The very same marks, if the event leaves the sheet alone."""
    if outside := _outside(marks.outside, event):
        return replace(marks, outside=outside)
    if inside := _inside(marks.inside, event):
        return replace(marks, inside=inside)
    return marks


def _outside(was: Outside, event: ev.Event) -> Outside | None:
    match event:
        case ev.UnitHarmed(armour_there=int(armour), structure_there=int(structure)):
            behind = {event.location.removesuffix("-rear"): structure}
            plate = {event.location: armour}
            return replace(was, armour=was.armour | plate, structure=was.structure | behind)
        case ev.HeatChanged():
            return replace(was, heat=event.heat)
        case ev.SpeedChanged():
            return replace(was, speed=event.speed)
        case ev.LocationFlooded():
            return replace(was, flooded=was.flooded | {event.location})
    return None


def _inside(was: Inside, event: ev.Event) -> Inside | None:
    match event:
        case ev.CriticalHit():
            return _after_critical(was, event)
        case ev.AmmoChanged():
            return replace(was, shots=was.shots | dict(event.shots))
        case ev.JamChanged():
            item = {_TURRET if event.item is None else event.item}
            return replace(was, jammed=was.jammed | item if event.jammed else was.jammed - item)
        case ev.WarriorHit():
            return replace(was, wounds=event.wounds)
        case ev.Rolled(purpose="consciousness"):
            return replace(was, awake=event.total >= (event.against or 0))
    return None


def _after_critical(was: Inside, hit: ev.CriticalHit) -> Inside:
    if hit.slot:
        was = replace(was, slots=was.slots | {(hit.location, hit.slot)})
    if hit.item is not None:
        return replace(was, broken=was.broken | {hit.item})
    if hit.part == "turret-jam":
        return replace(was, jammed=was.jammed | {_TURRET})
    if hit.slot or hit.part == "crew-stunned":  # which wears off
        return was
    part = f"{hit.location} {hit.part}" if hit.part == "stabiliser" else hit.part
    return replace(was, harms=(*was.harms, part.replace("-", " ")))


def boxes(sheet: Sheet, outside: Outside, inside: Inside | None) -> dict[str, SheetBox]:
    """The sheet in small pieces, so that a change is small. An enemy is given no `inside`."""
    places = tuple((location, place_name(sheet, location)) for location in sheet.structure)
    found: dict[str, SheetBox] = {
        "head": SheetHead(sheet.name, places, secrets=inside is not None),
        "facts": tuple(map(SheetLine, _facts(sheet, outside, inside))),
        "weapons": tuple(_weapons(sheet, outside, inside)),
        "bins": tuple(_bins(sheet, inside)) if inside else (),
    }
    for location, full in sheet.structure.items():
        rear, left = f"{location}-rear", outside.structure[location]
        armour = outside.armour if left else {}  # what is lost in a unit's death is not told
        found[f"points:{location}"] = SheetPoints(
            (armour.get(location, 0), sheet.armour.get(location, 0)),
            (left, full),
            (armour.get(rear, 0), sheet.armour[rear]) if rear in sheet.armour else None,
            location in outside.flooded,
        )
        if sheet.is_mek:
            found[f"slots:{location}"] = tuple(_slots(sheet, location, outside, inside))
    return found


def _facts(sheet: Sheet, outside: Outside, inside: Inside | None) -> Iterator[str]:
    yield f"{'Walking' if sheet.is_mek else 'Cruising'} {outside.speed} of {sheet.walk}"
    if sheet.is_mek:
        yield f"Heat {outside.heat}"
    if inside and sheet.is_mek:
        yield f"Warrior hits {inside.wounds}" + ", unconscious" * (not inside.awake)
    if inside and inside.harms:
        yield f"Critical hits: {', '.join(inside.harms)}"
    if inside and _TURRET in inside.jammed:
        yield "Turret jammed"
    if sheet.unsupported:
        yield f"Not supported: {', '.join(sheet.unsupported)}"


def _named(sheet: Sheet, item: Item) -> str:
    return f"{item.name}, {place_name(sheet, item.location)}" + " (rear)" * item.rear


def _weapons(sheet: Sheet, outside: Outside, inside: Inside | None) -> Iterator[SheetLine]:
    for index, item in enumerate(sheet.items):
        if item.weapon:
            gone = outside.is_lost(item.location) or outside.is_lost(item.also)
            gone = gone or (inside is not None and index in inside.broken)
            jammed = inside is not None and index in inside.jammed
            yield SheetLine(_named(sheet, item) + ": jammed" * jammed, gone)


def _bins(sheet: Sheet, inside: Inside) -> Iterator[SheetLine]:
    for index, item in enumerate(sheet.items):
        if item.ammo:
            left = inside.shots[index]
            yield SheetLine(f"{_named(sheet, item)}: {left} of {item.ammo.shots}", not left)


def _slots(
    sheet: Sheet, location: str, outside: Outside, inside: Inside | None
) -> Iterator[SheetLine]:
    for number, name in enumerate(slot_names(sheet, location), 1):
        hit = inside is not None and (location, number) in inside.slots
        yield SheetLine(name, hit or outside.is_lost(location))
