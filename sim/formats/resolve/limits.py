"""The range of every number in a scenario, and the check that holds its values to them."""

from functools import cache, lru_cache
from typing import Any, get_args, get_origin

from msgspec import Struct
from msgspec.structs import replace

from sim.board.hexes import Hex, coords
from sim.board.terrain import Terrain
from sim.formats.board_file import MAX_SIDE
from sim.formats.typed_yaml import hints, words
from sim.formats.typed_yaml.parse import MOST_IN_A_LIST, MOST_UNITS
from sim.formats.typed_yaml.tree import Faults, Trail
from sim.model.scenario import Map, Scenario, UnitSpec

MOST_TURNS = 1000
MOST_SPECIAL_RULES = 100
MOST_ZONE_HEXES = 500_000  # in all zones together

_ANY_COUNT = (0, 1000)
_POINTS = (-1_000_000, 1_000_000)
_WORTH = (0, 1_000_000)
_TURN = (1, MOST_TURNS)
_RANGES: dict[str, tuple[int, int]] = {
    "Scenario.turns": _TURN, "SpecialRule.turns": _TURN, "ShellSpec.lands": _TURN,
    "Map.width": (1, MAX_SIDE), "Map.height": (1, MAX_SIDE),
    "Terrain.level": (-100, 100), "Terrain.foliage": (1, 100), "Terrain.height": (0, 100),
    "Terrain.water": (0, 100), "Terrain.exits": (0, 63), "Terrain.strength": (0, 100_000),
    "Terrain.deck": (0, 100), "Terrain.bears": (0, 100_000), "Terrain.deck_exits": (0, 63),
    "Terrain.cliffs": (0, 63), "Terrain.industry": (0, 100), "Terrain.fuel": (0, 10_000),
    "OffBoard.boards": (1, 1000), "Start.men": (1, 1000), "MineSpec.density": (1, 100),
    "Battery.calibre": (20, 1000), "Battery.radio": (0, 12), "Battery.accuracy": (0, 6),
    "Battery.black": (1, 100), "Battery.red": (0, 100),
    "UnitSpec.gunnery": (0, 12), "UnitSpec.skill": (-10, 20), "UnitSpec.charges": (0, 100),
    "UnitSpec.elevation": (0, 100), "UnitSpec.ammo": (0, 10_000), "UnitSpec.points": _WORTH,
    "UnitType.ammo": (0, 10_000), "UnitType.points": _WORTH, "UnitType.speed": (0, 100),
    "UnitType.size": (0, 100), "UnitType.leadership": (-6, 6), "UnitType.morale": (0, 12),
    "UnitType.broken_morale": (0, 12), "UnitType.shooting": (-10, 20),
    "UnitType.machine_use": (-10, 20), "UnitType.flight": (0, 20),
    "ShellSpec.number": (-100, 100), "Side.doctrine": _POINTS, "Objective.points": _POINTS,
    "Exit.points": _POINTS, "Needs.points": _POINTS, "Victory.destroyed": _POINTS,
    "UnitSpec.piloting": (0, 12), "Sheet.value": _WORTH, "Weapon.value": _WORTH,
    "Ammo.value": _WORTH, "Weapon.to_hit": (-12, 12), "Weapon.slots": (1, 1000),
}  # fmt: skip


def range_of(record: type[Struct], field: str) -> tuple[int, int]:
    names = (f"{kind.__name__}.{field}" for kind in record.__mro__)
    return next((_RANGES[name] for name in names if name in _RANGES), _ANY_COUNT)


def hex_fault(hex: Hex, width: int, height: int) -> str | None:
    column, row = coords(hex)
    if column > width or row > height:
        return f"hex {hex} is off the map, which has {width} columns and {height} rows"
    return None


def check_limits(scenario: Scenario, faults: Faults) -> None:
    """Every number is in its range, every hex on the map, and every name safe to print."""
    check_zone_hexes(sum(map(len, scenario.zones.values())), faults)
    start = replace(scenario, position=None)  # its orders are vetted in play
    _Survey(faults, (scenario.map.width, scenario.map.height)).record(start, ())
    if sum(len(side.units) for side in scenario.sides.values()) > MOST_UNITS:
        faults.add(("sides",), f"there are more units than the limit of {MOST_UNITS:,}")
    if len(scenario.special_rules) > MOST_SPECIAL_RULES:
        faults.add(("special_rules",), f"there are more than the limit of {MOST_SPECIAL_RULES}")


