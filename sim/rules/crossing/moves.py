"""Any unit's move or advance, planned by its own system."""

from typing import Final

from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Advance, Move
from sim.model.records import Moving
from sim.model.scenario import Exit
from sim.model.unit import Unit
from sim.model.unit_type import ASL_PERSONNEL
from sim.rules.asl import readiness
from sim.rules.shared import ground, paths, works

_STUCK: Final = readiness.UNFIT | {"pinned", "immobile", "bogged"}


def allowance(unit: Unit) -> int:
    return unit.plays_by.allowance(unit)


def may_move(game: Game, unit: Unit) -> bool:
    return not unit.done and _STUCK.isdisjoint(unit.status) and unit.plays_by.may_move(game, unit)


def plan(game: Game, unit: Unit, order: Move) -> Moving:
    _check_able(unit, order)
    if not unit.plays_by.has_sheets:
        _check_without_sheet(unit, order)
    moving = unit.plays_by.plan_move(game, unit, order)
    last = moving.steps[-1] if moving.steps else unit
    if order.exit:
        exit_from(game, unit, last.at)
    elif (order.path or unit.elevation) and not last.elevation and game.units_at(last.at):
        comers = {name: game.units[name].type for name in (unit.id, *moving.party)}
        ground.check_stacking(game, unit.side, last.at, comers)
    return moving


def _check_without_sheet(unit: Unit, order: Move) -> None:
    rises = order.prone is not None or order.tries != 1
    if order.jump or order.backward or order.sideways or order.ram or rises:
        reason = "only a unit with a record sheet jumps, backs, lies prone or rams"
        raise Refusal(unit.plays_by.move_clause, reason)


def _check_able(unit: Unit, order: Move) -> None:
    kind, clause = unit.type.kind, unit.plays_by.move_clause
    if unit.done:
        raise Refusal("point-blank.who", f"{unit.id} does nothing more after its point-blank shot")
    if "melee" in unit.status:
        raise Refusal("asl.melee", f"{unit.id} is locked in melee")
    if "immobile" in unit.status and (order.path or order.facing or order.exit):
        raise Refusal("asl.immobilisation" if kind == "tank" else clause, f"{unit.id} is immobile")
    if "bogged" in unit.status and (order.path or order.facing or order.exit or order.elevation):
        raise Refusal("map.bog", f"{unit.id} is bogged down")
    if not unit.type.speed and kind != "gun":
        raise Refusal(clause, f"{unit.id} cannot move")
    personnel = kind in ASL_PERSONNEL
    if not personnel and (order.push or order.split or order.charge or order.leader):
        raise Refusal(clause, "only asl infantry pushes guns, splits, places charges or is led")
    if order.overrun and unit.type.holds_works:
        raise Refusal("crossing.works", "only tracked vehicles and Meks overrun")
    if order.elevation is not None and (kind != "vtol" or order.elevation < 0):
        raise Refusal(clause, "only a VTOL changes elevation, and never to below the ground")
    if order.exposed is not None and kind != "tank":
        raise Refusal(clause, "only an asl tank has hatches to open")


def exit_from(game: Game, unit: Unit, at: str) -> Exit:
    for way_out in game.scenario.victory.exits:
        if way_out.side == unit.side and at in game.scenario.zones[way_out.zone]:
            return way_out
    raise Refusal("turn.zones", f"{at} is not in an exit zone for {unit.side}")


def may_advance(game: Game, unit: Unit) -> bool:
    if unit.status & {"broken", "pinned", "pushing", "bogged"}:
        return False
    if unit.plays_by.advances_freely or "melee" in unit.status:
        return True
    around = game.board.neighbours(unit.at)
    return any(at in around for at in game.knowledge[unit.side].spotted.values())


def plan_advance(game: Game, unit: Unit, order: Advance) -> Moving:
    """From inside one work straight into the next, if it likes."""
    withdrawing = "melee" in unit.status
    if not withdrawing or unit.status & {"broken", "pinned"}:
        readiness.check_unpinned(unit)
    if "bogged" in unit.status:
        raise Refusal("map.bog", f"{unit.id} is bogged down")
    walk, to = paths.Walk(game, unit, "asl.advance"), order.to
    hostile = to != unit.at and paths.holds_enemy(game, unit.side, to)
    if withdrawing and (hostile or to == unit.at):
        raise Refusal("asl.melee", "a unit withdraws to a hex that is free of the enemy")
    if not (unit.plays_by.advances_freely or withdrawing or hostile):
        raise Refusal("asl.advance", f"{unit.id} advances only into an enemy's hex")
    if to != unit.at:
        to, _, _ = walk.stride_to(to)
        ground.check_stacking(game, unit.side, to, {unit.id: unit.type})
    fault = works.entry_fault(game, unit, to)
    if order.inside and fault:
        raise fault
    walk.at, walk.inside = to, order.inside is not False and not fault
    if (walk.at, walk.inside) != (unit.at, unit.inside):
        walk.take(0)
    return Moving(Move(unit.id, (to,)), tuple(walk.steps), "advance")
