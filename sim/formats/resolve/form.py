"""A scenario as it is written: the model's records, and the shorthand that resolving removes."""

import re
from typing import Annotated, Any

from sim.board.generate import Kind
from sim.board.hexes import Hex
from sim.board.terrain import Terrain
from sim.formats.board_file import MAX_SIDE
from sim.formats.megamek.equipment import WeaponForm
from sim.formats.resolve.limits import MOST_TURNS
from sim.formats.typed_yaml.hints import Some, Spelt
from sim.formats.typed_yaml.tree import Node
from sim.formats.typed_yaml.words import Misread, ident, name, number, shown
from sim.model.scenario import (
    Edge,
    Exit,
    Facing,
    MineSpec,
    Needs,
    Objective,
    Record,
    ShellSpec,
    UnitSpec,
    WorkKind,
)
from sim.model.unit_type import UnitType

WORK_KEYS: dict[str, WorkKind] = {"sangars": "sangar", "foxholes": "foxhole", "trenches": "trench"}


def map_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,9})\s*[xX*\u00d7\u0445\u0425]\s*([0-9]{1,9})", text)
    if not match:
        raise Misread(f"{shown(text)} is not a size", "write columns by rows, as in 32x34")
    size = int(match[1]), int(match[2])
    if not all(1 <= side <= MAX_SIDE for side in size):
        raise Misread(f"a map's sides run from 1 to the limit of {MAX_SIDE} hexes, not {text}")
    return size


def _turns(text: str) -> int:
    """A bit for each turn named, so that a long span costs no more than a short one."""
    turns = 0
    for span in re.sub(r"\s*[-\u2013]\s*", "-", text).replace(",", " ").split() or [""]:
        match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", span)
        if not match or not 1 <= int(match[1]) <= int(match[2] or match[1]) <= MOST_TURNS:
            fix = f"write a turn from 1 to {MOST_TURNS}, or a span such as 4-12"
            raise Misread(f"{shown(text)} does not name turns", fix)
        turns |= (2 << int(match[2] or match[1])) - (1 << int(match[1]))
    return turns


def _prose(text: str) -> str:
    return name(text, prose=True)


class Strip(Record, frozen=True):
    """A zone along one edge of the map."""

    edge: Edge
    depth: int = 1


class Allotment(Record, frozen=True):
    """Works that a side's agent sites."""

    count: int = 1
    zone: str | None = None  # by default, the side's


class MapForm(Record, frozen=True):
    size: Annotated[tuple[int, int], Spelt(map_size)] | None = None
    board: str | None = None
    boards: tuple[tuple[str, ...], ...] = ()
    generate: Kind | None = None
    seed: int | None = None
    sheet: Annotated[tuple[int, int], Spelt(map_size)] = (16, 17)  # of a random or open board
    random_from: tuple[str, ...] = ()
    nudge: bool = False  # a unit whose hex will not hold it goes to the nearest that will
    terrain: dict[str, Annotated[dict[str, Any], Some(Terrain)]] = {}
    sangars: tuple[Hex, ...] = ()
    foxholes: tuple[Hex, ...] = ()
    trenches: tuple[Hex, ...] = ()


class UnitForm(UnitSpec, frozen=True):
    count: int = 1


def _setting(text: str) -> float | str:
    return ident(name(text)) if text.strip()[:1].isalpha() else float(number(text))


Setting = Annotated[float | str, Spelt(_setting)]  # of a doctrine: a weight, or a choice


class SideForm(Record, frozen=True):
    agent: str = "scripted"
    doctrine: dict[str, Setting | tuple[dict[str, Setting], ...]] = {}
    zone: str | None = None
    units: dict[str, UnitForm] = {}
    sangars: tuple[Hex | Allotment, ...] = ()
    foxholes: tuple[Hex | Allotment, ...] = ()
    trenches: tuple[Hex | Allotment, ...] = ()
    mines: tuple[MineSpec, ...] = ()
    pre_designated: tuple[Hex, ...] = ()
    pre_designate: int = 0
    bombardment: str | None = None


class TypeForm(UnitType, frozen=True, kw_only=True):
    like: str | None = None
    refit: dict[str, str] = {}


class OwnWeaponForm(WeaponForm, frozen=True, kw_only=True):
    like: str | None = None


class VictoryForm(Record, frozen=True):
    hexes: tuple[Hex | Objective, ...] = ()
    exits: tuple[Exit, ...] = ()
    destroyed: int = 1
    needs: Needs | None = None
    share: bool = False


class SpecialRuleForm(Record, frozen=True):
    rules: Node  # typed by the figures themselves
    side: str | None = None
    units: tuple[str, ...] = ()
    turns: tuple[Annotated[int, Spelt(_turns)], ...] = ()
    on: bool = True


class WeatherForm(Record, frozen=True):
    """Each layer of a file has these moved to its `rules` before it is read."""

    light: str | None = None
    sky: str | None = None
    wind: str | None = None
    wind_toward: Facing | None = None


class ScenarioForm(Record, frozen=True):
    """Nothing is required here, so that one missing key does not hide the other faults."""

    format: int = 1
    extends: str | None = None
    name: str | None = None
    description: str = ""
    turns: int | None = None
    first: str | None = None
    map: MapForm = MapForm()
    zones: dict[str, tuple[Hex, ...] | Strip] = {}
    sides: dict[str, SideForm] = {}
    shells: tuple[ShellSpec, ...] = ()
    victory: VictoryForm = VictoryForm()
    unit_types: dict[str, Annotated[dict[str, Any], Some(TypeForm)]] = {}
    weapons: dict[str, Annotated[dict[str, Any], Some(OwnWeaponForm)]] = {}
    megamek: str | None = None
    warnings: tuple[Annotated[str, Spelt(_prose)], ...] = ()  # printed whenever it is loaded
    preset: tuple[str, ...] = ()
    weather: WeatherForm | None = None
    rules: Node | None = None
    special_rules: dict[str, SpecialRuleForm] = {}
