"""Where a unit with a record sheet can end its move, for menus and agents."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, get_args

from sim.board.hexes import Hex, distance, heading
from sim.board.terrain import wading_depth
from sim.model.game import Game
from sim.model.orders import Move, Order
from sim.model.scenario import Facing
from sim.model.unit import Pace, Unit
from sim.rules.meks import condition, heat, movement, steps
from sim.rules.meks.body import body_of
from sim.rules.shared import aiming, ground, paths
from sim.rules.shared.aiming import hexsides

_FACINGS: Final[tuple[Facing, ...]] = get_args(Facing)


class Stop:
    """One way of reaching one hex. `rolls` counts the piloting rolls that it takes."""

    def __init__(
        self, at: Hex, path: tuple[Hex, ...], facing: int, pace: Pace, spare: int, rolls: int
    ) -> None:
        self.at, self.path, self.facing, self.pace = at, path, facing, pace
        self.spare = spare  # the hexsides that it can still turn there, at this pace
        self.rolls = rolls
        self.hexes = len(path)  # that it counts as having moved
        self.heat = 0
        self.backward = self.rises = False

    def turned(self, wanted: int) -> int:
        """The nearest to a facing that it can end with."""
        turns = (wanted - self.facing + 3) % 6 - 3
        return (self.facing + max(-self.spare, min(turns, self.spare))) % 6

    def order(self, unit: str, facing: int | None = None, ram: str | None = None) -> Move:
        way = None if facing is None else _FACINGS[facing]
        back = self.path if self.backward else ()
        jump, prone = self.pace == "jumped", False if self.rises else None
        return Move(unit, self.path, facing=way, jump=jump, backward=back, prone=prone, ram=ram)


def _taken(known: Game, unit: Unit) -> tuple[set[Hex], set[Hex]]:
    """The hexes that it had better keep out of, and those where it should not stop."""
    barred, full = set(known.works), set[Hex]()
    if unit.elevation:
        return set(), full
    for other in known.units.values():
        if other.on_ground and other.id != unit.id:
            (full if other.side == unit.side else barred).add(other.at)
    barred.update(known.board.fires)
    barred.update([at for at, _ in known.mines])
    return barred, full


def stops(known: Game, unit: Unit) -> list[Stop]:
    """By a cheap path to each hex, clear of known enemies, works, mines and fire; MASC unused."""
    if unit.stage != "map" or "immobile" in unit.status or "bogged" in unit.status:
        return []
    barred, full = _taken(known, unit)
    found = _forward(known, unit, barred)
    if not unit.elevation and not condition.is_prone(unit):
        found += _backward(known, unit, barred)
    if body_of(unit).loadout.is_mek:
        walked, ran = unit.rules["meks.heat.walked"], unit.rules["meks.heat.ran"]
        for stop in found:
            stop.heat = ran if stop.pace == "ran" else walked
    found += _jumps(known, unit, barred)
    return [stop for stop in found if stop.at not in full] if full else found


def _forward(known: Game, unit: Unit, barred: set[Hex]) -> list[Stop]:
    board, gait, prone = known.board, ground.gait(unit.rules, unit.type), condition.is_prone(unit)
    walk, run, mek = unit.speed, condition.running(known, unit), unit.type.kind == "mek"
    turn: int = unit.rules["tacops.movement.turn"]
    start = min(int(unit.rules["meks.stand.cost"]), max(1, run)) if prone else 0
    if not walk or (prone and movement.why_down(body_of(unit))):
        return []
    found, seen, shaky = [], set(), int(bool(steps.why_unsteady(unit, "ran")))
    # What it has spent, its rolls at any pace and at a run, whether it has waded, and how it came.
    frontier: list[tuple[float, int, int, bool, tuple[Hex, ...], int]] = []
    frontier.append((start, int(prone), shaky, False, (), unit.facing))
    while frontier:
        spent, rolls, skids, waded, path, facing = heappop(frontier)
        here = path[-1] if path else unit.at
        if here in seen:
            continue
        seen.add(here)
        free = prone and not path  # it stands up facing any way
        if spent <= walk or free:
            spare = 3 if free else int(walk - spent) // max(1, turn)
            found.append(Stop(here, path, facing, "walked", spare, rolls))
            found[-1].rises = free
        elif not waded or len(path) == 1:
            spare = 0 if waded else max(0, int(run - spent)) // max(1, turn)
            found.append(Stop(here, path, facing, "ran", spare, rolls + skids))
        under = board.terrain[here]
        for there, cost, way in paths.strides(known, unit, here, gait).values():
            if there in seen or there in barred:
                continue
            turns = 0 if free else hexsides(facing, way)
            total, ahead = spent + cost + turn * turns, board.terrain[there]
            if total > run and (path or turns or prone or unit.elevation):
                continue
            if unit.type.kind == "vtol" and not _clears(known, unit, there):
                continue
            wet = mek and ahead.water > 0 and wading_depth(ahead) > 0
            risk = wet or ahead.building is not None or (mek and "rubble" in ahead.ground)
            slides = turns > 0 and movement.slides_on(unit, under, True) != ""
            more = rolls + int(risk and not unit.elevation)
            heappush(frontier, (total, more, skids + slides, waded or wet, (*path, there), way))
    return found


def _clears(known: Game, vtol: Unit, at: Hex) -> bool:
    below = known.board.terrain[at]
    return vtol.elevation >= max(below.deck + 1, ground.obstacle_height(known, below))


def _backward(known: Game, unit: Unit, barred: set[Hex]) -> list[Stop]:
    """Straight back, or with one turn first."""
    board, gait, found = known.board, ground.gait(unit.rules, unit.type), []
    turn, level = int(unit.rules["tacops.movement.turn"]), movement.bed(known, unit.at)
    for turns in (0, 1, -1) if unit.type.kind != "vtol" else ():
        facing, at, spent = (unit.facing + turns) % 6, unit.at, float(turn * abs(turns))
        path: tuple[Hex, ...] = ()
        while (there := board.scatter(at, (facing + 3) % 6, 1)) and there not in barred:
            stride, behind = paths.strides(known, unit, at, gait).get(there), board.terrain[there]
            awkward = behind.water or behind.building or behind.ground
            if stride is None or awkward or movement.bed(known, there) != level:
                break
            at, path, spent = there, (*path, there), spent + stride[1]
            if spent > unit.speed:
                break
            stop = Stop(at, path, facing, "walked", int(unit.speed - spent) // max(1, turn), 0)
            stop.backward = True
            found.append(stop)
    return found


def _jumps(known: Game, unit: Unit, barred: set[Hex]) -> list[Stop]:
    most, found = condition.jumping(known, unit), list[Stop]()
    if not most:
        return found
    shaky, mek = int(bool(steps.why_unsteady(unit, "jumped"))), unit.type.kind == "mek"
    for hexes in range(1, most + 1):
        hot = heat.jump_heat(unit, hexes) if mek else 0
        for at in known.board.ring(unit.at, hexes):
            if at not in barred and movement.can_jump_to(known, unit, at, most):
                below = known.board.terrain[at]
                rolls = shaky + int(wading_depth(below) > 0 or "rubble" in below.ground)
                stop = Stop(at, (at,), unit.facing, "jumped", 3, rolls)
                stop.hexes, stop.heat = hexes, hot
                found.append(stop)
    return found


def menu(known: Game, unit: Unit) -> Iterator[Order]:
    """The moves that only a unit with a record sheet can make."""
    enemies = [enemy for enemy in aiming.enemies(known, unit.side) if enemy.on_ground]
    prone = condition.is_prone(unit)
    if unit.type.kind == "mek":
        yield Move(unit.id, prone=not prone)
    if prone:
        yield from (Move(unit.id, facing=way, prone=False) for way in _FACINGS)
    for stop in stops(known, unit):
        nearest = min(enemies, key=lambda enemy: distance(stop.at, enemy.at), default=None)
        if stop.pace == "jumped":
            yield stop.order(unit.id, heading(stop.at, nearest.at) if nearest else None)
        elif stop.backward:
            yield stop.order(unit.id)
        if nearest and distance(stop.at, nearest.at) == 1 and not stop.backward:
            yield stop.order(unit.id, ram=nearest.id)
