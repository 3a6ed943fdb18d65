"""Broken units running for cover."""

import heapq
from collections.abc import Iterable, Iterator
from math import inf
from typing import Final

from sim.board.hexes import Hex, distance
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Decision, Move, Order, Pass, Rout
from sim.model.records import Moving
from sim.model.ruleset import OrderRule, PhaseStep
from sim.model.unit import Unit
from sim.rules.asl import cover, morale
from sim.rules.shared import ground, losses, paths, seeing
from sim.rules.shared.rolls import roll

CLAUSE: Final = "asl.rout"
_Way = tuple[float, tuple[Hex, ...]]  # its cost, and its hexes


def _in_sight(game: Game, unit: Unit) -> list[Unit]:
    """The enemies on the ground that its side can see."""
    known = game.knowledge[unit.side]
    return [enemy for name in known.spotted if not (enemy := known.units[name]).elevation]


def threats(game: Game, unit: Unit) -> list[Unit]:
    """Those of them that are armed and unbroken."""
    known = game.knowledge[unit.side]
    return [
        enemy
        for enemy in _in_sight(game, unit)
        if "broken" not in enemy.status
        and enemy.type.kind != "leader"
        and not (enemy.type.kind == "gun" and _is_silent(known.units, enemy))
    ]


def _is_silent(known: dict[str, Unit], gun: Unit) -> bool:
    """A gun is no threat without a crew that will serve it."""
    crew = known.get(gun.crew or "")
    return gun.abandoned or (crew is not None and "broken" in crew.status)


def _covered_by_fire(game: Game, unit: Unit, at: Hex, enemies: list[Unit]) -> bool:
    if not cover.is_open_ground(unit.rules, ground.on_top(game, at)):
        return False
    for enemy in enemies:
        own = enemy.type.range if enemy.plays_by.has_morale else 0
        in_range = distance(enemy.at, at) <= (own or unit.rules.asl_rout_other_range)
        sees = in_range and "melee" not in enemy.status and seeing.sees(game, enemy, at)
        if (
            sees
            and not game.board.look(enemy.at, at, enemy.top, ground.surface(game, at)).hindrance
        ):
            return True
    return False


def must_rout(game: Game, unit: Unit) -> bool:
    if "melee" in unit.status:
        return False
    enemies = threats(game, unit)
    if any(distance(enemy.at, unit.at) <= 1 for enemy in enemies):
        return True
    gun = cover.gun_of(game, unit)
    dug_in = unit.inside or (gun is not None and "emplaced" in gun.status)
    return not dug_in and _covered_by_fire(game, unit, unit.at, enemies)


class _Ranges:
    """From each hex asked about to each known enemy, broken or not."""

    def __init__(self, enemies: list[Unit]) -> None:
        self._enemies = list({enemy.at: None for enemy in enemies if not enemy.abandoned})
        self._measured: dict[Hex, list[int]] = {}

    def of(self, at: Hex) -> list[int]:
        ranges = self._measured.get(at)
        if ranges is None:
            ranges = self._measured[at] = [distance(at, enemy) for enemy in self._enemies]
        return ranges

    def allow(self, here: Hex, there: Hex) -> bool:
        """Never nearer to a known enemy, nor next to one, unless stepping out of his very hex."""
        for before, after in zip(self.of(here), self.of(there)):  # noqa: B905 (it would not compile to a loop)
            if after < before or after == before == 1:
                return False
        return True


def _is_refuge(game: Game, at: Hex) -> bool:
    terrain = ground.on_top(game, at)
    return ground.is_wooded(terrain) or bool(terrain.building)


def _allowance(unit: Unit) -> float:
    allowance = unit.rules.asl_rout_allowance
    return float(min(allowance, unit.speed) if "wounded" in unit.status else allowance)


def _climbing_out(unit: Unit) -> float:
    """Paid together with the first hex, so that nobody is shot at on the parapet."""
    return float(unit.rules.sangar_foxhole_cost) if unit.inside else 0


def _crowded(game: Game, unit: Unit, at: Hex) -> Refusal | None:
    friends = [other.type for other in game.units_at(at) if other.side == unit.side]
    return ground.stacking_fault(game.rules, [*friends, unit.type]) if friends else None


def _in_reach(game: Game, unit: Unit, ranges: _Ranges) -> Iterator[_Way]:
    """The cheapest way to each hex that it can run to, nearest first."""
    gait, allowance = ground.gait(unit.rules, unit.type), _allowance(unit)
    found: set[Hex] = set()
    frontier: list[_Way] = [(_climbing_out(unit), (unit.at,))]
    while frontier:
        spent, path = heapq.heappop(frontier)
        if (here := path[-1]) in found:
            continue
        found.add(here)
        if len(path) > 1:
            yield spent, path[1:]
        most = inf if len(path) == 1 and allowance > 0 else allowance  # one hex is never too far
        for there, cost, _ in game.board.strides(here, gait).values():
            for hook in game.ruleset.cost:
                if change := hook(game, unit, here, there, cost):
                    cost = change.value
            if spent + cost <= most and there not in found and ranges.allow(here, there):
                heapq.heappush(frontier, (spent + cost, (*path, there)))


