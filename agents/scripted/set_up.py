"""Before the first shot: siting works, registering hexes, and deploying."""

from functools import lru_cache
from typing import Final

from sim import Deploy, Dig, Hex, PreDesignate, Unit, coords, distance

from . import approaches, arms, guns, occupancy, plans, tasks
from .picture import Option, Picture, is_artillery
from .whereabouts import Whereabouts

_TRIED: Final = 40  # hexes, before the choice is left to the rules
_APART: Final = 4  # hexes
_AS_GOOD: Final = 4  # hexes
_TRIED_IN_WORKS: Final = 12  # units


@lru_cache(maxsize=1024)
def _nearest_first(zone: tuple[Hex, ...], goal: Hex) -> tuple[Hex, ...]:
    """Ties go by the way that the zone faces, so that neither side of a map gains."""
    facing_goal = zone if zone[len(zone) // 2] < goal else zone[::-1]
    return tuple(sorted(facing_goal, key=lambda at: distance(at, goal))[: _TRIED * 2])


def _goals(picture: Picture, zone: str) -> list[Hex]:
    if zone not in picture.goals:
        picture.goals[zone] = _ranked_goals(picture, picture.scenario.zones[zone])
    return picture.goals[zone]


def _ranked_goals(picture: Picture, zone: tuple[Hex, ...]) -> list[Hex]:
    """What is to be fought over, the nearest and richest first."""
    view = picture.view
    ranked: list[tuple[float, int, Hex]] = []
    middle, objectives = zone[len(zone) // 2], picture.scenario.victory.hexes
    for objective in Whereabouts([(o.at, o) for o in objectives]).nearest(middle, tasks.IN_MIND):
        stake = objective.points * (picture.turns_left / 2 if objective.each_turn else 1)
        away = distance(_nearest_first(zone, objective.at)[0], objective.at)
        ranked.append((-stake / (2 + away), len(ranked), objective.at))
    exits = tasks.gates(picture, view.side) or tasks.gates(picture, view.enemy)
    goals = [at for *_, at in sorted(ranked)] or [at for at, _ in exits]
    return goals or [tasks.focus_of(picture, middle)]


def digs(picture: Picture) -> list[Option]:
    """On an objective, or as near as the zone allows; never side by side under one shell."""
    view = picture.view
    if not picture.doctrine["sangars"]:
        return []
    zone = view.scenario.zones[picture.decision.zone or ""]
    ours = [at for at, work in view.works.items() if work.side == view.side]
    goals = _ours_to_hold(picture, _goals(picture, picture.decision.zone or ""))
    sites = _barring(picture, zone, ours) or _nearest_first(zone, goals[len(ours) % len(goals)])
    for at in sites[:_TRIED]:
        apart = all(distance(at, other) > 1 for other in ours)
        if apart and (options := picture.legal(1, Dig(at))):
            return options
    return []


def _ours_to_hold(picture: Picture, goals: list[Hex]) -> list[Hex]:
    """Those that its own men will reach first: a work on any other is dug for the enemy."""
    scenario = picture.scenario
    specs = scenario.sides[picture.view.side].units.values()
    zones = dict.fromkeys(scenario.zones[spec.zone] for spec in specs if spec.zone)
    starts = [spec.at for spec in specs if spec.at and not spec.layer]
    if not (picture.objectives and (zones or starts)):
        return goals

    def away(goal: Hex) -> int:
        nearest = [*starts, *(_nearest_first(zone, goal)[0] for zone in zones)]
        return min(distance(at, goal) for at in nearest)

    return sorted(goals, key=away)


def _barring(picture: Picture, zone: tuple[Hex, ...], posts: list[Hex]) -> list[Hex]:
    """With no ground to hold but an enemy to stop, it covers the ways that he may come."""
    view = picture.view
    exits = plans.exit_hexes(view, view.enemy)
    if picture.objectives or picture.exits or not exits:
        return []
    sites = approaches.best_sites(view, zone, exits, posts)
    best = sites[:2]
    picture.rng.shuffle(best)
    return best + sites[2:]


def registrations(picture: Picture) -> list[Option]:
    """The enemy's works, then the objectives that he holds or will come for."""
    view = picture.view
    objectives = sorted(
        view.scenario.victory.hexes, key=lambda o: (o.held_by == view.side, -o.points)
    )
    works = [at for at, work in view.works.items() if work.side == view.enemy]
    works.sort(key=lambda at: at not in picture.objectives)
    gates = [at for at, _ in tasks.gates(picture, view.enemy)]
    hexes = dict.fromkeys([*works, *(objective.at for objective in objectives), *gates])
    fresh = tuple(at for at in hexes if at not in view.pre_designated)
    return picture.legal(1, PreDesignate(fresh[: picture.decision.count]))


def deployments(picture: Picture, unit: Unit) -> list[Option]:
    view = picture.view
    placed = [unit for unit in view.units if unit.at]
    if options := _into_a_work(picture, placed):
        return options
    zone = view.scenario.zones[unit.spec.zone or ""]
    if unit.type.kind == "leader" and (options := _with_a_squad(picture, unit, placed, zone)):
        return options
    goal, hexes = _start_line(picture, unit, placed, zone)
    inside = None if picture.doctrine["sangars"] else False
    for gap in (1, 0):
        crowded = {at for other in placed for at in view.board.within(other.at, gap)}
        for at in hexes:
            if at not in crowded:
                facing = view.facing(at, goal) if at != goal else None
                if options := picture.legal(1, Deploy(unit.id, at, facing, inside)):
                    return options
    return []


def _start_line(
    picture: Picture, unit: Unit, placed: list[Unit], zone: tuple[Hex, ...]
) -> tuple[Hex, list[Hex]]:
    """Its goal, and where it might start. Foot and vehicles each spread over the goals in turn."""
    goals = _goals(picture, unit.spec.zone or "")
    if is_artillery(picture.view, unit):
        return _gun_line(picture, unit, zone, goals)
    alike = sum(arms.same_arm(u, unit) and not u.type.ammo.get("he") for u in placed) % len(goals)
    if sites := _barring(picture, zone, [other.at for other in placed]):
        return goals[alike], sites
    lane = picture.plan.lane
    if lane.line and picture.exits:
        goal = min(picture.exits, key=lambda at: abs(coords(at)[lane.axis] - lane.line))
        hexes = sorted(
            zone, key=lambda at: 2 * abs(coords(at)[lane.axis] - lane.line) + distance(at, goal)
        )
        return goal, hexes[:_TRIED]
    for goal in goals[alike:] + goals[:alike]:
        if hexes := _quickest_first(picture, unit, zone, goal):
            return goal, hexes
    return goals[alike], _shuffled(picture, list(_nearest_first(zone, goals[alike])))


def _gun_line(
    picture: Picture, gun: Unit, zone: tuple[Hex, ...], goals: list[Hex]
) -> tuple[Hex, list[Hex]]:
    """Where it commands all of the ground to be fought over; or else, soonest can."""
    farther, keep_off = tuple(goals[len(goals) // 2 :]), max(1.0, guns.stand_off(picture))
    goal = picture.rng.choice(farther)
    hexes = [at for at in _nearest_first(zone, goal) if distance(at, goal) >= keep_off]
    hexes = _shuffled(picture, hexes + list(_nearest_first(zone, goal)[::-1]))
    if gun.type.kind == "machine" or picture.plan.guns == "back" or not picture.objectives:
        return goal, hexes
    fire = approaches.gun_positions(picture.view, zone, tuple(goals))
    if not fire:
        return goal, _quickest_first(picture, gun, zone, goal) or hexes
    others = [unit.at for unit in picture.view.units if unit.at]
    near_others = {at for other in others for at in picture.view.board.within(other, _APART)}
    for at in fire:  # out of the way of shells that are meant for others
        fire[at] += picture.rng.random() / 5 - (1 if at in near_others else 0)
    return goal, sorted(fire, key=lambda at: -fire[at]) + hexes


def _shuffled(picture: Picture, hexes: list[Hex]) -> list[Hex]:
    """The best few in any order, so that the enemy cannot know where to aim."""
    best = hexes[:_AS_GOOD]
    picture.rng.shuffle(best)
    return best + hexes[_AS_GOOD:_TRIED]


def _quickest_first(picture: Picture, unit: Unit, zone: tuple[Hex, ...], goal: Hex) -> list[Hex]:
    """The hexes from which it can reach an objective over this ground, soonest first."""
    if not unit.speed or goal not in picture.objectives:
        return []
    turns = approaches.journeys(picture.view, unit, _nearest_first(zone, goal)[:_TRIED], goal)
    return sorted(turns, key=lambda at: turns[at] + picture.rng.random() / 1000)


def _into_a_work(picture: Picture, placed: list[Unit]) -> list[Option]:
    """A free work goes to whichever unit gains most by it."""
    view = picture.view
    options: list[Option] = []
    held = {unit.at for unit in placed}
    for name in picture.decision.units[:_TRIED_IN_WORKS] if picture.doctrine["sangars"] else ():
        unit = view.unit(name)
        if unit.type.holds_works and unit.type.kind != "leader":
            for at in [at for at in _works_in(picture, unit.spec.zone or "") if at not in held][:3]:
                score = occupancy.gain(picture, unit, at) * (1 + (at in picture.objectives))
                options.append((score * (2 if unit.crew else 1), Deploy(name, at, inside=True)))
    options.sort(key=lambda option: -option[0])
    return next(([option] for option in options if not view.refusal(option[1])), [])


def _works_in(picture: Picture, zone: str) -> list[Hex]:
    if zone not in picture.works_in:
        view = picture.view
        hexes = set(view.scenario.zones[zone])
        ours = (at for at, work in view.works.items() if work.side != view.enemy)
        picture.works_in[zone] = [at for at in ours if at in hexes]
    return picture.works_in[zone]


def _with_a_squad(
    picture: Picture, leader: Unit, placed: list[Unit], zone: tuple[Hex, ...]
) -> list[Option]:
    led = {unit.at for unit in placed if unit.type.kind == "leader"}
    for unit in placed:
        if unit.type.kind == "squad" and unit.at in zone and unit.at not in led:
            return picture.legal(1, Deploy(leader.id, unit.at, inside=unit.inside))
    return []
