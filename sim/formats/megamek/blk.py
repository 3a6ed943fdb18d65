"""A combat vehicle or VTOL from a `.blk` file: `<Tag>`, a value to a line, `</Tag>`."""

import math
import re
from typing import Literal

from sim.formats.megamek.equipment import Equipment
from sim.formats.megamek.mounting import MOST_ARMOUR, MOST_ITEMS, Line, Mounting
from sim.formats.typed_yaml import words
from sim.model.sheet import HULL, Engine, Gear, Sheet

Motive = Literal["tracked", "wheeled", "hover", "wige"]

_MOTIVES: tuple[Motive, ...] = ("tracked", "wheeled", "hover", "wige")
_ENGINES: tuple[Engine, ...] = (
    "fusion", "ice", "xl", "xxl", "light", "compact", "fuel-cell", "fission", "none",
)  # fmt: skip
_OTHER_KINDS = {
    "battlearmor": "battle armour", "infantry": "an infantry platoon", "proto": "a ProtoMek",
    "support": "a support vehicle", "aero": "an aerospace unit", "fighter": "an aerospace unit",
    "ship": "a spacecraft", "craft": "a spacecraft", "station": "a spacecraft",
    "emplacement": "a gun emplacement", "naval": "a naval vessel",
}  # fmt: skip
_PLAIN_ARMOUR = (-1, 0, 1, 5, 6)  # standard and the ferro-fibrous kinds, which differ in weight
_OTHER_ARMOUR = {
    2: "reactive", 3: "reflective", 4: "hardened", 7: "patchwork", 8: "stealth",
    16: "ferro-lamellor", 22: "vehicular stealth",
}  # fmt: skip
_OTHER_STRUCTURE = {1: "industrial", 2: "endo steel", 4: "reinforced", 5: "composite"}
# Blocks that change how a vehicle plays, by being there.
_NOT_PLAYED = {
    "trailer": "towing (it is a trailer)", "hasnocontrolsystems": "lack of control systems",
    "jumpmp": "jumping", "jumpingmp": "jumping", "barrating": "armour's barrier rating",
}  # fmt: skip
_MEKS_ONLY = ("jump-jet", "improved-jump-jet", "masc", "tsm", "hatchet", "sword", "stealth")
_BAYS = {"troopspace": "Troop space", "cargobay": "Cargo bay", "battlearmorhandles": "Handholds"}
_HEAVIEST = {"hover": 50, "wheeled": 80, "wige": 80}  # tons; for any other, 100
_TAG = re.compile(r"<(/?)([a-z][\w :]*)>", re.IGNORECASE)


class BlkFile:
    def __init__(self, text: str, source: str) -> None:
        self.start = Line("", source)
        self.blocks: dict[str, list[Line]] = {}
        self.repeated: list[str] = []  # only the first of each is read
        opened: Line | None = None
        values: list[Line] = []
        for number, raw in enumerate(text.split("\n"), 1):
            line = Line(raw.strip(), source, number)
            tag = _TAG.fullmatch(line.text)
            if opened is None:
                if tag and not tag[1]:
                    opened, values = line._replace(text=tag[2].lower()), []
            elif tag and tag[1] and tag[2].lower() == opened.text:
                self._keep(opened.text, values)
                opened = None
            elif line.text and not line.text.startswith("#"):
                values.append(line)
        self._unclosed = opened

    def _keep(self, tag: str, values: list[Line]) -> None:
        if tag not in self.blocks or tag == "transporters":  # some give a block to each bay
            self.blocks.setdefault(tag, []).extend(values)
        elif values:
            self.repeated.append(tag)

    def check_whole(self) -> None:
        if self._unclosed:
            cause = f"{words.shown(f'<{self._unclosed.text}>')} is never closed"
            raise self._unclosed.error(cause, "the file may be cut short")

    def first(self, tag: str) -> Line:
        return (self.blocks.get(tag) or [self.start])[0]

    def needed(self, tag: str) -> Line:
        if not self.blocks.get(tag):
            self.check_whole()
            raise self.start.error(f"there is no <{tag}>", "the file may be damaged")
        return self.first(tag)

    def code(self, tag: str) -> int:
        return self.first(tag).whole(tag, -1, 100_000) if self.first(tag).text else 0

    def names(self) -> tuple[str, str]:
        """Its chassis and its model."""
        return self.needed("name").name(), self.first("model").name()


