"""Where a unit will be when the shell lands."""

from sim import Hex, Unit, distance

from . import tasks
from .picture import Contact, Foresight, Picture, is_rooted
from .whereabouts import Whereabouts

_KEEPS_GOING, _KEEPS_STILL = 0.55, 0.75  # the chance of each, for every move


def foresee(picture: Picture, moves: int) -> Foresight:
    """It serves all the guns that fire in one phase."""
    if moves not in picture.foreseen:
        enemies = picture.contacts()
        if moves:
            enemies = [enemy_after(picture, contact, moves) for contact in enemies]
        stakes: dict[Hex, float] = {}
        batteries = {}
        for enemy, trust in enemies:
            if enemy.on_ground and not enemy.abandoned:
                stakes[enemy.at] = stakes.get(enemy.at, 0) + stake_in(picture, enemy, trust)
            if moves and not enemy.reach:
                batteries[enemy.at] = enemy.id
        on_map = Whereabouts([(contact[0].at, contact) for contact in enemies if contact[0].at])
        off_map = [contact for contact in enemies if not contact[0].at]
        picture.foreseen[moves] = Foresight(on_map, off_map, {}, stakes, batteries)
    return picture.foreseen[moves]


def stake_in(picture: Picture, enemy: Unit, trust: float) -> float:
    return trust * picture.prize(enemy) * (3 if enemy.type.holds_works else 1)


def friends_near(
    picture: Picture, sight: Foresight, lands: int, at: Hex, hexes: int
) -> list[tuple[int, Unit]]:
    """Those who should be within so many hexes on the turn that a shell lands."""
    moves = lands - picture.turn + (picture.decision.kind == "targeting")
    if moves not in sight.friends:
        friends = picture.friends
        if moves:
            friends = [_friend_after(picture, friend, moves) for friend in friends]
            if moves == 1:  # men who are stopped on the way are still where they were
                friends += [
                    now
                    for now, then in zip(picture.friends, friends[:], strict=True)
                    if now.at != then.at and now.type.on_foot
                ]
        sight.friends[moves] = Whereabouts([(friend.at, friend) for friend in friends])
    return sight.friends[moves].near(at, hexes)


def is_under_way(picture: Picture, enemy: Unit) -> bool:
    if is_rooted(enemy) or not enemy.at or "broken" in enemy.status:
        return False
    before = picture.seen_before.get(enemy.id)
    if not enemy.reach:  # a gun that has only been placed by its shells
        return False
    if before is None:  # newly seen; artillery is mostly where it wants to be
        return not enemy.type.ammo.keys() & {"he", "non-homing"} and enemy.type.kind != "machine"
    return before.at != enemy.at


def enemy_after(picture: Picture, contact: Contact, moves: int) -> Contact:
    enemy, trust = contact
    if not moves or is_rooted(enemy) or not enemy.on_ground:
        return contact
    if not is_under_way(picture, enemy):
        return enemy, trust * _KEEPS_STILL**moves
    key = enemy.id, moves
    if key not in picture.ahead:
        picture.ahead[key] = _marched(picture, enemy, moves)
    return placed(enemy, picture.ahead[key]), trust * _KEEPS_GOING**moves


def _marched(picture: Picture, enemy: Unit, moves: int) -> Hex:
    """It is taken to make for its exit, or else for the nearest objective that it lacks."""
    view = picture.view
    exits = [at for at, _ in tasks.gates(picture, view.enemy)]
    goals = exits or tasks.wanted_by(picture, view.enemy).nearest(enemy.at, tasks.IN_MIND)
    if not goals:
        return enemy.at
    goal = min(goals, key=lambda at: distance(at, enemy.at))
    route = view.route(enemy, goal, _pace(enemy) * moves)
    return route[-1] if route else enemy.at


def _pace(unit: Unit) -> float:
    """What it really makes in a move: an asl tank pays to start and turn, and others can run."""
    return unit.speed * (1 if unit.type.holds_works else 0.8 if unit.type.kind == "tank" else 1.3)


def _friend_after(picture: Picture, friend: Unit, moves: int) -> Unit:
    """At its objective, if it can be there by then."""
    task = tasks.task_of(picture, friend.id)
    if task and not friend.inside and distance(friend.at, task.goal) <= _pace(friend) * moves:
        return placed(friend, task.goal)
    return friend


def placed(unit: Unit, at: Hex, inside: bool = False) -> Unit:
    there = unit.copy()
    there.at, there.inside = at, inside
    return there
