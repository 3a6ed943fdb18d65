"""The keys of a scenario that `--set` takes, read off the form that checks them."""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from msgspec import NODEFAULT, Struct

from sim.formats import catalogue
from sim.formats.resolve import figures
from sim.formats.resolve.form import ScenarioForm
from sim.formats.resolve.layers import WEATHER
from sim.formats.typed_yaml import hints

# What stands for a name of the user's own, under each mapping.
_NAMES = {
    "adjusted": "HEX", "ammo": "ROUND", "armour": "LOCATION", "doctrine": "WEIGHT",
    "sides": "SIDE", "special_rules": "RULE", "structure": "LOCATION", "terrain": "HEX",
    "unit_types": "TYPE", "units": "UNIT", "weapons": "WEAPON", "zones": "ZONE",
}  # fmt: skip
_NOT_SET = ("extends", "format", "rules", "unit_types.TYPE.sheet")
_PLAIN = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
_SPELT = {
    "map.size": "columns by rows, as 32x34",
    "map.sheet": "columns by rows, as 16x17",
    "sides.SIDE.doctrine.WEIGHT": "a number, a choice, or a list of plans",
    "special_rules.RULE.rules": "figures, as under `rules`",
    "special_rules.RULE.turns": "turns, as 4-12",
}


def scenario_keys() -> dict[str, str]:
    """Each key outside `rules`, with what it takes. Capitals stand for names in the scenario."""
    return dict(_keys(ScenarioForm, ""))


def _keys(record: type[Struct], prefix: str) -> Iterator[tuple[str, str]]:
    for field in hints.fields(record).values():
        key, hint, default = prefix + field.name, field.type, hints.default(field)
        if key in _NOT_SET:
            continue
        if get_origin(hint) is dict:
            key, hint = f"{key}.{_NAMES.get(field.name, 'NAME')}", get_args(hint)[1]
        if inner := _record_in(hint):
            yield from _keys(inner, f"{key}.")
        else:
            yield key, (_special(key) or _takes(hint)) + _default(default)


def _record_in(hint: Any) -> type[Struct] | None:
    first, *others = hints.members(hint)
    if isinstance(mark := hints.mark(first), hints.Some):
        return mark.record
    return first if hints.is_record(first) and not others else None


def _special(key: str) -> str:
    if key.startswith("weather."):
        return ", ".join(figures.choices(WEATHER[key.removeprefix("weather.").replace("_", "-")]))
    return ", ".join(catalogue.presets()) if key == "preset" else _SPELT.get(key, "")


def _takes(hint: Any) -> str:
    first, *others = hints.members(hint)
    if others:
        return " or ".join(map(_takes, (first, *others)))
    if hints.is_hex(first):
        return "a hex"
    if hints.is_record(first):
        return f"{{{', '.join(first.__struct_fields__)}}}"
    if get_origin(first) is Literal:
        return ", ".join(map(str, get_args(first)))
    if get_origin(first) is tuple:
        return f"one or a list: {_takes(get_args(first)[0])}"
    return _PLAIN.get(first, "text")


def _default(value: object) -> str:
    if value is NODEFAULT or not value or not isinstance(value, int | float | str):
        return ""
    return f" (by default {str(value).lower() if isinstance(value, bool) else value})"