def check_zone_hexes(count: int, faults: Faults) -> None:
    """Stops at once, since merely listing so many would take long."""
    if count > MOST_ZONE_HEXES:
        faults.add(("zones",), f"the zones hold more than the limit of {MOST_ZONE_HEXES:,} hexes")
        raise faults.error()


def in_range(record: Struct, trail: Trail, faults: Faults) -> bool:
    """Check the numbers of one record, and say whether that brought no new fault."""
    before = len(faults.found)
    _Survey(faults, (MAX_SIDE, MAX_SIDE)).record(record, trail)
    return len(faults.found) == before


def check_run_ons(ground: Map, faults: Faults) -> None:
    """Refuse an unquoted `[121,159]` on a map large enough to have that hex."""
    while faults.run_ons:
        node = faults.run_ons.pop()
        if not hex_fault(node.run_on, ground.width, ground.height):
            fix = "put one hex in quotes, or a space between two"
            faults.note(node.fault(f"{node.run_on} could be one hex or two", fix))


@cache
def _surveyed_fields(record: type[Struct]) -> list[tuple[str, object, Any, tuple[int, int]]]:
    """Each with its default, its type and its range. The figures have bounds of their own."""
    return [
        (field.name, field.default, hints.members(field.type)[0], range_of(record, field.name))
        for field in hints.fields(record).values()
        if field.name != "figures"
    ]


@lru_cache(maxsize=1 << 12)
def _check_hex(text: str, size: tuple[int, int]) -> None:
    if words.hex_label(text) != text:
        raise words.Misread(f"{words.shown(text)} is not how the engine spells a hex")
    if cause := hex_fault(text, *size):
        raise words.Misread(cause)


class _Survey:
    def __init__(self, faults: Faults, size: tuple[int, int]) -> None:
        self.faults = faults
        self.size = size
        self._surveyed: set[object] = set()

    def record(self, record: Struct, trail: Trail) -> None:
        key = record if isinstance(record, Terrain) else id(record)  # a map repeats a few kinds
        if key in self._surveyed:
            return
        self._surveyed.add(key)
        size = self.size
        on_a_layer = isinstance(record, UnitSpec) and record.layer
        for name, default, hint, allowed in _surveyed_fields(type(record)):
            value = getattr(record, name)
            if value is not None and value is not default:
                # A layer reaches beyond the map below it.
                self.size = (MAX_SIDE, MAX_SIDE) if on_a_layer and name != "bombs" else size
                self._value(value, hint, (*trail, name), allowed)
        self.size = size

    def _value(self, value: Any, hint: Any, trail: Trail, allowed: tuple[int, int]) -> None:
        if hint is Any:
            return
        if isinstance(value, tuple):  # of a union, the member that is a list
            hint = next((one for one in hints.members(hint) if get_origin(one) is tuple), hint)
        if isinstance(value, Struct):
            self.record(value, trail)
        elif isinstance(value, str):
            self._text(value, hints.is_hex(hint), trail)
        elif get_origin(hint) is dict:
            key_hint, value_hint = get_args(hint)
            by_hex = hints.is_hex(key_hint)
            for key, item in value.items():
                self._text(key, by_hex, (*trail, key))
                self._value(item, value_hint, (*trail, key), allowed)
        elif get_origin(hint) is tuple:
            self._list(value, get_args(hint)[0], trail, allowed)
        elif not allowed[0] <= value <= allowed[1]:
            fix = f"give {allowed[0]:,} to the limit of {allowed[1]:,}"
            self.faults.add(trail, f"{words.shown(value)[1:-1]} is out of range", fix)

    def _list(self, items: Any, hint: Any, trail: Trail, allowed: tuple[int, int]) -> None:
        if len(items) > MOST_IN_A_LIST and trail[0] != "zones":
            self.faults.add(trail, f"this list is longer than the limit of {MOST_IN_A_LIST:,}")
            return
        is_hex = hints.is_hex(hint)
        for index, item in enumerate(items):
            if not is_hex:
                self._value(item, hint, (*trail, index), allowed)
            elif not self._text(item, True, (*trail, index)):
                return  # one fault is enough for a whole rectangle

    def _text(self, text: str, is_hex: bool, trail: Trail) -> bool:
        try:
            if is_hex:
                _check_hex(text, self.size)
            else:
                words.name(text, prose=trail[-1] == "description" or trail[0] == "warnings")
        except words.Misread as error:
            self.faults.add(trail, error.cause, error.fix)
            return False
        return True