def routes(game: Game, unit: Unit) -> list[tuple[Hex, ...]]:
    """Every way that it may run, best first: to the nearest refuge if one is in reach."""
    ranges = _Ranges(_in_sight(game, unit))
    friends = game.knowledge[unit.side].stacks
    anywhere, refuges, nearest = [], [], inf
    for cost, path in _in_reach(game, unit, ranges):
        if cost > nearest:
            break
        at = path[-1]
        clear = min(ranges.of(at), default=inf)
        if clear <= 1 or (at in friends and _crowded(game, unit, at)):
            continue
        anywhere.append((clear, path))
        if _is_refuge(game, at):
            refuges.append(path)
            nearest = cost
    return refuges or [path for _, path in sorted(anywhere, key=lambda way: -way[0])]


def _known_routes(known: Game, unit: Unit) -> list[tuple[Hex, ...]]:
    """Each rout of a menu is checked against them, so they are cached with the decision's plans."""
    key = Pass(unit.id)
    if key not in known.plans:
        known.plans[key] = key, routes(known, unit)
    ways: list[tuple[Hex, ...]] = known.plans[key][1]
    return ways


def _plan(game: Game, unit: Unit, order: Rout) -> Moving:
    if "melee" in unit.status or not ("desperate" in unit.status or must_rout(game, unit)):
        raise Refusal(CLAUSE, f"{unit.id} has no cause to rout")
    moving, ways = _run(game, unit, order), _known_routes(game, unit)
    if order.crawl and order.path not in [way[:1] for way in ways]:
        raise Refusal(CLAUSE, "a low crawl is the first hex of a way that it could run")
    if order.crawl and (fault := _crowded(game, unit, order.path[0])):
        raise fault
    if not order.crawl and order.path[-1:] not in [way[-1:] for way in ways]:
        raise Refusal(CLAUSE, "it must run clear of the enemy, to the nearest woods or building")
    return moving


def _run(game: Game, unit: Unit, order: Rout) -> Moving:
    walk, ranges = paths.Walk(game, unit, CLAUSE), _Ranges(_in_sight(game, unit))
    walk.inside, walk.spent = False, _climbing_out(unit)
    for there in order.path:
        there, cost, _ = walk.stride_to(there)
        if not ranges.allow(walk.at, there):
            raise Refusal(CLAUSE, f"{there} is toward the enemy, or next to him")
        walk.at = there
        walk.take(cost)
    over = walk.afford(_allowance(unit), len(order.path) == 1)
    move, steps = Move(unit.id, order.path), tuple(walk.steps)
    return Moving(move, steps, "crawl" if order.crawl else "rout", bonus=over)


def _by_default(game: Game, unit: Unit) -> Moving | None:
    """What a unit that must rout does unbidden: it runs for a refuge, or else crawls."""
    ways = routes(game, unit)
    if not ways:
        return None
    crawl = not _is_refuge(game, ways[0][-1]) and not _crowded(game, unit, ways[0][0])
    return _run(game, unit, Rout(unit.id, ways[0][:1] if crawl else ways[0], crawl))


def interdict(game: Game, unit: Unit) -> bool:
    """A check for running through open ground under fire. Says whether it may run on."""
    if not _covered_by_fire(game, unit, unit.at, threats(game, unit)):
        return True
    rolled, level = (
        roll(game.dice(unit.id), "interdiction", morale.by_house(game, unit)),
        morale.morale_of(unit),
    )
    outcome = "fails" if rolled.final > level else "pinned" if rolled.final == level else "passes"
    rolled.tell(game, unit, CLAUSE, outcome, level)
    if outcome == "fails":
        morale.reduce(game, unit, CLAUSE, "")
    elif outcome == "pinned":
        losses.set_status(game, unit, "asl.pinning", gain=["pinned"])
    return outcome != "pinned"


class Routing(PhaseStep):
    def opens(self, game: Game) -> None:
        """Whoever must rout is desperate, and so harder to rally next turn."""
        for unit in game.units.values():
            calm = "broken" in unit.status and "desperate" not in unit.status
            if calm and unit.stage == "map" and must_rout(game, unit):
                losses.set_status(game, unit, CLAUSE, gain=["desperate"])

    def take_part(self, game: Game, side: str) -> list[str]:
        return [unit.id for unit in game.knowledge[side].afield if "broken" in unit.status]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        return "melee" not in unit.status and ("desperate" in unit.status or must_rout(game, unit))


class RoutRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        ways = _known_routes(known, known.units[unit])
        crawls = dict.fromkeys([way[:1] for way in ways])
        return [Rout(unit, way) for way in ways] + [Rout(unit, way, crawl=True) for way in crawls]

    def check(self, known: Game, decision: Decision, order: Rout) -> Moving:
        return _plan(known, known.units[order.unit], order)

    def apply(self, game: Game, decision: Decision, plan: Moving) -> None:
        game.stack.append(plan)

    def on_pass(self, game: Game, decision: Decision, unit: str, order: Pass) -> None:
        if not must_rout(game, game.units[unit]):
            return
        if flight := _by_default(game, game.units[unit]):
            game.stack.append(flight)
        else:
            losses.destroy(game, game.units[unit], CLAUSE, "")
