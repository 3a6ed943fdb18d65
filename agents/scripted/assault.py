"""Closing with the enemy: overruns, demolition charges and close combat."""

from typing import Final

from sim import Advance, Hex, Move, Unit, distance

from . import arms, danger, occupancy, tasks
from .picture import Option, Picture, is_fit

_TRIED: Final = 2  # hexes
_FOLLOWS_WITHIN: Final = 4  # hexes from a squad, at which a leader advances after it
_A_SANGAR: Final = 0.5  # points for flattening one


def overruns(picture: Picture, tank: Unit, near: list[Unit]) -> list[Option]:
    """It pays when the men crushed, and the ground won, outweigh what may hit the tank."""
    view = picture.view
    options: list[Option] = []
    reach = tank.speed // 2 if tank.type.kind == "tank" else tank.speed
    soft = [e for e in near if e.type.holds_works and 0 < distance(e.at, tank.at) <= reach]
    for at in list(dict.fromkeys(enemy.at for enemy in soft))[:_TRIED]:
        move = None if danger.is_left_to_the_guns(picture, at) else view.approach(tank, at)
        if move is None or move.path[-1:] != (at,):
            continue
        order = Move(tank.id, move.path, overrun=at)
        if not (forecast := view.forecast(order)):
            continue
        there = [enemy for enemy in soft if enemy.at == at]
        in_sangar = at in view.works and view.works[at].kind == "sangar"
        score = _A_SANGAR * in_sangar + _ground_won(picture, tank, at)
        for enemy in there:
            crushed = in_sangar and enemy.inside and not enemy.type.on_foot
            score += picture.worth(enemy) * (1 if crushed else forecast.harm_to(enemy))
        loaded = [e for e in near if is_fit(e) and distance(e.at, at) <= (4 if e.crew else 0)]
        risk = picture.doctrine["overrun_risk"] * sum(3 if e.crew else 1 for e in loaded)
        options.append((score - risk * picture.worth(tank), order))
    return options


def _ground_won(picture: Picture, unit: Unit, at: Hex) -> float:
    task = tasks.task_of(picture, unit.id)
    return task.urgency if task and task.goal == at else 0.0


def charges(picture: Picture, unit: Unit, near: list[Unit]) -> list[Option]:
    view = picture.view
    options: list[Option] = []
    if view.held.get(unit.at) == view.side:  # it would give up its objective
        return options
    hard = [e for e in near if e.on_ground and is_fit(e) and 0 < distance(e.at, unit.at) <= 4]
    for enemy in hard[:_TRIED]:
        move = view.approach(unit, enemy.at) if distance(enemy.at, unit.at) > 1 else None
        path = move.path if move else ()
        beside = [index for index, at in enumerate(path, 1) if distance(at, enemy.at) == 1]
        order = Move(unit.id, path[: beside[0]] if beside else path, charge=enemy.at)
        if forecast := view.forecast(order):
            there = [other for other in near if other.at == enemy.at]
            score = sum(forecast.harm_to(other) * picture.worth(other) for other in there)
            score += _A_SANGAR * enemy.inside + _ground_won(picture, unit, enemy.at)
            options.append((score + picture.doctrine["stand"], order))
    return options


def _might(unit: Unit) -> float:
    """Its weight hand to hand, in firepower. Armour is hard for men on foot to hurt."""
    kind = unit.type
    if not kind.holds_works:
        return 2 if "immobile" in unit.status else 12
    if "broken" in unit.status or kind.kind == "gun":
        return 0.25 * kind.firepower
    return unit.men * (1 + kind.blade) / 7 if unit.men else kind.firepower or 1


