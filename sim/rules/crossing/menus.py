"""The moves and shots worth offering, from one side's knowledge. Not all need be legal."""

import heapq
from collections.abc import Iterator
from typing import Final, get_args

from sim.board.hexes import DIRECTIONS, Hex, distance
from sim.model.game import Game
from sim.model.orders import (
    Decision,
    Fire,
    Move,
    Order,
)
from sim.model.scenario import Facing
from sim.model.unit import Unit
from sim.rules.asl import demolition
from sim.rules.crossing import moves
from sim.rules.shared import aiming, ground, paths
from sim.rules.shared.aiming import hexsides
from sim.rules.tacops import ordnance

_VIBRABOMB_TONS: Final = 30
_FACINGS: Final[tuple[Facing, ...]] = get_args(Facing)
_TURNS: Final = [[hexsides(facing, way) for way in range(6)] for facing in range(6)]
_NO_TURNS: Final = [0] * 6


def destinations(known: Game, unit: Unit) -> dict[Hex, tuple[Hex, ...]]:
    """A cheap path to each hex within this turn's move. It counts turns, but not stacking."""
    gait, most = ground.gait(unit.rules, unit.type), moves.allowance(unit)
    on_foot = unit.type.holds_works or unit.men
    start = unit.rules.asl_tank_movement_start_and_stop if unit.type.kind == "tank" else 0
    found: dict[Hex, tuple[Hex, ...]] = {}
    frontier: list[tuple[float, tuple[Hex, ...], int]] = [(start + unit.inside, (), unit.facing)]
    near = known.knowledge[unit.side].spotted.values() if on_foot else ()
    closed = {at for at in near if at != unit.at and paths.holds_enemy(known, unit.side, at)}
    cheapest: dict[Hex, float] = {}  # of the ways queued: a dearer one would never be taken
    while frontier:
        spent, path, facing = heapq.heappop(frontier)
        here = path[-1] if path else unit.at
        if here in found:
            continue
        found[here] = path
        closed.add(here)
        turns = _NO_TURNS if on_foot else _TURNS[facing]
        for there, cost, way in known.board.strides(here, gait).values():
            if there in closed:
                continue
            total = spent + cost + turns[way]
            if total <= cheapest.get(there, most) or not path:
                cheapest[there] = min(total, most)
                heapq.heappush(frontier, (total, (*path, there), way))
    return found


def _shellings(known: Game, gun: Unit, targets: list[Unit]) -> Iterator[Order]:
    piece = gun.piece
    for ammo in gun.ammo if piece else ():
        if not gun.ammo[ammo] or (ammo in gun.type.weapons and not ordnance.is_cruise(ammo)):
            continue
        setting = _VIBRABOMB_TONS if ammo == "vibrabomb" else 0
        yield from (
            Fire(gun.id, at, None, ammo, setting=setting) for at in aiming.marks(known, gun.side)
        )
        yield from (Fire(gun.id, None, unit.id, ammo) for unit in targets if not unit.on_ground)


def shots(known: Game, decision: Decision, unit: Unit) -> Iterator[Order]:
    if decision.target:
        return _interrupts(unit, decision.target)
    if decision.kind == "targeting":
        return _shellings(known, unit, list(known.knowledge[unit.side].observed.values()))
    return _shots(known, unit)


def _shots(known: Game, unit: Unit) -> Iterator[Order]:
    enemies = aiming.enemies(known, unit.side)
    yield from _shellings(known, unit, enemies)
    yield from (Fire(unit.id, target=enemy.id) for enemy in enemies)
    if unit.type.kind == "machine" or unit.type.calibre:
        yield from (Fire(unit.id, at) for at in aiming.marks(known, unit.side))
    if unit.charges:
        near = [at for at in aiming.marks(known, unit.side) if distance(at, unit.at) == 1]
        yield from (Fire(unit.id, at, weapon=demolition.WEAPON) for at in near)


def _interrupts(unit: Unit, mover: str) -> Iterator[Order]:
    yield Fire(unit.id, target=mover)
    if unit.charges:
        yield Fire(unit.id, target=mover, weapon=demolition.WEAPON)


def moves_of(known: Game, unit: Unit) -> Iterator[Order]:
    hostile = [enemy.at for enemy in aiming.enemies(known, unit.side) if enemy.on_ground]
    exits = [way.zone for way in known.scenario.victory.exits if way.side == unit.side]
    busy = bool(unit.serves or unit.charges or len(known.units_at(unit.at)) > 1)
    for at, path in destinations(known, unit).items():
        if path:
            yield Move(unit.id, path)
        if exits and any(at in known.scenario.zones[zone] for zone in exits):
            yield Move(unit.id, path, exit=True)
        if unit.type.holds_works:
            if busy or at in known.works:
                yield from _moves_on_foot(known, unit, at, path, hostile)
        elif path and (at in hostile or at in known.works):
            yield Move(unit.id, path, overrun=at)
    yield from _moves_on_the_spot(unit)
    yield from unit.plays_by.other_moves(known, unit)


def _moves_on_foot(
    known: Game, unit: Unit, at: Hex, path: tuple[Hex, ...], hostile: list[Hex]
) -> Iterator[Order]:
    into_work = at in known.works and bool(path or not unit.inside)
    if into_work:
        yield Move(unit.id, path, inside=True)
    if into_work and any(other.abandoned for other in known.units_at(at)):
        yield Move(unit.id, path, split=True)
    if unit.serves and (into_work or path):
        yield Move(unit.id, path, inside=into_work or None, push=True)
    for near in known.board.neighbours(at) if unit.charges else ():
        if near in hostile:
            yield Move(unit.id, path, charge=near)
    for other in known.units_at(unit.at) if path and unit.plays_by.has_morale else ():
        if other.type.kind == "leader" and other.side == unit.side and other is not unit:
            yield Move(unit.id, path, leader=other.id)


def _moves_on_the_spot(unit: Unit) -> Iterator[Order]:
    if unit.inside:
        yield Move(unit.id, inside=False)
    if not unit.type.holds_works:
        yield from (Move(unit.id, facing=way) for way in _FACINGS if way != DIRECTIONS[unit.facing])
    if unit.type.kind == "tank":
        yield Move(unit.id, exposed="exposed" not in unit.status)
    if unit.type.kind == "vtol":
        yield from (Move(unit.id, elevation=unit.elevation + climb) for climb in (-1, 1, 2))
