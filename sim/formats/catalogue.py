"""The figures, presets and unit types that ship with the engine."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from sim.model.unit_type import UnitType

_FIGURE_FILES = ("shared", "tacops", "asl", "mace", "crossing", "meks")
_TERRAIN_COLUMNS = (
    "mek", "tracked", "wheeled", "hover", "infantry", "asl-foot", "asl-tracked", "mace-foot",
    "tacops-cover", "asl-cover", "mace-cover",
)  # fmt: skip


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((files("sim.rules") / "data" / f"{name}.toml").read_text("utf-8"))


@cache
def figures() -> Mapping[str, Any]:
    """Every figure, by a dotted key that opens with its clause id."""
    tables = [read_data(name) for name in _FIGURE_FILES]
    terrain = tables[0]["map"]["terrain"]
    for feature in terrain.keys() - {"slopes"}:
        terrain[feature] = dict.fromkeys(_TERRAIN_COLUMNS, 0) | terrain[feature]
    return dict(pair for table in tables for pair in flattened(table))


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def presets() -> Mapping[str, Mapping[str, Any]]:
    return read_data("presets")


@cache
def unit_types() -> Mapping[str, UnitType]:
    return msgspec.convert(read_data("unit_types"), dict[str, UnitType])
