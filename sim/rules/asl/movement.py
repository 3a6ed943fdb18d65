"""Moves of asl infantry and tanks."""

from typing import Final

from sim.board.hexes import Hex
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.records import Moving
from sim.model.unit import Unit
from sim.rules.asl import demolition, manhandling, readiness
from sim.rules.shared import ground, paths, works

CLAUSE: Final = "asl.movement"
TANKS: Final = "asl.tank-movement"


def plan(game: Game, unit: Unit, order: Move) -> Moving:
    if unit.type.kind == "gun":
        raise Refusal("asl.manhandling", f"{unit.id} moves only when its crew pushes it")
    readiness.check_unpinned(unit)
    if unit.type.kind == "tank":
        return _plan_drive(game, unit, order)
    if order.push:
        return manhandling.plan(game, unit, order)
    return _plan_march(game, unit, order)


def _plan_drive(game: Game, tank: Unit, order: Move) -> Moving:
    rules, walk = tank.rules, paths.Walk(game, tank, TANKS)

    def turn_cost(at: Hex) -> float:
        tight = ground.is_tight(ground.on_top(game, at))
        return float(rules[f"{TANKS}.{'tight-turn' if tight else 'turn'}"])

    if order.path or order.facing:
        walk.spent = float(rules.asl_tank_movement_start_and_stop)
    paths.drive(walk, order, turn_cost)
    straight_on = len(order.path) == 1 and walk.facing == tank.facing and not order.overrun
    return Moving(order, tuple(walk.steps), bonus=walk.afford(tank.speed, straight_on))


def _plan_march(game: Game, unit: Unit, order: Move) -> Moving:
    rules, walk = unit.rules, paths.Walk(game, unit, CLAUSE)
    party = [_leader(game, unit, order.leader)] if order.leader else []
    allowance = unit.speed
    if party:
        allowance = min(unit.speed + rules.asl_movement_leader_bonus, party[0].speed)
    if order.split:
        _march_and_split(walk, order)
    else:
        paths.march(walk, order.path, order.inside, party)
    if order.charge is not None:
        demolition.aim(game, unit, walk.at, order.charge, "placed")
        cost = game.board.exits(walk.at, walk.gait).get(order.charge)
        walk.take(cost or max(1, allowance - walk.spent), demolition.CLAUSE)  # and draws fire
        walk.take(0, demolition.CLAUSE, "charge")
    one_hex = len(order.path) == 1 and not (order.inside or order.charge)
    over = walk.afford(allowance, one_hex)
    cost = rules.asl_recovery_cost
    if manhandling.abandoned_gun(game, walk.at, walk.inside) and walk.spent + cost <= allowance:
        walk.take(cost, "asl.recovery", "recover")
    return Moving(
        order,
        tuple(walk.steps),
        party=tuple(leader.id for leader in party),
        bonus=allowance - unit.speed + over,
        careful=len(order.path) <= 1 and walk.spent < allowance,
    )


def _leader(game: Game, unit: Unit, name: str) -> Unit:
    leader = game.units.get(name)
    if leader is None or leader.side != unit.side or leader.type.kind != "leader" or leader is unit:
        raise Refusal(CLAUSE, f"{unit.side} has no other leader called {name}")
    together = leader.stage == "map" and (leader.at, leader.inside) == (unit.at, unit.inside)
    if not together or name not in game.waiting[unit.side]:
        raise Refusal(CLAUSE, f"{name} must start with {unit.id}, and not have had his go")
    readiness.check_unpinned(leader)
    return leader


def _march_and_split(walk: paths.Walk, order: Move) -> None:
    game, squad = walk.game, walk.unit
    paths.march(walk, order.path, False)
    gun = manhandling.abandoned_gun(game, walk.at, True)
    half = game.scenario.unit_types.get(squad.type.half_squad or "")
    if order.leader or order.charge:
        raise Refusal("sangar.deploy", "a squad that splits takes no leader, and places no charge")
    if half is None or gun is None or works.kind_at(game, walk.at) != "sangar":
        reason = "a squad splits freely only to enter a sangar that holds an abandoned gun"
        raise Refusal("sangar.deploy", reason)
    if fault := works.entry_fault(game, squad, walk.at, [half]):
        raise fault
    walk.take(0, "sangar.deploy", "split")
    paths.cross_parapet(walk, True)
