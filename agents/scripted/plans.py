"""A side's plan: chosen from the map and from what it knows, and chosen again when it fails."""

from collections.abc import Mapping
from itertools import product
from math import inf
from random import Random
from typing import Final, NamedTuple

from sim import Hex, Unit, View, coords, distance

from . import routes
from .doctrine import CHOICES
from .lance.angles import off_the_bow
from .routes import Lane

_NEAR_EQUAL: Final = 1.05  # routes within this of the safest are drawn among
_WORTH_A_CHANGE: Final = 0.9  # of the hazard of the route that it is on
_IN_VIEW, _BY_A_ROAD = (
    0.6,
    0.1,
)  # added to a hex's danger by a post, and by a likely ambush
_CLOSE: Final = 12  # hexes, within which a post is the more dangerous for being near
_MOBILE: Final = 0.15  # an enemy who will have moved by then, against a post
_POSTS: Final = 8  # the most that it keeps out of sight of
_LATE: Final = 3.0  # the hazard of arriving too late, as a multiple of the rest
_IN_ARC, _ARC = 1.0, 30.0  # added by a gun that need not turn to fire; degrees from its barrel
_VAN, _GOALS = 3, 3  # the quickest units, and the nearest objectives, whose ways are weighed
_ALL: Final = 1000  # movement points
_SMALL_MAP: Final = 2_000  # hexes; on a larger one, routes to objectives cost too much to weigh


class Plan(NamedTuple):
    """A word for each of `CHOICES`, and what they mean on this map."""

    route: str
    pace: str
    effort: str
    stance: str
    guns: str
    fire: str
    lane: Lane
    favoured: frozenset[Hex]  # the objectives of its main effort


class Situation:
    """What a side must do, and with whom."""

    def __init__(self, view: View) -> None:
        scenario, side = view.scenario, view.side
        self.exits = exit_hexes(view, side)
        self.bars_the_way = bool(exit_hexes(view, view.enemy))
        held = view.held
        self.holds = [o.at for o in scenario.victory.hexes if held.get(o.at) == side]
        self.wants = [o.at for o in scenario.victory.hexes if held.get(o.at) != side]
        self.attacks = not self.holds and any(at in held for at in self.wants)
        # Open ground that counts only at the end, in a battle of guns.
        for_the_end = not (held or self.exits or any(o.each_turn for o in scenario.victory.hexes))
        self.no_hurry = bool(self.wants) and for_the_end and _is_mostly_gunners(view)
        self.dark = view.rules["weather.spotting.light"] != "day"
        self.goals = self.exits or tuple(self.wants)
        self.movers = _movers(view)
        self.start = _centre([unit.at for unit in self.movers])
        self.end = _centre(list(self.goals or self.holds))
        if not self.goals:  # it faces the middle of the map
            self.start, self.end = self.end, ((view.board.width + 1) / 2, view.board.height / 2)
        east, south = self.end[0] - self.start[0], self.end[1] - self.start[1]
        self.axis = 1 if abs(east) >= abs(south) else 0  # the coordinate that runs across its way
        self.left_is_low = east >= 0 if self.axis else south < 0
        works = [at for at, work in view.works.items() if work.side == view.enemy]
        posts = dict.fromkeys([at for at in self.wants if at in held] + sorted(works))
        self.posts = tuple(posts)[:_POSTS]
        self.marches = bool(self.movers and self.goals)
        self.marches &= len(view.board.hexes) <= routes.LARGEST_MAP

    def is_low(self, hand: str) -> bool:
        """Whether `left` or `right` is toward the north or the west."""
        return hand.endswith("left") == self.left_is_low


def exit_hexes(view: View, side: str) -> tuple[Hex, ...]:
    scenario = view.scenario
    zones = [scenario.zones[way.zone] for way in scenario.victory.exits if way.side == side]
    return zones[0] if len(zones) == 1 else tuple(at for zone in zones for at in zone)


