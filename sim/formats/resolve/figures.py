"""Overrides of the rules' figures. Each is typed by the shape of the figure that it replaces."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise
from typing import Any

from sim.board.hexes import DIRECTIONS
from sim.formats import catalogue
from sim.formats.resolve import figure_bounds
from sim.formats.typed_yaml import words
from sim.formats.typed_yaml.reader import keyword, text_of
from sim.formats.typed_yaml.tree import Faults, Node, Trail
from sim.formats.typed_yaml.words import Misread
from sim.model.figures import Figures

_FIRE_RESULT = re.compile(r"-|PTC|NMC|[1-9]MC|K/[1-9]|[1-9]KIA")
_SHARED_BY_ALL = ("sight.", "map.geometry.", "turn.", "machine.scale.")


def binds_everyone(key: str) -> bool:
    """The board and the turn are built once, so their figures cannot vary by unit or turn."""
    return key.startswith(_SHARED_BY_ALL)


@cache
def _standard() -> Figures:
    return Figures(catalogue.figures())


@cache
def shapes() -> dict[str, Any]:
    """Every figure that can be set, with a value of its shape. Some tables have empty cells."""
    standard = _standard()
    guns = [gun for gun in standard.under("ordnance.table") if not gun.startswith("cruise")]
    rounds = {ammo: None for gun in guns for ammo in standard.under(f"ordnance.table.{gun}")}
    empty: dict[str, Any] = {f"ordnance.table.{gun}.{ammo}": [1] for gun in guns for ammo in rounds}
    for sky in standard.under("weather.spotting.sky-range"):
        empty[f"weather.to-hit.by-sky.{sky}"] = [0, 0, 0, 0]
        empty[f"weather.to-hit.least-wind.{sky}"] = "calm"
    return empty | dict(standard)


def choices(key: str) -> list[str]:
    """What a figure that is text may be; empty for a result on the fire table."""
    standard = _standard()
    if key == "weather.to-hit.wind-toward":
        return list(DIRECTIONS)
    if key.startswith("weather.spotting."):
        return standard.under(f"{key}-range")
    if key.startswith("weather."):
        return standard.under("weather.to-hit.by-wind")
    if key.startswith("tacops.weapons."):
        return sorted({standard[k] for k in standard if fnmatchcase(k, "tacops.weapons.*.class")})
    if key.startswith("meks."):  # a table's rows may be shuffled or repeated
        return list(dict.fromkeys(standard[key]))
    if key.startswith("tacops.hit-location."):
        body = key.rsplit("-", 1)[0]
        rows = [key, f"{body}-front"]
        places = dict.fromkeys(cell.split()[0] for row in rows for cell in standard[row])
        rolls = ("", " c", " m") if body.endswith("vehicle") else ("", " c")
        return [place + roll for place in places for roll in rolls]
    return []


def read_figures(
    table: Node | None, trail: Trail, faults: Faults, house: Mapping[str, Any]
) -> dict[str, Any]:
    """The sound overrides in a `rules` table, whose keys are already dotted.

    `house` holds the figures of the house rules that are loaded.
    """
    if table is None:
        return {}
    if table.value and not table.entries:
        faults.unread(trail, table, "expected figures", "write direct.min-range.hexes: 5")
    figures = {}
    for folded, node in table.entries.items():
        try:
            key = folded if folded in shapes() or folded in house else _unknown(node.key, house)
            if node.value is not None:
                shape = house[key] if key in house else shapes()[key]
                value = _read(key, node, shape)
                check_figure(key, value, shape)
                figures[key] = value
        except Misread as error:
            faults.unread((*trail, node.key), node, error.cause, error.fix)
    return figures


def _unknown(key: str, house: Mapping[str, Any]) -> str:
    if words.fold(key).startswith("house.") or get_close_matches(words.fold(key), house, 1, 0.8):
        fix = "give it in a HouseRule, and load that file with --rules FILE.py"
        raise Misread("unknown figure", words.suggestion(key, house) if house else fix)
    if inside := [name for name in shapes() if name.startswith(words.fold(key) + ".")]:
        raise Misread("this is a table, not one figure", f"name a cell, such as {inside[0]}")
    endings = [name for name in shapes() if name.endswith("." + words.fold(key))]
    meant = endings[0] if endings else _nearest(words.fold(key))
    fix = f"did you mean {meant}?" if meant else "`sangar list` shows the figures"
    raise Misread("unknown figure", fix)


def _nearest(key: str) -> str | None:
    """Part by part, since comparing it whole with every figure is slow."""
    names = [name.split(".") for name in shapes()]
    for depth, part in enumerate(key[: words.LONGEST_NAME].split(".")):
        deeper = [name for name in names if len(name) > depth]
        close = get_close_matches(part, dict.fromkeys(name[depth] for name in deeper), 1)
        if not close:
            break
        names = [name for name in deeper if name[depth] == close[0]]
    return ".".join(names[0]) if len(names) == 1 else None


def _read(key: str, node: Node, shape: Any) -> Any:
    if isinstance(shape, list):
        return [_read(key, item, shape[0]) for item in node.items]
    text = text_of(node)
    if isinstance(shape, bool):
        return words.truth(text)
    if isinstance(shape, str):
        return keyword(text, choices(key)) if choices(key) else text.upper()
    value = words.number(text)
    return float(value) if isinstance(shape, float) else value


def check_figures(
    figures: Mapping[str, Any], trail: Trail, faults: Faults, house: Mapping[str, Any]
) -> None:
    """For figures that did not come through `read_figures`."""
    standard = _standard()
    for key, value in figures.items():
        try:
            if key not in shapes() and key not in house:
                _unknown(key, house)
            if repr(value) != repr(standard.get(key, ...)):  # 1, 1.0 and True are equal
                check_figure(key, value, house.get(key))
        except Misread as error:
            faults.add((*trail, key), error.cause, error.fix)


def check_figure(key: str, value: Any, shape: Any = None) -> None:
    _check_shape(key, value, shapes()[key] if shape is None else shape)
    if key in shapes() and figure_bounds.rises(key) and any(a > b for a, b in pairwise(value)):
        raise Misread("these are the limits of bands, so none may be less than the one before")


def _check_shape(key: str, value: Any, shape: Any) -> None:
    if isinstance(shape, list):
        lengths = figure_bounds.lengths(key, len(shape))
        if not isinstance(value, list | tuple) or len(value) not in lengths:
            count = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else lengths[0]
            raise Misread(f"expected a list of {count} values", f"write it like {shape}")
        for item in value:
            _check_shape(key, item, shape[0])
    elif isinstance(shape, bool | str) or isinstance(value, bool):
        if type(value) is not type(shape):
            raise Misread(f"{words.shown(value)} is not a value like {shape}")
        if isinstance(value, str):
            _check_text(value, choices(key))
    else:
        _check_number(key, value, shape)


def _check_text(value: str, allowed: Collection[str]) -> None:
    if allowed and value not in allowed:
        raise Misread(f"unknown choice {words.shown(value)}", words.suggestion(value, allowed))
    if not allowed and not _FIRE_RESULT.fullmatch(value):
        fix = 'write one like "-", PTC, NMC, 2MC, K/2 or 1KIA'
        raise Misread(f"{words.shown(value)} is not a result on the fire table", fix)


def _check_number(key: str, value: Any, shape: float) -> None:
    if not isinstance(value, int | float):
        raise Misread(f"{words.shown(value)} is not a number")
    if isinstance(value, float) and not figure_bounds.takes_fractions(key, shape):
        raise Misread(f"{value} is not a whole number")
    least, most = figure_bounds.bounds(key if key in shapes() else "")
    if not least <= value <= most:
        raise Misread(f"{words.shown(value)} is out of range", f"give {least} to {most}")
