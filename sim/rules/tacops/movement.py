"""Walking, running and flying in tacops."""

import math
from itertools import pairwise
from typing import Final

from sim.board.hexes import direction
from sim.board.terrain import on_open_road
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.records import Moving
from sim.model.unit import Unit
from sim.rules.shared import ground, paths

CLAUSE: Final = "tacops.movement"


def allowance(unit: Unit, bonus: int = 0) -> int:
    """Infantry does not run."""
    walk = unit.speed + bonus
    return walk if unit.type.men else math.ceil(walk * unit.rules.tacops_movement_run)


def plan(game: Game, unit: Unit, order: Move) -> Moving:
    walk = paths.Walk(game, unit, CLAUSE)
    bonus = 0
    if unit.type.kind == "vtol":
        fly(walk, order)
    elif unit.type.on_foot:
        paths.march(walk, order.path, order.inside)
    else:
        paths.drive(walk, order, lambda _: unit.rules.tacops_movement_turn)
        bonus = paved_bonus(game, unit, order)
    straight_on = unit.type.on_foot or walk.facing == unit.facing
    one_hex = len(order.path) == 1 and straight_on and not (order.overrun or order.inside)
    most = allowance(unit, bonus)
    extra = most - allowance(unit) if bonus else 0
    over = walk.afford(most, one_hex and unit.type.kind != "vtol")
    return Moving(order, tuple(walk.steps), bonus=extra + over, paved=bonus)


def paved_bonus(game: Game, unit: Unit, order: Move) -> int:
    if unit.type.kind != "vehicle" or not order.path:
        return 0
    terrain = game.board.terrain
    for here, there in pairwise((unit.at, *order.path)):
        if not on_open_road(terrain[here], terrain[there], direction(here, there) or 0):
            return 0
    return unit.rules.tacops_movement_pavement


def fly(walk: paths.Walk, order: Move) -> None:
    """It climbs before it sets off and sinks when it arrives, and follows the ground between."""
    game, rules = walk.game, walk.unit.rules
    if order.overrun or order.inside:
        raise Refusal(CLAUSE, "a VTOL neither overruns nor holds a work")
    goal = walk.elevation if order.elevation is None else order.elevation
    turn = 0 if walk.unit.type.men else rules.tacops_movement_turn
    _climb(walk, max(goal, walk.elevation))
    for there in order.path:
        walk.turn_to(walk.way_to(there), turn)
        ahead = game.board.terrain[there]
        if walk.elevation < max(ahead.deck + 1, ground.obstacle_height(game, ahead)):
            raise Refusal(CLAUSE, f"elevation {walk.elevation} is too low to fly into {there}")
        walk.at = there
        walk.take(1)
    below = game.board.terrain[walk.at]
    lowest = max(ground.obstacle_height(game, below), below.deck + 1 if goal else 0)
    no_landing = not goal and not ground.can_stand(rules, walk.unit.type, below)
    if goal < walk.elevation and (goal < lowest or no_landing):
        raise Refusal(CLAUSE, f"it cannot come down to elevation {goal} at {walk.at}")
    _climb(walk, goal)
    walk.face(order, turn)


def _climb(walk: paths.Walk, elevation: int) -> None:
    if levels := abs(elevation - walk.elevation):
        walk.elevation = elevation
        walk.take(levels * walk.unit.rules.tacops_movement_vtol_level)
