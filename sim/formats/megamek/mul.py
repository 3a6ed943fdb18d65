"""Two of MegaMek's force lists, carried over into a scenario of ours."""

import math
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat

from sim.formats.megamek.draft import Draft, Recruit
from sim.formats.megamek.folder import data_folder
from sim.formats.megamek.library import Library
from sim.formats.megamek.mms import Imported
from sim.formats.megamek.mms_map import DEPTH
from sim.formats.megamek.mounting import Line
from sim.formats.text import read_text
from sim.formats.typed_yaml.parse import MOST_UNITS
from sim.formats.typed_yaml.words import shown

LARGEST_FILE = 10_000_000  # bytes
DEEPEST = 20
HEXES_A_BOARD = 17
_SIDES = {"blue": "west", "red": "east"}
_DIRECTIONS = ("north", "south", "east", "west")
_UNSET = ("", "false", "0", "-1", "none", "n/a")
# What the unit's own file says already, and MegaMek's own bookkeeping.
_NO_LOSS = ("type", "externalid", "neverdeployed", "size", "slot", "crewtype", "ishittable")


class Element(NamedTuple):
    """With its tag and its attributes' names in lower case."""

    tag: str
    line: Line
    attributes: dict[str, str]  # each goes once it is used
    children: list["Element"]

    def take(self, name: str) -> Line:
        return self.line._replace(text=self.attributes.pop(name, "").strip())

    def is_set(self, name: str) -> bool:
        return self.take(name).text.lower() == "true"

    def whole(self, name: str, most: int) -> int:
        value = self.take(name)
        return value.whole(name, -1, most) if value.text else 0


def read_muls(blue: Path, red: Path) -> Imported:
    draft = Draft(Library(data_folder(near=blue) or data_folder(near=red)))
    for (side, zone), path in zip(_SIDES.items(), (blue, red), strict=True):
        units = (_unit(entity, zone, draft) for entity in _entities(_parsed(path), draft))
        draft.sides[side] = [unit for unit in units if unit]
    head = {
        "name": f"{blue.stem} against {red.stem}",
        "map": {"size": "32x34", "generate": "hills", "seed": 1},
        "zones": {edge: {"edge": edge, "depth": DEPTH} for edge in _SIDES.values()},
    }
    document = draft.scenario(Line("", f"{blue} and {red}"), head)
    return Imported(document, draft.notes(), draft.library.data)


