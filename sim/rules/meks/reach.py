"""Where a unit with a record sheet can end its move, for menus and agents."""

from collections.abc import Iterator
from typing import Final, get_args

from sim.board.hexes import Hex, distance, heading
from sim.model.game import Game
from sim.model.orders import Move, Order
from sim.model.scenario import Facing
from sim.model.unit import Pace, Unit
from sim.rules.meks import condition, heat, movement, steps
from sim.rules.meks.body import body_of
from sim.rules.meks.going import Going, Goings
from sim.rules.shared import aiming, ground, paths

_FACINGS: Final[tuple[Facing, ...]] = get_args(Facing)
_HEXSIDES: Final = (0, 1, 2, 3, 2, 1)  # by the difference of two directions
_ANY_WAY: Final = 3


class Stop:
    """One way of reaching one hex."""

    __slots__ = (
        "at", "backward", "facing", "going", "heat", "hexes", "pace", "path", "rises", "rolls",
        "skids", "spare", "spent", "waded",
    )  # fmt: skip

    def __init__(self, at: Hex, going: Going, path: tuple[Hex, ...], facing: int) -> None:
        self.at, self.going, self.path, self.facing = at, going, path, facing
        self.pace: Pace = "still"
        self.spare = 0  # the hexsides that it can still turn there, at this pace
        self.rolls = 0  # the piloting rolls that it takes
        self.skids = 0  # those of them that it takes only at a run
        self.hexes = len(path)  # that it counts as having moved
        self.heat = 0
        self.spent = 0.0
        self.backward = self.rises = self.waded = False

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


def stops(known: Game, unit: Unit, backing: bool = True) -> list[Stop]:
    """By a cheap path to each hex, clear of known enemies, works, mines and fire; MASC unused."""
    if unit.stage != "map" or "immobile" in unit.status or "bogged" in unit.status:
        return []
    barred, full = _taken(known, unit)
    goings = Goings(unit)
    found = _forward(known, unit, goings, barred)
    if backing and not (
        unit.elevation or condition.is_prone(unit) or body_of(unit).gyro_hits() > 1
    ):
        found += _backward(known, unit, goings, barred)
    found += _jumps(known, unit, goings, barred)
    return [stop for stop in found if stop.at not in full] if full else found


def staying(known: Game, unit: Unit) -> Stop:
    return Stop(unit.at, Goings(unit).of(known.board.terrain[unit.at]), (), unit.facing)


def _heat(unit: Unit, pace: str) -> int:
    return int(unit.rules[f"meks.heat.{pace}"]) if unit.type.kind == "mek" else 0


def _forward(known: Game, unit: Unit, goings: Goings, barred: set[Hex]) -> list[Stop]:
    walk, run, start = unit.speed, condition.running(known, unit), staying(known, unit)
    start.rises, start.skids = condition.is_prone(unit), int(bool(steps.why_unsteady(unit, "ran")))
    if not walk or body_of(unit).gyro_hits() > 1:
        return []
    if start.rises:
        if movement.why_down(body_of(unit)):
            return []
        start.spent, start.rolls = float(min(unit.rules.meks_stand_cost, run)), 1
    found = _search(known, unit, goings, barred, start, run)
    turn = max(1, unit.rules.tacops_movement_turn)
    walked, ran = _heat(unit, "walked"), _heat(unit, "ran")
    for stop in found:
        if stop.spent <= walk:
            stop.pace, stop.heat, stop.spare = "walked", walked, int(walk - stop.spent) // turn
        else:
            stop.pace, stop.heat, stop.rolls = "ran", ran, stop.rolls + stop.skids
            stop.spare = 0 if stop.waded else max(0, int(run - stop.spent)) // turn
    if start.rises:
        start.spare = _ANY_WAY
    return found


