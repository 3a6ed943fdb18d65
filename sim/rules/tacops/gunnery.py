"""The terms that many numbers to hit share."""

from sim.board.hexes import Hex
from sim.model.derived import derived
from sim.model.figures import Figures, Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import band, counted
from sim.model.unit import Pace, Unit


def skill(unit: Unit, clause: str) -> Modifier:
    return Modifier(unit.spec.gunnery, clause, "gunnery")


def condition(unit: Unit, moving: bool = True, hot: bool = True) -> Modifiers:
    """What its own movement, damage and heat add, for a shot in which they count."""
    pace = unit.pace if moving and not unit.type.men else "still"
    return _condition(unit.rules, pace, unit.tacops.criticals, unit.tacops.heat if hot else 0)


@derived
def _condition(rules: Figures, pace: Pace, criticals: int, heat: int) -> Modifiers:
    moved, hot = f"tacops.to-hit.{pace}", "tacops.heat.to-hit"
    damaged = "tacops.critical.to-hit"
    return counted(
        rules.modifier(moved, f"attacker {pace}") if pace != "still" else None,
        rules.modifier(damaged, "critical damage", criticals) if criticals else None,
        rules.quote(hot, band(heat, rules.tacops_heat_to_hit), f"heat {heat}") if heat else None,
    )


def darkness(game: Game, unit: Unit, at: Hex) -> Modifiers:
    """A flare cancels the dark, and a fire close by eases it."""
    dark = _darkness(unit.rules, False)
    if not dark or at in game.lit:
        return ()
    if at and any(game.board.terrain[near].fire for near in game.board.within(at, 1)):
        return _darkness(unit.rules, True)
    return dark


@derived
def _darkness(rules: Figures, firelit: bool) -> Modifiers:
    light = rules.weather_spotting_light
    value = rules[f"tacops.to-hit.light.{light}"]
    if firelit:
        value = max(0, value - rules.tacops_to_hit_firelight)
    reason = rules.reasons.get("weather.spotting.light", light.replace("-", " "))
    return counted(rules.quote(f"tacops.to-hit.light.{light}", value, reason))


def evasion(unit: Unit, target: Unit) -> Modifiers:
    """What the target's own movement, or lack of it, adds."""
    rules = unit.rules
    if target.type.kind == "aircraft":
        return counted(rules.modifier("tacops.aircraft.target", "aircraft"))
    if "immobile" in target.status:
        return counted(rules.modifier("tacops.to-hit.immobile", "target immobile"))
    return _evasion(rules, target.hexes_moved, bool(target.elevation))


@derived
def _evasion(rules: Figures, hexes: int, flying: bool) -> Modifiers:
    key = "tacops.to-hit.target-hexes"
    return counted(
        rules.quote(
            key, band(hexes, rules.tacops_to_hit_target_hexes), f"target moved {hexes} hexes"
        )
        if hexes
        else None,
        rules.modifier("tacops.to-hit.flying", "target flying") if flying else None,
    )


def bracket(rules: Figures, away: int, ranges: list[int]) -> Modifier:
    index = band(away, ranges)
    key = "tacops.to-hit.brackets"
    reason = ("short range", "medium range", "long range")[index]
    return rules.quote(key, rules.tacops_to_hit_brackets[index], reason)
