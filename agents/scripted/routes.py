"""Ways across the map that are chosen for more than their length."""

from heapq import heapify, heappop, heappush
from math import inf
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from sim import Hex, Move, Unit, View, coords, distance

LARGEST_MAP: Final = 10_000  # hexes; on a larger one every route is the direct one
_OFF_LANE, _FAR_OFF_LANE = 0.3, 4.0  # what each hex from the lane adds to a step, and the most
_IN_VIEW, _BY_A_ROAD = 0.7, 1.0  # likewise, for each post that sees a step, and for a road
_WATCHES: Final = 17  # hexes
_HEXSIDES: Final = (0, 1, 2, 3, 2, 1)
_FIELDS_CACHED: Final = 96  # for each map


class Lane(NamedTuple):
    """What a route keeps to, or keeps away from."""

    axis: int = 0  # 0 keeps to a column, and 1 to a row
    line: int = 0  # that column or row, if any
    shuns: tuple[Hex, ...] | None = None  # the posts to keep out of sight of, and with them roads


DIRECT: Final = Lane()


class Field:
    """The cost to a goal from each hex and facing, with steps priced as a lane sees them."""

    def __init__(self, view: View, unit: Unit, goals: tuple[Hex, ...], lane: Lane) -> None:
        hexes = view.board.hexes
        self.turn = float(unit.plays_by.move_costs(unit)[1])
        self.dislike = {at: _dislike(view, at, lane) for at in hexes}
        self.cost = {at: [inf] * 6 for at in hexes}
        self.length = {at: [inf] * 6 for at in hexes}  # of the same route, in movement points
        self.ways: dict[tuple[Hex, int], tuple[Hex, ...]] = {}
        self._search(view, unit, goals)

    def _search(self, view: View, unit: Unit, goals: tuple[Hex, ...]) -> None:
        board, gait = view.board.printed, view.gait(unit)
        behind = {
            (there, way): (at, price)
            for at in board.hexes
            for there, price, way in board.strides(at, gait).values()
        }
        queue = [(0.0, 0.0, at, way) for at in goals for way in range(6)]
        heapify(queue)
        while queue:
            cost, length, at, way = heappop(queue)
            costs = self.cost[at]
            if costs[way] < inf:
                continue
            costs[way], self.length[at][way] = cost, length
            dislike = self.dislike[at]
            for turned in ((way + 1) % 6, (way - 1) % 6):
                if costs[turned] == inf:
                    heappush(queue, (cost + self.turn * dislike, length + self.turn, at, turned))
            if step := behind.get((at, way)):
                start, price = step
                if self.cost[start][way] == inf:
                    heappush(queue, (cost + price * dislike, length + price, start, way))

    def turns(self, unit: Unit) -> float:
        """Part of each turn's allowance is too little for another step."""
        most = unit.plays_by.allowance(unit) - float(unit.plays_by.move_costs(unit)[0]) - 0.3
        return self.length[unit.at][unit.facing] / most if most > 0 else inf

    def follow(self, view: View, unit: Unit, most: float, shunned: set[Hex]) -> tuple[Hex, ...]:
        """The hexes that so many movement points would take it through."""
        board, gait = view.board if most < inf else view.board.printed, view.gait(unit)
        at, facing, spent = unit.at, unit.facing, float(unit.plays_by.move_costs(unit)[0])
        path: list[Hex] = []
        while 0 < self.cost[at][facing] < inf:
            best, step = inf, (at, 0.0, facing)
            for there, price, way in board.strides(at, gait).values():
                turning = self.turn * _HEXSIDES[way - facing]
                cost = self.cost[there][way] + price * self.dislike[there]
                cost += turning * self.dislike[at]
                if cost < best and there not in shunned and there not in path and there != unit.at:
                    best, step = cost, (there, price + turning, way)
            at, price, facing = step
            spent += price
            if best == inf or (spent > most and path):
                break
            path.append(at)
        return tuple(path)

    def way(self, view: View, unit: Unit) -> tuple[Hex, ...]:
        """The whole route, over the map as printed."""
        key = unit.at, unit.facing
        if key not in self.ways:
            self.ways[key] = (unit.at, *self.follow(view, unit, inf, set()))
        return self.ways[key]


# Not on the board, which both sides can read. A key holds all that its field depends on.
_FIELDS: "WeakKeyDictionary[object, dict[tuple[object, ...], Field]]" = WeakKeyDictionary()


def field(view: View, unit: Unit, goals: tuple[Hex, ...], lane: Lane) -> Field:
    """Fields are dear to make, so a map's battles share them."""
    kept = _FIELDS.setdefault(view.board.printed, {})
    key = view.gait(unit), float(unit.plays_by.move_costs(unit)[1]), goals, lane
    found = kept.get(key)
    if found is None:
        if len(kept) >= _FIELDS_CACHED:
            kept.clear()
        found = kept[key] = Field(view, unit, goals, lane)
    return found


def _dislike(view: View, at: Hex, lane: Lane) -> float:
    dislike = 1.0
    if lane.line:
        astray = max(0, abs(coords(at)[lane.axis] - lane.line) - 1)
        dislike += min(_FAR_OFF_LANE, _OFF_LANE * astray)
    if lane.shuns is not None:
        dislike += _IN_VIEW * sum(is_watched(view, at, post) for post in lane.shuns)
        dislike += _BY_A_ROAD * is_by_a_road(view, at)
    return dislike


def is_by_a_road(view: View, at: Hex) -> bool:
    board = view.board.printed
    return any(board.terrain[near].road for near in board.within(at, 1))


def is_watched(view: View, at: Hex, post: Hex) -> bool:
    """By the lie of the land alone."""
    return distance(at, post) <= _WATCHES and not view.board.printed.look(post, at, 1, 1).blocked


def along(view: View, unit: Unit, ground: Field) -> Move | None:
    """This turn's move, round known enemies, mines and fire, and not onto a friend if it can."""
    shunned: set[Hex] = set()
    if not unit.elevation:
        shunned.update(view.board.fires, [mines.at for mines in view.mines])
        shunned.update([e.at for e in view.enemies_within(unit.at, unit.speed * 2) if e.on_ground])
    path = ground.follow(view, unit, float(unit.plays_by.allowance(unit)), shunned)
    for steps in range(len(path), 0, -1):
        move = Move(unit.id, path[:steps])
        if not view.refusal(move):
            return move
    return None
