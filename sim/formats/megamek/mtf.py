"""A Mek from a `.mtf` file, of 2021 or of today.

Only the critical slots say what it mounts: the file's list of weapons and its MP are summaries.
"""

import re

from msgspec.structs import replace

from sim.formats import catalogue
from sim.formats.megamek.equipment import Equipment, Part
from sim.formats.megamek.mounting import MOST_ARMOUR, Line, Mounting
from sim.formats.typed_yaml.words import shown
from sim.model.sheet import MEK_LOCATIONS, Ammo, Engine, Gear, Gyro, Sheet, Slot, Weapon

SPLITS_FROM = 8  # slots

_BLOCKS = {
    "head": "head", "center torso": "centre-torso", "centre torso": "centre-torso",
    "left torso": "left-torso", "right torso": "right-torso",
    "left arm": "left-arm", "right arm": "right-arm", "left leg": "left-leg",
    "right leg": "right-leg", "front left leg": "left-arm", "front right leg": "right-arm",
    "rear left leg": "left-leg", "rear right leg": "right-leg",
}  # fmt: skip
# Each location's keys: a biped's, then a quad's.
_ARMOUR = {
    "head": ("hd",), "centre-torso": ("ct",), "centre-torso-rear": ("rtc",),
    "left-torso": ("lt",), "left-torso-rear": ("rtl",),
    "right-torso": ("rt",), "right-torso-rear": ("rtr",),
    "left-arm": ("la", "fll"), "right-arm": ("ra", "frl"),
    "left-leg": ("ll", "rll"), "right-leg": ("rl", "rrl"),
}  # fmt: skip
SYSTEMS = {
    "fusion engine": "engine", "engine": "engine", "gyro": "gyro",
    "sensors": "sensors", "life support": "life-support", "cockpit": "cockpit",
    "shoulder": "shoulder", "upper arm actuator": "upper-arm", "lower arm actuator": "lower-arm",
    "hand actuator": "hand", "hip": "hip", "upper leg actuator": "upper-leg",
    "lower leg actuator": "lower-leg", "foot actuator": "foot",
}  # fmt: skip
_OTHER_KINDS = {"lam": "a land-air Mek (LAM)", "tripod": "a tripod Mek", "quadvee": "a QuadVee"}
_ENGINES: dict[str, Engine] = {
    "xxl": "xxl", "xl": "xl", "light": "light", "compact": "compact", "ice": "ice",
    "i.c.e": "ice", "fuel": "fuel-cell", "fission": "fission",
}  # fmt: skip
_GYROS: dict[str, Gyro] = {"xl": "xl", "compact": "compact", "heavy": "heavy-duty"}
_ULTRALIGHT = {10: [4, 3, 1, 2], 15: [5, 4, 2, 3]}  # as in `tacops.damage.structure`
# From the outside in, which is the way that a split weapon runs on.
_READING_ORDER = (*reversed(MEK_LOCATIONS[1:]), "head")
_KEY = re.compile(r"([a-z][a-z ]{0,30}):(?!size:|omni$)(.*)", re.IGNORECASE)
# What each key may say, of the things that are played as they should be.
_PLAYED = {
    "structure": r"standard|endo.?steel(?!.*prototype)",
    "cockpit": r"standard|small(?!.*command)",
    "gyro": r"standard|xl|compact|^heavy",
    "armor": r"standard|stealth|ferro.?fibrous(?!.*prototype)",
}


class MtfFile:
    """The file's keys, and the lines under each location."""

    def __init__(self, text: str, source: str) -> None:
        self.start = Line("", source)
        self.keys: dict[str, Line] = {}
        self.blocks: dict[str, list[Line]] = {}
        self.slotless: list[Line] = []
        self._bare: list[Line] = []  # an old file's chassis and model
        block: list[Line] | None = None
        for number, raw in enumerate(text.split("\n"), 1):
            line = Line(raw.strip(), source, number)
            if not line.text or line.text.startswith("#"):
                continue
            match = _KEY.fullmatch(line.text)
            key = " ".join(match[1].lower().split()) if match else ""
            if match and key in _BLOCKS and not match[2].strip():
                if _BLOCKS[key] in self.blocks:
                    raise line.error(f"the slots of the {key} are given twice")
                block = self.blocks[_BLOCKS[key]] = []
            elif match and key != "commsgear":
                block = None
                self._note(key, line._replace(text=match[2].strip()))
            elif block is not None:
                block.append(line)
            elif self.keys.keys() <= {"version", "generator"}:
                self._bare.append(line)

    def _note(self, key: str, line: Line) -> None:
        if key == "nocrit":
            self.slotless.append(line)
        elif not self.blocks or key not in self.keys:  # prose at the end may hold "Engine: GM"
            self.keys[key] = line

    def needed(self, *keys: str) -> Line:
        for key in keys:
            if key in self.keys:
                return self.keys[key]
        raise self.start.error(f"there is no `{keys[0]}:` line", "the file may be cut short")

    def text(self, key: str) -> str:
        return self.keys.get(key, self.start).text.lower()

    def names(self) -> tuple[str, str]:
        """Its chassis and its model."""
        bare = [*self._bare, self.start, self.start]
        chassis, model = self.keys.get("chassis", bare[0]), self.keys.get("model", bare[1])
        if not chassis.text or not self.keys:
            raise self.start.error("this is not a Mek's file: it has no chassis and keys")
        clan_name = self.keys.get("clanname", self.start).name()
        return chassis.name() + (f" ({clan_name})" if clan_name else ""), model.name()


