"""Demolition charges, placed or thrown."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.errors import Refusal
from sim.model.events import Rolled, ShotFired
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.shots import Attack, Manner, Shot
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import readiness
from sim.rules.shared.aiming import on_map

CLAUSE: Final = "asl.demolition"
WEAPON: Final = "demolition-charge"
DUD: Final = "a dud"


def aim(game: Game, unit: Unit, origin: Hex, at: Hex, manner: Manner) -> Shot:
    if not unit.charges:
        raise Refusal(CLAUSE, f"{unit.id} carries no demolition charge")
    readiness.check_unpinned(unit)
    if distance(origin, on_map(game, at)) != 1:
        raise Refusal(CLAUSE, "a charge goes into the next hex")
    rules = unit.rules
    return Shot(
        unit=unit.id,
        side=unit.side,
        turn=game.turn,
        manner=manner,
        weapon=WEAPON,
        origin=origin,
        at=at,
        range=1,
        modifiers=_throw(unit, "thrown", "thrown") if manner == "thrown" else (),
        strength=rules.asl_demolition_firepower,
        fails_on=rules[f"{CLAUSE}.{'dud-on' if unit.type.elite else 'green-dud-on'}"],
    )


def _throw(unit: Unit, name: str, reason: str) -> Modifiers:
    rules = unit.rules
    return counted(
        rules.modifier(f"{CLAUSE}.{name}", reason),
        rules.modifier(f"{CLAUSE}.thrown-on-the-move", "moved") if unit.pace != "still" else None,
    )


def attack_of(shot: Shot) -> Attack:
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause=CLAUSE,
        blow="charge",
        at=shot.at,
        strength=shot.strength,
        origin=shot.origin,
        modifiers=shot.modifiers,
        fails_on=shot.fails_on,
    )


def resolve(game: Game, shot: Shot) -> Iterator[Attack]:
    """The attack on a thrower's own hex waits for the first: a dud harms neither."""
    game.emit(ShotFired(shot.unit, shot.manner, WEAPON, shot.at, strength=shot.strength))
    attack, mark = attack_of(shot), len(game.events)
    yield attack
    dud = any(isinstance(event, Rolled) and event.outcome == DUD for event in game.events[mark:])
    if shot.manner == "placed" or dud:
        return
    modifiers = _throw(game.units[shot.unit], "thrower", "the thrower's own hex")
    yield replace(attack, at=shot.origin, origin=shot.at, modifiers=modifiers, fails_on=0)
