"""What is in a hex. The rules say what it costs and what cover it gives."""

from functools import lru_cache
from typing import Final, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

Density: TypeAlias = Literal["light", "heavy", "ultra"]
Building: TypeAlias = Literal["light", "medium", "heavy", "hardened", "wall"]
Smoke: TypeAlias = Literal["light", "heavy"]
Ground: TypeAlias = Literal[
    "rough",
    "ultra-rough",
    "rubble",
    "swamp",
    "mud",
    "sand",
    "thin-snow",
    "deep-snow",
    "ice",
    "pavement",
    "brush",
    "grain",
    "scrub",
    "hammada",
    "fortified",
    "impassable",
    "planted-fields",
    "ultra-rubble",
    "quicksand",
    "tundra",
    "magma-crust",
    "liquid-magma",
    "rapids",
    "torrent",
]


class Terrain(
    msgspec.Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    cache_hash=True,
):
    """One hex, as a scenario writes it and as a log stores it."""

    level: int = 0  # of the ground, or of the water's surface
    woods: Density | None = None
    jungle: Density | None = None
    foliage: int | None = None  # the height of the trees, where the map gives one
    building: Building | None = None
    height: int = 1  # of the building
    strength: int | None = None  # the building's construction factor, where the map gives one
    ground: tuple[Ground, ...] = ()
    water: int = 0  # depth
    road: bool = False
    bridge: bool = False
    exits: int | None = None  # a bit for each direction the road leaves by; None joins any road
    smoke: Smoke | None = None
    fire: bool = False
    deck: int = 0  # the bridge's height above `level`
    bears: int | None = None  # the bridge's construction factor, which is also its load in tons
    deck_exits: int | None = None  # the bridge's own exits, where a road runs beneath it
    cliffs: int = 0  # a bit for each side where a sheer cliff falls away
    industry: int = 0  # the height of a heavy industrial zone
    fuel: int = 0  # the blast that the building makes as it falls


CLEAR: Final = Terrain()
_UNSOUND: Final = frozenset(
    {"swamp", "quicksand", "mud", "deep-snow", "tundra", "magma-crust", "liquid-magma"}
)


@lru_cache(maxsize=4096)
def features(terrain: Terrain) -> tuple[str, ...]:
    """The rows of the terrain table that apply to this hex (map.terrain)."""
    building = "wall" if terrain.building == "wall" else f"{terrain.building}-building"
    depth = 0 if "ice" in terrain.ground else terrain.water
    rows = (
        (f"{terrain.woods}-woods", terrain.woods),
        (f"{terrain.jungle}-jungle", terrain.jungle),
        (building, terrain.building),
        *((name, True) for name in dict.fromkeys(terrain.ground)),
        ("water", depth == 1),
        ("deep-water", depth > 1),
        ("industry", terrain.industry),
        ("road", terrain.road),
        ("bridge", terrain.bridge),
    )
    return tuple(name for name, present in rows if present)


def on_road(here: Terrain, there: Terrain, direction: int) -> bool:
    """Whether a step in this direction follows a road, a bridge or paving."""
    return _paved_towards(here, direction) and _paved_towards(there, (direction + 3) % 6)


def on_open_road(here: Terrain, there: Terrain, direction: int) -> bool:
    """The same, but not into a building, which many boards stand on paving."""
    return on_road(here, there, direction) and (not there.building or there.deck > 0)


def _paved_towards(terrain: Terrain, direction: int) -> bool:
    if terrain.deck:
        return deck_leads(terrain, direction)
    if "pavement" in terrain.ground:
        return True
    if not (terrain.road or terrain.bridge):
        return False
    return terrain.exits is None or bool(terrain.exits >> direction & 1)


def deck_leads(bridge: Terrain, direction: int) -> bool:
    exits = bridge.exits if bridge.deck_exits is None else bridge.deck_exits
    return exits is None or bool(exits >> direction & 1)


def beneath(bridge: Terrain) -> Terrain:
    """The hex without its bridge."""
    exits = bridge.exits if bridge.road else None
    return replace(bridge, bridge=False, deck=0, bears=None, deck_exits=None, exits=exits)


def without(terrain: Terrain, name: Ground) -> Terrain:
    return replace(terrain, ground=tuple([other for other in terrain.ground if other != name]))


def cliff_between(here: Terrain, there: Terrain, direction: int) -> bool:
    """Whether a step in this direction goes up or down a sheer cliff. A road cuts through one."""
    up = there.level > here.level and there.cliffs >> (direction + 3) % 6 & 1
    down = here.level > there.level and here.cliffs >> direction & 1
    return bool(up or down) and not (here.deck or there.deck or on_road(here, there, direction))


def is_paved(terrain: Terrain) -> bool:
    return terrain.road or terrain.bridge or "pavement" in terrain.ground


def is_rubble(terrain: Terrain) -> bool:
    return "rubble" in terrain.ground or "ultra-rubble" in terrain.ground


def is_marsh(terrain: Terrain) -> bool:
    return "swamp" in terrain.ground or "quicksand" in terrain.ground


def is_deadly(terrain: Terrain) -> bool:
    """Ground that a unit may enter, but that nobody would choose."""
    deadly = "quicksand" in terrain.ground or "liquid-magma" in terrain.ground
    return deadly and not is_paved(terrain)


def is_treacherous(terrain: Terrain) -> bool:
    """Whether a unit here may stand above or below the hex's level, stick, or fall."""
    unsound = not _UNSOUND.isdisjoint(terrain.ground)
    return bool(terrain.water or terrain.bridge or terrain.fuel or unsound)


def wading_depth(terrain: Terrain) -> int:
    """The depth of water that has nothing on it to stand on."""
    if not terrain.water or is_paved(terrain) or terrain.building or "ice" in terrain.ground:
        return 0
    return terrain.water
