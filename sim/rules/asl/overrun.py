"""Driving over the enemy, and over his sangar."""

from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.model.events import ShotFired
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import cover, small_arms, tanks
from sim.rules.shared import ground, losses, works

CLAUSE: Final = "asl.overrun"


def belly_corner(game: Game, tank: Unit, order: Move) -> int | None:
    """The end of the hexside just crossed that its owner chose. Corner k follows direction k.

    Any overrun yet to be resolved has one, but only a sangar's wall lifts the belly into view.
    """
    if tank.type.kind not in ("tank", "vehicle"):
        return None
    behind = (tank.facing + 3) % 6
    return behind if order.vertex == "left" else (behind - 1) % 6


def is_mobile(unit: Unit) -> bool:
    return unit.in_play and "immobile" not in unit.status and tanks.HALTED.isdisjoint(unit.status)


def firepower(unit: Unit) -> float:
    rules = unit.rules
    if unit.type.kind != "tank":
        weight = unit.type.tons // rules.crossing_works_overrun_tons_a_point
        return float(rules.crossing_works_overrun_firepower + weight)
    armed = unit.type.calibre and not unit.status & {"jammed", "disarmed"}
    bullets = small_arms.own_firepower(unit) * rules.asl_overrun_machine_guns
    return float(rules[f"{CLAUSE}.{'main-gun' if armed else 'no-gun'}"] + bullets)


def at_full_strength(unit: Unit, at: Hex) -> Attack:
    points = firepower(unit)
    return Attack(by=unit.id, side=unit.side, clause=CLAUSE, blow="overrun", at=at, strength=points)


def attack_of(game: Game, unit: Unit) -> Attack:
    """It happens even if the tank has been stopped, at half strength."""
    rules = unit.rules
    points = firepower(unit) * (1 if is_mobile(unit) else rules.asl_overrun_stopped)
    in_the_open = cover.is_open_ground(rules, ground.underfoot(game, unit))
    game.emit(ShotFired(unit.id, "overrun", "tracks and guns", unit.at, strength=points))
    foes = [u for u in game.units_at(unit.at) if u.side != unit.side and u.type.holds_works]
    return replace(
        at_full_strength(unit, unit.at),
        strength=points,
        origin=unit.at,
        victims=tuple(foe.id for foe in foes),
        modifiers=counted(
            rules.modifier(f"{CLAUSE}.open-ground", "open ground") if in_the_open else None,
            tanks.shaken(unit),
        ),
        fails_on=rules.asl_machine_guns_jam_on if small_arms.own_firepower(unit) else 0,
    )


def crush(game: Game, unit: Unit) -> None:
    """The sangar goes, with any gun in it, whatever the roll was."""
    if works.kind_at(game, unit.at) != "sangar":
        return
    for held in works.occupants(game, unit.at):
        if held.type.kind in ("gun", "towed", "machine"):
            losses.destroy(game, held, "sangar.overrun", unit.id)
    works.destroy_sangar(game, unit.at, "sangar.overrun", unit.id)
