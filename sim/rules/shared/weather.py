"""Light, sky and wind: how far units see, and what they add to a shot."""

from typing import Final, Literal

from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.figures import Figures, Modifiers
from sim.model.terms import counted
from sim.model.unit_type import UnitType

Column = Literal["missile", "ballistic", "energy", "rifle"]
_COLUMNS: Final = {"missile": 0, "ballistic": 1, "energy": 2, "rifle": 3}


def visual_range(rules: Figures, unit_type: UnitType, lit: bool = False) -> int:
    if unit_type.kind == "aircraft":
        return _visual_range(rules, 2, lit)
    infantry = unit_type.holds_works and unit_type.kind != "towed"
    return _visual_range(rules, int(infantry or unit_type.men > 0), lit)


@derived
def _visual_range(rules: Figures, column: int, lit: bool) -> int:
    light = rules[f"weather.spotting.light-range.{rules['weather.spotting.light']}"][column]
    if lit and rules.weather_spotting_light != "day":
        light = max(light, rules.weather_spotting_lit_range)
    sky = rules[f"weather.spotting.sky-range.{rules['weather.spotting.sky']}"][column]
    return int(min(light, sky))


@derived
def wind(rules: Figures) -> str:
    winds = rules.under("weather.to-hit.by-wind")
    key = f"weather.to-hit.least-wind.{rules['weather.spotting.sky']}"
    brought = rules[key] if key in rules else winds[0]
    return str(max(rules.weather_to_hit_wind, brought, key=winds.index))


@derived
def to_hit(rules: Figures, column: Column) -> Modifiers:
    """Raises a refusal where such weapons cannot fire at all."""
    blowing, sky = wind(rules), rules.weather_spotting_sky
    index = _COLUMNS[column]
    by_wind = rules[f"weather.to-hit.by-wind.{blowing}"][1 if column == "rifle" else index]
    if by_wind < 0:
        raise Refusal("weather.to-hit", f"it cannot fire in a {blowing.replace('-', ' ')}")
    key = f"weather.to-hit.by-sky.{sky}"
    by_sky = rules[key][index] if key in rules else 0
    sky_reason = rules.reasons.get("weather.spotting.sky", sky.replace("-", " "))
    return counted(
        rules.quote("weather.to-hit.wind", by_wind, blowing.replace("-", " ")),
        rules.quote(key, by_sky, sky_reason),
    )