def read_blk(text: str, source: str, equipment: Equipment) -> Sheet:
    file = BlkFile(text, source)
    motive = _motive(file)
    file.check_whole()
    clan = bool(re.match(r"clan|mixed \(clan", file.first("type").text.lower()))
    mounting = Mounting(equipment, clan)
    tons = _tons(file)
    armour = _armour(file, motive, mounting)
    _mount(file, armour, mounting)
    _add_bays(file, mounting)
    mounting.unsupported += _other_construction(file)
    engine = file.code("engine_type")
    if not 0 <= engine < len(_ENGINES):
        mounting.unsupported.append(f"engine of type {engine}")
        engine = _ENGINES.index("ice")
    if motive == "wige":
        mounting.unsupported.append("WiGE flight")
    sheet = Sheet(
        name=" ".join(file.names()).strip(),
        layout="vehicle" if motive else "vtol",
        tons=tons,
        walk=file.needed("cruisemp").whole("cruiseMP", 0, 50),
        motive=motive,
        clan=clan,
        engine=_ENGINES[engine],
        armour=armour,
        structure=dict.fromkeys(armour, math.ceil(tons / 10)),
        case=("body",) if any(item.family == "case" for item in mounting.items) else (),
    )
    return mounting.finished(sheet, max(file.code("bv"), 0))


def _motive(file: BlkFile) -> Motive | None:
    """A VTOL has none."""
    kind = file.needed("unittype")
    if kind.text.lower() not in ("tank", "vtol"):
        known = (name for word, name in _OTHER_KINDS.items() if word in kind.text.lower())
        raise kind.not_played(next(known, f"a unit of type {words.shown(kind.text)}"))
    motion = file.needed("motion_type")
    said = motion.text.lower()
    if said in ("naval", "hydrofoil", "submarine"):
        raise motion.not_played("a naval vessel")
    if said != "vtol" and said not in _MOTIVES:
        fix = words.suggestion(said, [*_MOTIVES, "vtol"])
        raise motion.error(f"unknown motion_type {words.shown(motion.text)}", fix)
    return next((motive for motive in _MOTIVES if motive == said), None)


def _tons(file: BlkFile) -> int:
    line = file.needed("tonnage")
    try:
        tons = words.number(line.text)
    except words.Misread as error:
        raise line.error(f"tonnage: {error.cause}", error.fix) from None
    if not 0 < tons <= 1000:
        raise line.error(f"tonnage: {tons} is not above 0 and up to 1000")
    return math.ceil(tons)


def _armour(file: BlkFile, motive: Motive | None, mounting: Mounting) -> dict[str, int]:
    first, flies = file.needed("armor"), motive is None
    points = [line.whole("armor", 0, MOST_ARMOUR) for line in file.blocks["armor"]]
    overweight = _tons(file) > _HEAVIEST.get(motive or "", 100)
    if "front left equipment" in file.blocks or (len(points) > 5 and overweight):
        raise first.not_played("a superheavy vehicle")
    locations = (*HULL, "rotor", "turret") if flies else (*HULL, "turret")
    if not 4 + flies <= len(points) <= 6:
        raise first.error(f"<armor> has {len(points)} values, not {4 + flies} to 6")
    if len(points) > len(locations):
        mounting.unsupported.append("second turret (its weapons are in the first)")
    if (kind := file.code("armor_type")) not in _PLAIN_ARMOUR:
        mounting.unsupported.append(f"{_OTHER_ARMOUR.get(kind, f'type {kind}')} armour")
    return dict(zip(locations, points, strict=False))


def _other_construction(file: BlkFile) -> list[str]:
    found = [name for tag, name in _NOT_PLAYED.items() if file.first(tag).text not in ("", "0")]
    if (kind := file.code("internal_type")) > 0:
        found.append(f"{_OTHER_STRUCTURE.get(kind, f'type {kind}')} structure")
    return found + [f"a second <{tag}>" for tag in file.repeated if tag.endswith("equipment")]


def _add_bays(file: BlkFile, mounting: Mounting) -> None:
    """Room for passengers, like cargo, is on the sheet and plays no part."""
    for line in file.blocks.get("transporters", []):
        _check_room(line, mounting)
        kind = re.split("[: ]", line.name())[0][:40]
        name = f"{_BAYS.get(kind.lower(), kind)} (nobody rides here)"
        mounting.add(Gear(name=name, family="cargo", slots=0), "body")


def _check_room(line: Line, mounting: Mounting) -> None:
    if len(mounting.items) + len(mounting.unsupported) >= MOST_ITEMS:
        raise line.error(f"the unit has more than the limit of {MOST_ITEMS} items")


def _mount(file: BlkFile, armour: dict[str, int], mounting: Mounting) -> None:
    for tag, lines in file.blocks.items():
        if not tag.endswith("equipment"):
            continue
        location = "turret" if "turret" in tag else tag.removesuffix("equipment").strip(" _")
        location = "body" if location == "slotless" else location
        for line in lines:
            _check_room(line, mounting)
            name = mounting.stripped(line)[0]
            if location == "body" or location in armour:
                mounting.add(mounting.part(name, _MEKS_ONLY), location)
            else:
                mounting.unsupported.append(f"{name} (in a location that has no armour)")
