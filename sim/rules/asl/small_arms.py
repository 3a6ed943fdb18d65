"""Rifles and machine guns."""

from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.events import ShotFired
from sim.model.figures import Amount, Figures
from sim.model.game import Game
from sim.model.records import Moving
from sim.model.shots import Attack, Shot
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import cover, fire_table, morale, tanks
from sim.rules.shared import aiming, losses, seeing, strength
from sim.rules.shared.rolls import Roll, roll

CLAUSE: Final = "asl.firepower"
_SILENT: Final = frozenset({"weapon-jammed", "weapon-lost"})


def machine_gun(unit: Unit) -> tuple[int, int]:
    """Firepower and range of the one that it carries, if that is working."""
    name = unit.spec.machine_gun
    if not name or not _SILENT.isdisjoint(unit.status):
        return 0, 0
    return _machine_gun(unit.rules, name)


@derived
def _machine_gun(rules: Figures, name: str) -> tuple[int, int]:
    return rules[f"asl.machine-guns.{name}.firepower"], rules[f"asl.machine-guns.{name}.range"]


def jam(game: Game, unit: Unit) -> None:
    losses.set_status(game, unit, "asl.machine-guns", gain=["weapon-jammed"])


def own_firepower(unit: Unit) -> int:
    silent = unit.type.kind == "tank" and unit.status & _SILENT
    return 0 if silent else unit.type.firepower


def longest_range(unit: Unit) -> int:
    own = unit.type.range if unit.type.firepower else 0
    return int(max(own, machine_gun(unit)[1]) * unit.rules.asl_firepower_reach)


@derived
def _at_range(rules: Figures, firepower: int, normal: int, away: int) -> Amount:
    if away <= 1:
        return float(firepower * rules[f"{CLAUSE}.{'adjacent' if away else 'same-hex'}"])
    if away <= normal:
        return firepower
    in_reach = away <= normal * rules.asl_firepower_reach
    return firepower * rules.asl_firepower_long_range if in_reach else 0


def firepower_at(unit: Unit, away: int) -> tuple[Amount, bool]:
    """And whether a machine gun adds to it. Only a full squad fires that and its rifles."""
    rules = unit.rules
    own = _at_range(rules, own_firepower(unit), unit.type.range, away)
    gun = _at_range(rules, *machine_gun(unit), away) if unit.spec.machine_gun else 0
    firepower = own + gun if unit.type.kind == "squad" else max(own, gun)
    with_gun = unit.type.kind == "tank" or (gun > 0 and firepower > own)
    if unit.pace != "still":
        firepower *= rules.asl_firepower_moved
    if "pinned" in unit.status:
        firepower *= rules.asl_firepower_pinned
    return firepower, with_gun


def aim(game: Game, unit: Unit, at: Hex, mover: Unit | None) -> Shot:
    away = distance(unit.at, at)
    firepower, with_gun = firepower_at(unit, away)
    if strength.column(unit.rules, firepower) < 0:
        raise Refusal(CLAUSE, f"{unit.id} has no firepower to speak of at {away} hexes")
    target = mover or aiming.first_enemy_at(game, unit, at)
    sight = seeing.line_of_fire(game, unit, at, target.top if target else None, CLAUSE)
    leader = morale.leader_with(game, unit) if unit.type.on_foot else None
    modifiers = (
        *seeing.hindrances(sight),
        *counted(morale.led_by(leader, "asl.leaders"), tanks.shaken(unit)),
        *(cover.exposure(game, unit, target, sight, mover is not None) if target else ()),
    )
    return Shot(
        unit=unit.id,
        side=unit.side,
        turn=game.turn,
        manner="small-arms",
        weapon="machine guns" if unit.type.kind == "tank" else "small arms",
        origin=unit.at,
        at=at,
        range=away,
        modifiers=modifiers,
        strength=firepower,
        cowers=unit.type.on_foot and not (leader or unit.type.steady or unit.type.kind == "leader"),
        fails_on=unit.rules.asl_machine_guns_jam_on if with_gun else 0,
    )


def in_the_beaten_zone(game: Game, shot: Shot) -> list[Unit]:
    """Defensive fire falls on the mover and his party; fire into a melee on both sides."""
    there = game.units_at(shot.at)
    if shot.victims is not None:
        party = [name for move in game.stack if isinstance(move, Moving) for name in move.party]
        return [unit for unit in there if unit.id in shot.victims or unit.id in party]
    return [unit for unit in there if unit.side != shot.side or "melee" in unit.status]


def attack_of(game: Game, shot: Shot) -> Attack:
    return Attack(
        by=shot.unit,
        side=shot.side,
        clause=CLAUSE,
        blow="small-arms",
        at=shot.at,
        strength=shot.strength,
        origin=shot.origin,
        modifiers=shot.modifiers,
        group=game.rules.crossing_direct_burst,
        cowers=shot.cowers,
        fails_on=shot.fails_on,
    )


def resolve(game: Game, shot: Shot) -> list[Attack]:
    game.emit(ShotFired(shot.unit, shot.manner, shot.weapon, shot.at, strength=shot.strength))
    there = in_the_beaten_zone(game, shot)
    attack = attack_of(game, shot)
    strangers = [unit for unit in there if not unit.plays_by.has_morale]
    if strangers:
        rolled = roll(game.dice(shot.unit, shot.at), "to-hit", shot.modifiers)
        found = _finds_strangers(game, shot, strangers, rolled)
        if len(strangers) == len(there) and 0 < shot.fails_on <= rolled.original:
            jam(game, game.units[shot.unit])  # there is no other roll for it to jam on
        if not found:
            there = [unit for unit in there if unit.plays_by.has_morale]
    return [replace(attack, victims=tuple(unit.id for unit in there))] if there else []


def _finds_strangers(game: Game, shot: Shot, strangers: list[Unit], rolled: Roll) -> bool:
    """Against another system, any result on the fire table is a hit."""
    rules = game.units[shot.unit].rules
    column = strength.column(rules, shot.strength)
    column = fire_table.after_cowering(rules, column, shot.cowers, rolled)
    hit = fire_table.result(rules, column, rolled.final).kind != "-"
    outcome = "hit" if hit else "miss"
    event = rolled.event(shot.unit, "crossing.direct", outcome, fire_table.heading(rules, column))
    # A miss must not tell the firer that a hex which looks empty is not.
    known = game.knowledge[shot.side].units
    knows = hit or any(unit.id in known for unit in strangers)
    game.emit(event, None if knows else (game.enemy[shot.side],))
    return hit