def _parsed(path: Path) -> Element:
    """Expat fetches nothing by itself, and with no DOCTYPE there can be no entities."""
    parser = expat.ParserCreate()
    open_elements = [Element("", Line("", str(path)), {}, [])]

    def here() -> Line:
        return Line("", str(path), parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > DEEPEST:
            raise here().error(f"elements are nested past the limit of {DEEPEST}")
        lowered = {name.lower(): value for name, value in attributes.items()}
        element = Element(tag.lower(), here(), lowered, [])
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse(*_: object) -> None:
        raise here().error("a DOCTYPE, which can declare entities, is not read", "remove it")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.StartDoctypeDeclHandler = refuse
    try:
        parser.Parse(read_text(path, LARGEST_FILE, legacy=True).lstrip(), True)
    except expat.ExpatError as error:
        place = Line("", str(path), error.lineno)
        raise place.error(f"this is not sound XML: {expat.ErrorString(error.code)}") from None
    return open_elements[0].children[0]


def _entities(root: Element, draft: Draft) -> list[Element]:
    """Of the record of a battle, the survivors."""
    if root.tag not in ("unit", "record"):
        raise root.line.error(f"this is not a force list: it opens with {shown(root.tag)}")
    found = []
    for child in root.children:
        if child.tag in ("entity", "survivors"):
            found += [child] if child.tag == "entity" else child.children
        elif child.children or child.attributes:
            draft.note("parts of a list that are not carried over", child.tag)
    if len(found) > MOST_UNITS:
        raise root.line.error(f"there are more units than the limit of {MOST_UNITS:,}")
    return found


def _unit(entity: Element, zone: str, draft: Draft) -> Recruit | None:
    name = f"{entity.take('chassis').name()} {entity.take('model').name()}".strip()
    if not name:
        raise entity.line.error("this entity has no `chassis`")
    if (unit := draft.recruit(name)) is None:
        return None
    for child in entity.children:
        if child.tag in ("pilot", "crew"):
            _crew(unit, child, draft)
        elif child.tag == "location":
            _location(unit, child, draft)
        elif child.tag in ("motive", "movement", "tcriticals", "turretlock"):
            _vehicle_damage(unit, child)
            _note_the_rest(child, draft)
        else:
            draft.note("parts of a list that are not carried over", child.tag)
    unit.fields |= _off_board(unit, entity) or {"zone": zone}
    if (arrives := entity.whole("deployment", 1000)) > 0:
        unit.fields["arrives"] = arrives
    if entity.is_set("hidden"):
        unit.fields["hidden"] = True
    _note_the_rest(entity, draft)
    return unit


def _off_board(unit: Recruit, entity: Element) -> dict[str, object]:
    hexes, direction = (
        entity.whole("offboard_distance", 17_000),
        entity.whole("offboard_direction", 3),
    )
    if not entity.is_set("offboard"):
        return {}
    if direction < 0 or unit.sheet.layout == "vtol" or not unit.sheet.having("artillery"):
        unit.note("only artillery with a direction stands off the map, so this starts on it")
        return {}
    boards = max(math.ceil(hexes / HEXES_A_BOARD), 1)
    if hexes != boards * HEXES_A_BOARD:
        unit.note("rounded up to whole boards", f"{hexes} hexes off the map")
    return {"off_board": {"edge": _DIRECTIONS[direction], "boards": boards}}


def _crew(unit: Recruit, crew: Element, draft: Draft) -> None:
    pilot, *others = crew.children or [crew]
    if others:
        unit.note("only the first of a crew is carried over")
    unit.crew(pilot.take("name"), pilot.take("gunnery"), pilot.take("piloting"))
    hits = pilot.take("hits")
    wounds = 6 if hits.text.lower() == "dead" else hits.whole("hits", 0, 6) if hits.text else 0
    unit.dead = wounds == 6 or pilot.is_set("dead") or crew.is_set("ejected")
    unit.wound(wounds)
    _note_the_rest(pilot, draft)
    _note_the_rest(crew, draft)


def _vehicle_damage(unit: Recruit, element: Element) -> None:
    if element.tag == "turretlock":
        element.take("direction")  # a compass point in the battle that it came from
        unit.harm("turret-lock")
    elif element.tag == "tcriticals":
        if (hits := element.whole("sensors", 100)) > 0:
            unit.harm("sensors", hits)
        for part in ("engine", "driver", "commander"):
            if element.attributes.get(part, "").strip().lower() == "hit":
                element.take(part)
                unit.harm(part)
    else:
        lost = element.whole("damage", 1000)
        speed = element.take("speed")  # older lists give what is left
        if speed.text:
            left = 0 if speed.text.lower() == "immobile" else speed.whole("speed", 0, 1000)
            lost = max(lost, unit.sheet.walk - left)
        unit.slow(lost, element.whole("penalty", 1000))


def _location(unit: Recruit, element: Element, draft: Draft) -> None:
    if (location := unit.location(element.whole("index", 100))) is None:
        return
    if element.is_set("isdestroyed") or any(child.tag == "blownoff" for child in element.children):
        unit.leave("structure", location, 0)
        return
    for child in element.children:
        if child.tag == "armor":
            _armour(unit, location, child)
        elif child.tag == "slot":
            _slot(unit, location, child)
        elif child.tag == "stabilizer":
            if child.is_set("ishit"):
                unit.harm(f"{location}-stabiliser")
        else:
            draft.note("parts of a list that are not carried over", child.tag)


def _armour(unit: Recruit, location: str, armour: Element) -> None:
    kind, left = armour.take("type").text.lower(), armour.take("points")
    if left.text.lower() != "n/a":
        points = 0 if left.text.lower() == "destroyed" else left.whole("points", 0, 10_000)
        where = f"{location}-rear" if kind == "rear" else location
        unit.leave("structure" if kind == "internal" else "armour", where, points)


def _slot(unit: Recruit, location: str, slot: Element) -> None:
    shots, kind = slot.take("shots"), slot.take("type").name()
    if slot.attributes.get("index", "").lower() == "n/a":
        unit.note("not in a numbered slot, so not carried over", kind)
        return
    number = slot.whole("index", 1000)
    if slot.is_set("ishit") or slot.is_set("isdestroyed") or slot.is_set("ismissing"):
        unit.hit(location, number)
    if shots.text.lower() not in ("", "n/a"):
        if kind:
            unit.reload(f"{location} {number}", kind)
        unit.set_shots(f"{location} {number}", shots.whole("shots", 0, 10_000))


def _note_the_rest(element: Element, draft: Draft) -> None:
    for name, value in element.attributes.items():
        if name not in _NO_LOSS and value.strip().lower() not in _UNSET:
            draft.note("attributes that are not carried over", name)
