"""Going downhill in cost to a goal, a hex at a time, with no search."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import inf
from typing import Final, NamedTuple

from sim.board.board import Board
from sim.board.hexes import Hex, coords, distance, heading, label
from sim.board.memo import Memo
from sim.board.routes import Strides
from sim.rules.shared.aiming import hexsides
from sim.rules.shared.ground import Gait

_WAYPOINT_GAP: Final = 8  # hexes between the waypoints that stand in for any other distant goal
_TIES: Final = (0, 0.01, 0.03, 0.05, 0.04, 0.02)  # by hexsides turned clockwise
_HEXSIDES: Final = tuple(hexsides(0, way) for way in range(6))  # likewise: the shorter way round
_BY_EYE: Final = 2  # what a hex of distance is taken to cost, where no table of costs is kept
_DESCENTS_CACHED: Final = 1 << 14  # by each map: about 6 MB


class Trip(NamedTuple):
    """All that a descent depends on, the map and what is in the way apart."""

    gait: Gait
    start: Hex
    facing: int
    goal: Hex
    landmark: bool  # the goal is an objective or an exit
    on_foot: bool
    most: float  # what it may spend
    setting_off: float  # what it pays before its first step
    turn: float  # and for each hexside


class Descent(NamedTuple):
    path: tuple[Hex, ...]
    tried: tuple[Hex, ...]  # the start and each hex that it chose, kept or not


def usual_descent(board: Board, trip: Trip) -> Descent | None:
    """The cached obstacle-free path, or None where this board may differ from the printed one."""
    cached: dict[object, Descent | None] = board.printed._descents
    descent = cached.get(trip)
    if descent is None:
        if len(cached) >= _DESCENTS_CACHED:
            cached.clear()
        descent = cached[trip] = _as_printed(board.printed, trip)
    return descent if descent and board.leads_as_printed(descent.tried) else None


def _as_printed(printed: Board, trip: Trip) -> Descent | None:
    return None if _awaits_a_breach(printed, trip) else descend(printed, trip, lambda _: False)


def _awaits_a_breach(printed: Board, trip: Trip) -> bool:
    """Men with no printed route to a landmark may yet find one where a wall has fallen."""
    if not (trip.landmark and trip.on_foot):
        return False
    return printed.costs_by_goal(trip.gait)[trip.goal][trip.start] == inf


def _costs(board: Board, trip: Trip) -> Mapping[Hex, float]:
    """The tables are dear to make and shared between battles, so they are kept for few hexes."""
    mark = goal = trip.goal
    if not trip.landmark:
        if distance(trip.start, goal) <= _WAYPOINT_GAP * 1.5:
            return _by_eye(goal)
        column, row = (n - n % _WAYPOINT_GAP + _WAYPOINT_GAP // 2 for n in coords(goal))
        mark = label(min(column, board.width), min(row, board.height))
    ground = board if _awaits_a_breach(board.printed, trip) else board.printed
    costs = ground.costs_by_goal(trip.gait)[mark]
    return costs if costs[trip.start] < inf else _by_eye(goal)


@lru_cache(maxsize=1024)
def _by_eye(goal: Hex) -> Mapping[Hex, float]:
    """Stands in for a table of costs."""
    return Memo(lambda at: _BY_EYE * distance(at, goal), 256)


def descend(
    board: Board,
    trip: Trip,
    shuns: Callable[[Hex], bool],
    priced: Callable[[Hex], Strides] | None = None,
) -> Descent:
    """It steps aside for an obstacle only if that leads somewhere.

    `priced` gives the steps from a hex, where they do not cost what the board says.
    """
    costs, at, spent, turn = _costs(board, trip), trip.start, trip.setting_off, trip.turn
    way = heading(at, trip.goal) if not turn and at != trip.goal else trip.facing
    nearest = rest = costs[at]
    tried, progress = [at], 1
    while rest and (spent < trip.most or len(tried) == 1):
        best, choice = inf, (at, way, 0.0, rest)
        strides = board.strides(at, trip.gait) if priced is None else priced(at)
        for there, price, toward in strides.values():
            ahead = costs[there]
            if ahead + price > best:
                continue
            swing = toward - way
            price += turn * _HEXSIDES[swing]
            # Ties go by the unit's own heading, so that neither side of a map gains.
            score = ahead + price + (ahead >= rest) + _TIES[swing]
            if score < best and there not in tried and not shuns(there):
                best, choice = score, (there, toward if turn else way, price, ahead)
        at, way, price, rest = choice
        spent += price
        tried.append(at)
        if best == inf or (spent > trip.most and len(tried) > 2):
            break
        if rest < nearest:
            progress, nearest = len(tried), rest
    return Descent(tuple(tried[1:progress]), tuple(tried))
