"""A unit's move toward a goal, round whatever its side knows to be in the way."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Final, get_args

from sim.board.hexes import Hex, heading
from sim.board.routes import Strides
from sim.engine import vetting
from sim.engine.descent import Trip, descend, usual_descent
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.knowledge import Knowledge
from sim.model.orders import Decision, Move
from sim.model.scenario import Facing
from sim.model.unit import Unit
from sim.rules.crossing import moves
from sim.rules.shared import gaits, ground, paths

_FACINGS: Final[tuple[Facing, ...]] = get_args(Facing)


def facing(at: Hex, toward: Hex) -> Facing:
    return _FACINGS[heading(at, toward)]


def turns_to(known: Game, unit: Unit, goals: Sequence[Hex]) -> list[float]:
    gait, at = gaits.wary_gait(known.board, unit.rules, unit.type), unit.at
    most = moves.allowance(unit) * (1 if unit.type.holds_works else 0.85)  # some goes on turning
    if not most:
        return [0 if goal == at else inf for goal in goals]
    costs = known.board.printed.costs_by_goal(gait)
    turns = [costs[goal][at] / most for goal in goals]
    if inf in turns and unit.type.on_foot:  # a wall may have fallen
        costs = known.board.costs_by_goal(gait)
        return [costs[goal][at] / most for goal in goals]
    return turns


def route(known: Game, unit: Unit, goal: Hex, most: float, wary: bool = False) -> tuple[Hex, ...]:
    """It goes round mines and fire, and if it is `wary`, round enemies and barrages too."""
    trip, ours = _trip(known, unit, goal, most), known.knowledge.get(unit.side)
    perils = unit.elevation or known.mines or known.board.fires or (wary and known.barrages)
    usual = None if perils or known.ruleset.cost else usual_descent(known.board, trip)
    if usual and not (wary and _may_meet_a_foe(ours, usual.tried)):
        return usual.path
    shunned = _shunned(known, unit, goal, wary)
    priced = _pricing(known, unit, trip) if known.ruleset.cost else None
    if not unit.elevation:
        return descend(known.board, trip, shunned.__contains__, priced).path

    def shuns(at: Hex) -> bool:
        too_high = ground.obstacle_height(known, known.board.terrain[at]) > unit.elevation
        return too_high or at in shunned

    return descend(known.board, trip, shuns, priced).path


def _pricing(known: Game, unit: Unit, trip: Trip) -> Callable[[Hex], Strides]:
    return lambda at: paths.strides(known, unit, at, trip.gait)


def _may_meet_a_foe(ours: Knowledge | None, hexes: tuple[Hex, ...]) -> bool:
    return ours is None or not set(hexes).isdisjoint(ours.spotted.values())


def _trip(known: Game, unit: Unit, goal: Hex, most: float) -> Trip:
    rules, kind = unit.rules, unit.type
    start, turn = unit.plays_by.move_costs(unit)
    way = int(unit.facing) if turn or unit.at == goal else 0
    gait, landmark = gaits.wary_gait(known.board, rules, kind), goal in known.scenario.landmarks
    return Trip(gait, unit.at, way, goal, landmark, kind.on_foot, float(most), start, turn)


def _shunned(known: Game, unit: Unit, goal: Hex, wary: bool) -> set[Hex]:
    """The hexes to keep out of."""
    if wary and unit.elevation:
        return set()
    shunned = {at for at, _ in known.mines if at != goal}
    if not unit.elevation:
        shunned |= known.board.fires
    if wary:
        shunned |= _hostile(known, unit) - (set() if unit.type.holds_works else {goal})
        for shot in known.barrages.values():
            shunned.update(known.board.within(shot.at, 1))
    return shunned


def _hostile(known: Game, unit: Unit) -> set[Hex]:
    ours = known.knowledge.get(unit.side)
    foes = map(known.units.__getitem__, ours.spotted) if ours else known.enemies_of(unit.side)
    return {enemy.at for enemy in foes if not (enemy.elevation or enemy.abandoned)}


def approach(known: Game, unit: Unit, goal: Hex, most: float | None) -> Move | None:
    if unit.at == goal or unit.stage != "map" or not moves.may_move(known, unit):
        return None
    path = route(known, unit, goal, moves.allowance(unit) if most is None else most, wary=True)
    # It would rather stop short than share a hex, and rather share one than not move at all.
    for may_share in (False, True):
        for steps in range(len(path), 0, -1):
            shares, move = _is_shared(known, unit, path[steps - 1]), Move(unit.id, path[:steps])
            if shares and not may_share and path[steps - 1] != goal:
                continue
            if (not shares and _is_plain(known, unit, move.path)) or _is_legal(known, unit, move):
                return move
    if not path or unit.type.holds_works:
        return None
    turn = Move(unit.id, facing=facing(unit.at, path[0]))  # it has only enough left for that
    return turn if turn.facing != _FACINGS[unit.facing] and _is_legal(known, unit, turn) else None


def _is_shared(known: Game, unit: Unit, at: Hex) -> bool:
    """Whether a friend stands there."""
    ours = known.knowledge.get(unit.side)
    if not ours or unit.elevation or at not in ours.stacks:
        return False
    return any(not ours.units[name].elevation for name in ours.stacks[at])


def _is_plain(known: Game, unit: Unit, path: Sequence[Hex]) -> bool:
    """Whether the descent has priced all that the rules would, so that they need not be asked."""
    if known.ruleset.cost or known.ruleset.refusal:
        return False
    if len(path) == 1 or unit.inside or unit.type.kind in ("tank", "vtol"):
        return False
    return unit.type.on_foot or known.works.keys().isdisjoint(path)


def _is_legal(known: Game, unit: Unit, move: Move) -> bool:
    real = known.units.get(unit.id)
    try:
        if real is not None and unit == real:
            vetting.planned(known, Decision(unit.side, "move"), known.ruleset.orders[Move], move)
        else:  # it is being asked "what if?"
            moves.plan(known, unit, move)
    except Refusal:
        return False
    return True