def _movers(view: View) -> list[Unit]:
    """Those yet to be placed are taken to stand where they will come on."""
    scenario = view.scenario
    units = [unit for unit in view.units if unit.at]
    for name, spec in scenario.sides[view.side].units.items():
        unit = view.unit(name)
        if unit.stage == "waiting" and (spec.at or spec.zone) and not spec.layer:
            zone = scenario.zones[spec.zone] if spec.zone else ()
            unit.at = spec.at or zone[len(zone) // 2]
            units.append(unit)
    return [
        unit
        for unit in units
        if unit.speed
        and not unit.serves
        and unit.type.kind not in ("aircraft", "leader", "machine")
    ]


def _is_mostly_gunners(view: View) -> bool:
    """With fewer guns, it gains more by being first on the ground than by shelling him there."""
    units = view.scenario.sides[view.side].units
    guns = len([name for name in units if view.rounds(view.unit(name))])
    return guns > 1 and 3 * guns >= len(units)


def _centre(hexes: list[Hex]) -> tuple[float, float]:
    places = [coords(at) for at in hexes] or [(0, 0)]
    return sum(p[0] for p in places) / len(places), sum(p[1] for p in places) / len(places)


def choose(view: View, fixed: Mapping[str, str], rng: Random) -> Plan:
    """Whatever the doctrine has not fixed."""
    situation = Situation(view)
    route = fixed.get("route")
    if route is None and _has_no_time_to_spare(view, situation):
        route = "direct"
    if route is None and not situation.exits:
        route = _way_in(view, situation, rng) if view.turn == 1 else "direct"
    if route is None:
        near = _near_equal(_hazards(view, situation))
        route = rng.choice(near) if len(near) > 1 else near[0]
    return laid_out(view, situation, {**usual(situation), **fixed, "route": route})


def _near_equal(hazards: dict[str, float]) -> list[str]:
    least = min(hazards.values())
    return [name for name, hazard in hazards.items() if hazard <= least * _NEAR_EQUAL]


def on_first_sight(view: View, plan: Plan, rng: Random) -> Plan:
    """An attacker who planned while setting up picks his way in once he can see the defence."""
    if view.enemy not in view.held.values():
        return plan
    situation = Situation(view)
    route = _way_in(view, situation, rng)
    return plan._replace(route=route, lane=lane_of(view, situation, route))


def _has_no_time_to_spare(view: View, situation: Situation) -> bool:
    """Whether even by the shortest way none of its units can be out with a turn in hand."""
    left = view.scenario.turns - max(view.turn, 1)
    return bool(situation.marches and situation.exits) and all(
        routes.field(view, unit, situation.goals, routes.DIRECT).turns(unit) > left
        for unit in situation.movers
    )


def usual(situation: Situation) -> dict[str, str]:
    """It hurries to an exit, and to attack in the dark, when a halt to shoot gains little. It is
    late onto ground where the first to come would only be shelled the longer.
    """
    hurries = bool(situation.exits) or (situation.attacks and situation.dark)
    return {
        "route": "direct",
        "pace": "rush" if hurries else "late" if situation.no_hurry else "steady",
        "effort": "spread",
        "stance": "shift",
        "guns": "close" if situation.wants or situation.holds or situation.exits else "stay",
        "fire": "free",
    }


def laid_out(view: View, situation: Situation, words: Mapping[str, str]) -> Plan:
    route, effort = words["route"], words["effort"]
    lane, favoured = lane_of(view, situation, route), _sector(situation, effort)
    pace, stance, guns, fire = words["pace"], words["stance"], words["guns"], words["fire"]
    return Plan(route, pace, effort, stance, guns, fire, lane, favoured)


def reconsidered(view: View, plan: Plan) -> Plan:
    """It takes another route if what it has learnt makes that much the safer."""
    situation = Situation(view)
    hazards = _hazards(view, situation)
    best = min(hazards, key=lambda name: hazards[name])
    if hazards[best] >= _WORTH_A_CHANGE * hazards.get(plan.route, 0.0):
        return plan
    return plan._replace(route=best, lane=lane_of(view, situation, best))


def lane_of(view: View, situation: Situation, route: str) -> Lane:
    if route == "direct" or not situation.marches:
        return routes.DIRECT
    if route == "covered":
        return Lane(shuns=situation.posts)
    axis, board = situation.axis, view.board
    edge = 1 if situation.is_low(route) else board.height if axis else board.width
    return Lane(axis, edge if route.startswith("far") else round((edge + situation.end[axis]) / 2))


def _sector(situation: Situation, effort: str) -> frozenset[Hex]:
    """The half of the objectives that lies most to one side, or nearest the middle."""
    if effort == "spread":
        return frozenset()
    hexes, axis = situation.wants + situation.holds, situation.axis
    if effort == "centre":
        middle = _centre(hexes)[axis]
        hexes.sort(key=lambda at: abs(coords(at)[axis] - middle))
    else:
        hexes.sort(key=lambda at: coords(at)[axis], reverse=not situation.is_low(effort))
    return frozenset(hexes[: (len(hexes) + 1) // 2])


def _hazards(view: View, situation: Situation) -> dict[str, float]:
    """What each route would cost. Time counts twice: under fire, and for the enemy to gather."""
    if not situation.marches:
        return {"direct": 1.0}
    movers = sorted(situation.movers, key=lambda unit: (unit.plays_by.allowance(unit), unit.id))
    middling, left = movers[len(movers) // 2], view.scenario.turns - max(view.turn, 1) + 1
    posts = _posts(view, situation)
    hazards: dict[str, float] = {}
    for route in CHOICES["route"]:
        lane = lane_of(view, situation, route)
        times = [routes.field(view, unit, situation.goals, lane).turns(unit) for unit in movers]
        way = routes.field(view, middling, situation.goals, lane).way(view, middling)[::2]
        if times := [turns for turns in times if turns < inf]:
            turns = sum(times) / len(times)
            danger = sum(_danger(view, at, posts) for at in way) / len(way)
            hazards[route] = danger * turns**2 * (_LATE if turns > left - 1 else 1.0)
    return hazards or {"direct": 1.0}


def _way_in(view: View, situation: Situation, rng: Random) -> str:
    """An attacker goes round by a flank if that spares his van some of the defenders' fire."""
    if not (situation.marches and situation.attacks) or len(view.board.hexes) > _SMALL_MAP:
        return "direct"
    guns = [enemy for enemy in view.enemies if enemy.type.kind == "gun" and not enemy.abandoned]
    movers = sorted(situation.movers, key=lambda unit: (-unit.speed, unit.id))
    van, posts = [unit for unit in movers if not unit.elevation][:_VAN], _posts(view, situation)
    goals = sorted(situation.goals, key=lambda at: distance(at, movers[0].at))[:_GOALS]
    hazards, dangers = dict.fromkeys(CHOICES["route"], 0.0), dict[Hex, float]()
    for route, unit, goal in product(CHOICES["route"], van, goals):
        ground = routes.field(view, unit, (goal,), lane_of(view, situation, route))
        direct = route == "direct"  # of the shortest ways, the one that it would really take
        way = ((unit.at, *view.route(unit, goal, _ALL)) if direct else ground.way(view, unit))[::2]
        for at in way:
            if at not in dangers:
                dangers[at] = _danger(view, at, posts) + _covered(view, at, guns)
        hazards[route] += sum(dangers[at] for at in way) / len(way) * ground.turns(unit)
    near = _near_equal(hazards)
    return "direct" if "direct" in near else rng.choice(near)


def _covered(view: View, at: Hex, guns: list[Unit]) -> float:
    ahead = [gun.at for gun in guns if off_the_bow(gun.at, gun.facing, at) <= _ARC]
    return _IN_ARC * sum(routes.is_watched(view, at, post) for post in ahead)


def _posts(view: View, situation: Situation) -> dict[Hex, float]:
    known = [enemy for enemy in (*view.enemies, *view.last_seen) if enemy.on_ground][:_POSTS]
    posts = {enemy.at: _MOBILE if enemy.speed and not enemy.inside else 1.0 for enemy in known}
    posts.update(dict.fromkeys(situation.posts, 1.0))
    return posts


def _danger(view: View, at: Hex, posts: dict[Hex, float]) -> float:
    """An enemy who is not seen is likeliest to be waiting beside a road."""
    danger = 1.0 + _BY_A_ROAD * routes.is_by_a_road(view, at)
    for post, weight in posts.items():
        near = max(0.0, 1 - distance(at, post) / _CLOSE)
        danger += weight * (near + _IN_VIEW * routes.is_watched(view, at, post))
    return danger
