"""The terrain words of a `.board` file, such as `woods:2;road:1:9`, as our terrain.

docs/boards.md lists every word. Each is modelled, is cosmetic, or is named in a warning.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sim.board.terrain import Ground, Terrain
from sim.formats.typed_yaml.words import shown

_DENSITIES = {1: "light", 2: "heavy", 3: "ultra"}
# Words whose level picks the value of the field that has their name.
_GRADED: Mapping[str, Mapping[int, str]] = {
    "woods": _DENSITIES,
    "jungle": _DENSITIES,
    "building": {1: "light", 2: "medium", 3: "heavy", 4: "hardened", 5: "wall"},
    "smoke": {1: "light", 2: "heavy", 3: "light", 4: "heavy"},
}
# Words whose level is the value of a field, with the words of which it needs one in its hex.
_MEASURES: Mapping[str, tuple[str, tuple[str, ...]]] = {
    "water": ("water", ()),
    "heavy_industrial": ("industry", ()),
    "foliage_elev": ("foliage", ("woods", "jungle")),
    "bldg_elev": ("height", ("building",)),
    "bldg_cf": ("strength", ("building",)),
    "bridge_elev": ("deck", ("bridge",)),
    "bridge_cf": ("bears", ("bridge",)),
    "fuel_tank_elev": ("height", ("fuel_tank",)),
    "fuel_tank_cf": ("strength", ("fuel_tank",)),
    "fuel_tank_magn": ("fuel", ("fuel_tank",)),
}
_FLAGS = ("road", "bridge", "fire")
_GROUND: Mapping[str, Ground] = {
    "rough": "rough",
    "rubble": "rubble",
    "swamp": "swamp",
    "mud": "mud",
    "sand": "sand",
    "snow": "thin-snow",
    "ice": "ice",
    "tundra": "tundra",
    "magma": "magma-crust",
    "rapids": "rapids",
    "pavement": "pavement",
    "planted_fields": "planted-fields",
    "fortified": "fortified",
    "impassable": "impassable",
}
_WORSE_GROUND: Mapping[tuple[str, int], Ground] = {
    ("rough", 2): "ultra-rough",
    ("rubble", 6): "ultra-rubble",
    ("swamp", 2): "quicksand",
    ("swamp", 3): "quicksand",
    ("snow", 2): "deep-snow",
    ("magma", 2): "liquid-magma",
    ("rapids", 2): "torrent",
}
# The highest level of each word of ground whose levels differ.
_WORST = {"rough": 2, "rubble": 6, "swamp": 3, "snow": 2, "magma": 2, "rapids": 2}
# Special kinds that we play as the plain one, and say so.
_SIMPLIFIED = {
    ("smoke", 3): "laser-inhibiting smoke (played as smoke)",
    ("smoke", 4): "laser-inhibiting smoke (played as smoke)",
    ("road", 3): "dirt road (played as road)",
    ("road", 4): "gravel road (played as road)",
}
_COSMETIC = re.compile(
    r"(\w+_)?fluff|none|arms|legs|metal_deposit|cliff_bottom|incline_(high_)?(top|bottom)"
)
# At these levels a word says that a building is of the ordinary kind.
_ORDINARY = (
    ("bldg_basement_type", 0),
    ("bldg_basement_type", 1),
    ("bldg_class", 0),
    ("bldg_armor", 0),
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,7}")
_ALL_SIDES = 0b111111


class _Word(NamedTuple):
    grade: int
    sides: int | None


def whole_number(text: str, what: str) -> int:
    if not _NUMBER.fullmatch(text.strip()):
        raise ValueError(f"{what} must be a whole number of up to 7 digits, not {shown(text)}")
    return int(text)


@lru_cache(maxsize=4096)
def read_terrain(level: str, text: str) -> tuple[Terrain, frozenset[str]]:
    """A hex's terrain, and the names of what we do not model in it. Raises ValueError."""
    fields: dict[str, Any] = {"level": whole_number(level, "the hex's level")}
    words = dict(map(_parts, filter(str.strip, text.lower().split(";"))))
    unmodelled = {_enter(fields, name, words) for name in words}
    unmodelled |= {_played_as(name, word.grade) for name, word in words.items()}
    _enter_exits(fields, words)
    return Terrain(**fields), frozenset(unmodelled - {""})


def _played_as(name: str, grade: int) -> str:
    if grade > _WORST.get(name, grade):
        return f"{name}:{grade} (played as {name}:1)"
    return _SIMPLIFIED.get((name, grade), "")


def _parts(word: str) -> tuple[str, _Word]:
    name, *numbers = (part.strip() for part in word.split(":"))
    if not (re.fullmatch(r"\w{1,40}", name) and 1 <= len(numbers) <= 2):
        raise ValueError(f"terrain is written name:level or name:level:exits, not {shown(word)}")
    grade = whole_number(numbers[0], f"the level of {name}")
    sides = whole_number(numbers[1], f"the exits of {name}") & _ALL_SIDES if numbers[1:] else None
    return name, _Word(grade, sides)


def _enter(fields: dict[str, Any], name: str, words: Mapping[str, _Word]) -> str:
    """Put one word into the fields of a Terrain, or else return what to warn of."""
    grade, sides = words[name]
    if name in _MEASURES:
        return _measure(fields, name, words)
    if name in _GRADED:
        if grade not in _GRADED[name]:
            return f"{name}:{grade}"
        fields[name] = _GRADED[name][grade]
    elif name in _FLAGS:
        fields[name] = True
    elif name in _GROUND:
        ground = _WORSE_GROUND.get((name, grade), _GROUND[name])
        fields["ground"] = tuple(sorted({*fields.get("ground", ()), ground}))
    elif name == "fuel_tank":
        fields.setdefault("building", "light")
    elif name == "cliff_top":
        if sides is None:
            return "cliff_top with no sides"
        fields["cliffs"] = sides
    elif not (_COSMETIC.fullmatch(name) or (name, grade) in _ORDINARY):
        return name
    return ""


def _measure(fields: dict[str, Any], name: str, words: Mapping[str, _Word]) -> str:
    (field, owners), grade = _MEASURES[name], words[name].grade
    if grade < 0 and name in ("water", "foliage_elev", "bldg_elev", "bldg_cf"):
        raise ValueError(f"the level of {name} cannot be negative")
    if grade < 0:
        return f"{name}:{grade}"
    if owners and words.keys().isdisjoint(owners):
        return f"{name} with no {owners[0]}"
    fields[field] = grade
    return ""


def _enter_exits(fields: dict[str, Any], words: Mapping[str, _Word]) -> None:
    """A road and a bridge in one hex are one way, unless the road runs beneath the deck."""
    road, bridge = (words[name].sides if name in words else None for name in ("road", "bridge"))
    if "road" in words and fields.get("deck"):
        fields["exits"], fields["deck_exits"] = road, _ALL_SIDES if bridge is None else bridge
    elif road is not None or bridge is not None:
        fields["exits"] = (road or 0) | (bridge or 0)