def read_mtf(text: str, source: str, equipment: Equipment) -> Sheet:
    file = MtfFile(text, source)
    name = " ".join(file.names()).strip()
    quad, tons = _is_quad(file), _tons(file)
    clan = bool(re.match(r"clan|mixed \(clan", file.text("techbase")))
    mounting = Mounting(equipment, clan)
    mounting.unsupported += _other_construction(file)
    engine, walk = _engine(file, tons, mounting)
    armour = _armour(file, mounting)
    reader = _Slots(mounting)
    slots = reader.read(file, quad)
    sinks, cooling = _cooling(file, mounting)
    families = [item.family for item in mounting.items]
    sheet = Sheet(
        name=name,
        layout="quad" if quad else "biped",
        tons=tons,
        walk=walk,
        jump=families.count("jump-jet") + families.count("improved-jump-jet"),
        clan=clan,
        engine=engine,
        gyro=next((v for k, v in _GYROS.items() if file.text("gyro").startswith(k)), "standard"),
        small_cockpit="small" in file.text("cockpit"),
        stealth="stealth" in file.text("armor"),
        sinks=sinks,
        cooling=cooling,
        armour=armour,
        structure=_structure(tons, quad),
        case=_case(file, mounting, clan),
        slots=slots,
        armoured=tuple(reader.armoured),
    )
    stated = file.keys["bv"].whole("bv", 0, 100_000) if file.text("bv") else 0
    return mounting.finished(sheet, stated)


def _is_quad(file: MtfFile) -> bool:
    config = file.needed("config")
    said = config.text.lower()
    for word, kind in _OTHER_KINDS.items():
        if word in said:
            raise config.not_played(kind)
    if "quad" not in said and "biped" not in said:
        raise config.error(f"unknown configuration {shown(config.text)}", "write Biped or Quad")
    return "quad" in said


def _tons(file: MtfFile) -> int:
    mass = file.needed("mass")
    tons = mass.whole("mass", 10, 200)
    if tons > 100:
        raise mass.not_played("a superheavy Mek")
    if tons % 5:
        raise mass.error(f"no Mek weighs {tons} tons", "its weight goes in steps of 5")
    return tons


def _other_construction(file: MtfFile) -> list[str]:
    """Each is played as the standard kind."""
    found = []
    for key, played in _PLAYED.items():
        if file.text(key) and not re.search(played, file.text(key)):
            found.append(_titled(file.keys[key].name(), key))
    found += [file.keys["ejection"].name()] if "full" in file.text("ejection") else []
    found += [file.keys["heat sink kit"].name()] if file.text("heat sink kit") else []
    built_of = f"standard {file.text('structure')} {file.text('armor')}"  # some list these again
    slotless = (line.name().partition(":")[0] for line in file.slotless)
    return found + [name for name in slotless if _bare_kind(name).lower() not in built_of]


def _bare_kind(kind: str) -> str:
    return re.sub(r"\(.*|^(IS|Clan) ", "", kind, flags=re.IGNORECASE).strip()


def _titled(kind: str, key: str) -> str:
    kind = re.sub(f" {key}$", "", _bare_kind(kind), flags=re.IGNORECASE)
    return f"{kind} {key.replace('armor', 'armour')}"


def _engine(file: MtfFile, tons: int, mounting: Mounting) -> tuple[Engine, int]:
    """Its kind, and the walking MP that it gives."""
    line = file.needed("engine")
    number, _, said = line.text.lower().partition(" ")
    rating = line._replace(text=number).whole("the engine's rating", tons, 600)
    engine: Engine = next((v for k, v in _ENGINES.items() if k in said), "fusion")
    if engine in ("xxl", "ice", "fuel-cell", "fission"):  # each has its own rules for heat
        mounting.unsupported.append(f"{engine.upper() if len(engine) == 3 else engine} engine")
    if "primitive" in said + file.text("cockpit"):
        rating = rating * 5 // 6  # such an engine is a fifth larger than it need be
    return engine, rating // tons


def _armour(file: MtfFile, mounting: Mounting) -> dict[str, int]:
    armour = {}
    for location, keys in _ARMOUR.items():
        line = file.needed(*(f"{key} armor" for key in keys))
        kind, _, points = line.name().rpartition(":")  # patchwork names a kind first
        if kind and not re.search(_PLAYED["armor"], kind.lower()):
            mounting.unsupported.append(_titled(kind, "armor"))
        points_line = line._replace(text=points.strip())
        armour[location] = points_line.whole(f"{location} armour", 0, MOST_ARMOUR)
    return armour