def _search(
    known: Game, unit: Unit, goings: Goings, barred: set[Hex], start: Stop, run: int
) -> list[Stop]:
    """Cheapest first, from a queue with a place for each movement point."""
    terrain, gait, found = known.board.terrain, ground.gait(unit.rules, unit.type), []
    walk, turn, flies = (
        unit.speed,
        unit.rules.tacops_movement_turn,
        unit.type.kind == "vtol",
    )
    best = dict.fromkeys([*barred, unit.at], start)
    queue: list[list[Stop]] = [[start], *[[] for _ in range(run)]]
    for waiting in queue:
        for stop in waiting:
            if best[stop.at] is not stop:
                continue
            found.append(stop)
            spent, facing, each = stop.spent, stop.facing, 0 if stop.rises else turn
            creeps = stop is start and not (stop.rises or flies)  # one hex ahead is never too far
            if spent >= run:
                continue
            for there, cost, way in paths.strides(known, unit, stop.at, gait).values():
                total = spent + cost + each * _HEXSIDES[way - facing]
                other = best.get(there)
                if other is not None and other.spent <= total:
                    continue
                least = creeps and way == facing
                if (total > run and not least) or (flies and not _clears(known, unit, there)):
                    continue
                going = goings.of(terrain[there])
                waded = stop.waded or going.depth > 0
                if not (waded and total > walk) or least:
                    step = best[there] = Stop(there, going, (*stop.path, there), way)
                    step.spent, step.waded, step.rolls = total, waded, stop.rolls + going.rolls
                    step.skids = stop.skids + (stop.going.slides and way != facing)
                    queue[min(run, int(total))].append(step)
    return found


def _clears(known: Game, vtol: Unit, at: Hex) -> bool:
    below = known.board.terrain[at]
    return vtol.elevation >= max(below.deck + 1, ground.obstacle_height(known, below))


def _backward(known: Game, unit: Unit, goings: Goings, barred: set[Hex]) -> list[Stop]:
    """Straight back, or with one turn first."""
    board, gait, found = known.board, ground.gait(unit.rules, unit.type), []
    turn, level = unit.rules.tacops_movement_turn, movement.bed(known, unit.at)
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
            stop = Stop(at, goings.of(behind), path, facing)
            stop.pace, stop.backward, stop.heat = "walked", True, _heat(unit, "walked")
            stop.spare = int(unit.speed - spent) // max(1, turn)
            found.append(stop)
    return found


def _jumps(known: Game, unit: Unit, goings: Goings, barred: set[Hex]) -> list[Stop]:
    """Ring by ring. Beyond a hex that is too high, a landing needs a way round it."""
    most, found = condition.jumping(known, unit), list[Stop]()
    if not most:
        return found
    board, ceiling = known.board, ground.standing_level(known, unit) + most
    shaky, mek = int(bool(steps.why_unsteady(unit, "jumped"))), unit.type.kind == "mek"
    inner, obstructed = [unit.at], False
    for hexes in range(1, most + 1):
        hot, clear, ring = heat.jump_heat(unit, hexes) if mek else 0, [], board.ring(unit.at, hexes)
        for at in ring:
            going = goings.of(board.terrain[at])
            if going.roof > ceiling or (obstructed and set(board.neighbours(at)).isdisjoint(inner)):
                continue
            clear.append(at)
            if going.lands and at not in barred:
                stop = Stop(at, going, (at,), unit.facing)
                stop.pace, stop.spare, stop.rolls = "jumped", _ANY_WAY, shaky + going.rolls
                stop.hexes, stop.heat = hexes, hot
                found.append(stop)
        inner, obstructed = clear, len(clear) < len(ring)
    return found


def menu(known: Game, unit: Unit) -> Iterator[Order]:
    """The moves that only a unit with a record sheet can make."""
    enemies = [enemy for enemy in aiming.enemies(known, unit.side) if enemy.on_ground]
    prone = condition.is_prone(unit)
    if unit.type.kind == "mek":
        yield Move(unit.id, prone=not prone)
    if prone:
        yield from (Move(unit.id, facing=way, prone=False) for way in _FACINGS)
    if body_of(unit).loadout.quad:
        beside = [known.board.scatter(unit.at, (unit.facing + n) % 6, 1) for n in (1, 2, 4, 5)]
        yield from (Move(unit.id, (at,), sideways=(at,)) for at in beside if at)
    for stop in stops(known, unit):
        nearest = min(enemies, key=lambda enemy: distance(stop.at, enemy.at), default=None)
        if stop.pace == "jumped":
            yield stop.order(unit.id, heading(stop.at, nearest.at) if nearest else None)
        elif stop.backward:
            yield stop.order(unit.id)
        for enemy in () if stop.backward else enemies:
            if distance(stop.at, enemy.at) == 1:
                yield stop.order(unit.id, ram=enemy.id)