def advances(picture: Picture, unit: Unit) -> list[Option]:
    """Into close combat at good odds; otherwise asl infantry gains a hex toward its goal."""
    if unit.serves or "melee" in unit.status or "hidden" in unit.status:
        return []
    options = _close_combats(picture, unit)
    if options or not arms.can_advance(unit):
        return options
    goal, post = _heading_for(picture, unit), occupancy.post_of(picture, unit.id)
    if goal is None or (goal == unit.at and (unit.inside or goal not in picture.view.works)):
        return []
    inside = None if picture.doctrine["sangars"] else False
    if goal == unit.at:
        return picture.legal(0.1, Advance(unit.id, goal, inside=True)) if inside is None else []
    route = picture.view.route(unit, goal, 1)
    to = route[0] if route else None
    if to is None or picture.view.enemies_within(to, 0) or to in picture.barrage:
        return []
    if unit.type.kind != "leader" and not (post and to == goal) and danger.is_taken(picture, to):
        return []
    return picture.legal(0.1, Advance(unit.id, to, inside))


def mate_of(picture: Picture, leader: Unit) -> Unit | None:
    """The men whom a leader should join: the nearest, or broken ones with nobody to rally them."""
    view = picture.view
    ours = [unit for unit in view.units if unit.at and unit.id != leader.id]
    led = {unit.at for unit in ours if unit.type.kind == "leader" and is_fit(unit)} - {leader.at}
    men = [
        unit
        for unit in ours
        if arms.can_serve_a_gun(unit)
        and (unit.at == leader.at or unit.inside or not view.enemies_within(unit.at, 1))
    ]
    return min(
        men,
        key=lambda u: distance(u.at, leader.at) + (3 if u.at in led else 0 if is_fit(u) else -5),
        default=None,
    )


def _heading_for(picture: Picture, unit: Unit) -> Hex | None:
    if unit.type.kind == "leader":
        mate = mate_of(picture, unit)
        near = mate and not unit.mission and distance(mate.at, unit.at) <= _FOLLOWS_WITHIN
        return mate.at if mate and near else None
    if post := occupancy.post_of(picture, unit.id):
        return None if picture.shelled(post[0], 0) >= 2 else post[0]
    task = tasks.task_of(picture, unit.id)
    if tasks.can_bide(picture, task):
        return None
    at_a_gun = any(gun.at == unit.at for gun in picture.abandoned)
    moves_up = task and (task.kind != "guard" or distance(unit.at, task.goal) > 2)
    return task.goal if task and moves_up and not at_a_gun else None


def _close_combats(picture: Picture, unit: Unit) -> list[Option]:
    view = picture.view
    options: list[Option] = []
    beside = [enemy for enemy in view.enemies_within(unit.at, 1) if enemy.on_ground]
    for at in dict.fromkeys(enemy.at for enemy in beside if enemy.at != unit.at):
        there = [enemy for enemy in beside if enemy.at == at]
        helpers = [u for u in picture.friends if u.type.on_foot and distance(u.at, at) <= 1]
        ours: float = sum(_might(u) for u in helpers if is_fit(u) and not u.serves)
        theirs: float = sum(_might(enemy) for enemy in there)
        odds = ours / (theirs or 0.1)
        needed = picture.doctrine["odds"] * (2 if unit.inside else 1)
        if _ground_won(picture, unit, at):
            needed /= 3 if picture.turns_left <= 2 else 1.5
        if odds >= needed and unit.type.kind != "leader" and not _must_stay(picture, unit, at):
            options += picture.legal(min(odds, 4.0), Advance(unit.id, at))
    return options


def _must_stay(picture: Picture, unit: Unit, fight: Hex) -> bool:
    """While the last man on an objective is held in a melee, another enemy could walk onto it."""
    view = picture.view
    if view.held.get(unit.at) != view.side or fight in view.held:
        return False
    if any(u.at == unit.at and u.id != unit.id and is_fit(u) for u in view.units):
        return False
    others = [enemy for enemy, _ in picture.contacts() if enemy.on_ground and enemy.at != fight]
    return any(distance(enemy.at, unit.at) <= 2 * enemy.speed for enemy in others)