def _case(file: MtfFile, mounting: Mounting, clan: bool) -> tuple[str, ...]:
    """A Clan Mek has it everywhere, unless its designer has left it out."""
    cased = {item.location for item in mounting.items if item.family == "case"}
    left_out = set(re.findall("[a-z]+", file.text("clancaseoptedoutlocs")))
    return tuple(
        location
        for location in MEK_LOCATIONS
        if location in cased or (clan and left_out.isdisjoint(_ARMOUR[location]))
    )


def _structure(tons: int, quad: bool) -> dict[str, int]:
    figures = catalogue.figures()
    centre, side, arm, leg = _ULTRALIGHT.get(tons) or figures[f"tacops.damage.structure.{tons}"]
    front = leg if quad else arm
    points = (figures["tacops.damage.head"], centre, side, side, front, front, leg, leg)
    return dict(zip(MEK_LOCATIONS, points, strict=True))


def _cooling(file: MtfFile, mounting: Mounting) -> tuple[int, int]:
    """How many heat sinks it has, and what they shed."""
    line = file.needed("heat sinks")
    number, _, kind = line.name().partition(" ")
    count = line._replace(text=number).whole("heat sinks", 0, 200)
    if kind and not re.search("single|double", kind, re.IGNORECASE):
        mounting.unsupported.append(f"{kind} heat sinks")
    each = 2 if re.search("double|laser", kind, re.IGNORECASE) else 1
    mounted = [item.gear.cooling for item in mounting.items if item.gear and item.gear.cooling]
    in_engine = max(count - len(mounted), 0)
    return in_engine + len(mounted), in_engine * each + sum(mounted)


class _Slots:
    """Gathers slots into items. A large item repeats its name in each of its slots."""

    def __init__(self, mounting: Mounting) -> None:
        self._mounting = mounting
        self.armoured: list[str] = []
        self._wanted: dict[int, int] = {}  # the slots that each unfinished item still lacks

    def read(self, file: MtfFile, quad: bool) -> dict[str, tuple[Slot, ...]]:
        slots = {}
        for location in _READING_ORDER:
            small = location == "head" or "leg" in location or (quad and "arm" in location)
            size = 6 if small else 12
            lines = file.blocks.get(location, [])
            if len(lines) < min(size, 4):
                cause = f"the slots of the {location.replace('-', ' ')} are missing"
                raise file.start.error(cause, "the file may be cut short")
            slots[location] = self._location(location, lines, size)
        for location, part in (("centre-torso", "engine"), ("", "cockpit")):
            if not any(part in slots[where] for where in slots if location in where):
                raise file.start.error(f"no slot holds the {part}")
        return {location: slots[location] for location in MEK_LOCATIONS}

    def _location(self, location: str, lines: list[Line], size: int) -> tuple[Slot, ...]:
        lines = _without_prose(lines, size)
        if location != "head":  # where a gap is a slot of its own
            lines = [line for line in lines if not _is_empty(line)]
        for line in lines[size:]:
            if not _is_empty(line):
                self._mounting.unsupported.append(f"{line.name()} (past the last slot)")
        for number, line in enumerate(lines[:size], 1):
            self.armoured += [f"{location} {number}"] if "(armored)" in line.text.lower() else []
        slots = ["" if _is_empty(line) else self._slot(location, line) for line in lines[:size]]
        return (*slots, *[""] * (size - len(slots)))

    def _slot(self, location: str, line: Line) -> Slot:
        name, rear = self._mounting.stripped(line)
        if name.lower() in SYSTEMS:
            return SYSTEMS[name.lower()]
        part = self._mounting.part(name)
        index = self._unfinished(part, location)
        if index is None:
            index = self._mounting.add(part, location, rear)
            self._wanted[index] = 1 if isinstance(part, Ammo) else part.slots
        self._wanted[index] -= 1  # gear whose size goes by the unit starts at 0, and never ends
        if not self._wanted[index]:
            del self._wanted[index]
        return index

    def _unfinished(self, part: Part, location: str) -> int | None:
        items = self._mounting.items
        for index in self._wanted:
            item = items[index]
            if part != (item.weapon or item.gear):
                continue
            if item.location == location or (isinstance(part, Gear) and _is_spread(part)):
                return index
            splits = isinstance(part, Weapon) and part.slots >= SPLITS_FROM
            if splits and location == item.also:
                return index
            if splits and location == _inward(item.location):
                both = (
                    (item.location, location)
                    if "leg" in item.location
                    else (location, item.location)
                )
                items[index] = replace(item, location=both[0], also=item.also or both[1])
                return index
        return None


def _is_empty(line: Line) -> bool:
    return line.text.lower().strip("- ") in ("empty", "")


def _without_prose(lines: list[Line], size: int) -> list[Line]:
    """Free text may follow the last location, after a blank line."""
    for count in range(size, len(lines)):
        if lines[count].number != (lines[count - 1].number or 0) + 1:
            return lines[:count]
    return lines


def _is_spread(gear: Gear) -> bool:
    return gear.family in ("masc", "tsm", "targeting-computer", "stealth", "filler")


def _inward(location: str) -> str:
    side, _, part = location.partition("-")
    return "centre-torso" if part in ("torso", "") else f"{side}-torso"
