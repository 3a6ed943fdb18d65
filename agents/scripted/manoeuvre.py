"""A unit's move: on to its task, a halt to shoot or to spot, or a gun's change of position."""

from typing import Final

from sim import Hex, Move, Order, Pass, Unit, distance

from . import arms, assault, danger, guns, occupancy, routes, spotting, tasks
from .lance import footwork
from .picture import (
    OVERRUNS,
    Option,
    Picture,
    Task,
    best_first,
    is_fit,
)

_FLYING_HEIGHT: Final = 2  # clear of the trees
_BEATEN_ZONE: Final = 4


def postings(picture: Picture, unit: Unit) -> list[Option]:
    """Every move worth weighing, best first. To stay is always among them."""
    stay = Pass(unit.id)
    if "hidden" in unit.status and picture.turns_left > 2:
        return [(0.0, stay)]
    if unit.type.sheet and footwork.takes_charge(picture, unit):
        return footwork.moves(picture, unit)
    if unit.type.kind == "leader":
        options = _leading(picture, unit)
    elif unit.id in picture.guns:
        task = tasks.task_of(picture, unit.id)
        options = _march(picture, unit, task) if task else guns.siting(picture, unit)
    else:
        options = _fighting(picture, unit)
    idle, staying, moves = Move(unit.id), 0.0, []
    for score, order in danger.heeded(picture, unit, options):
        if order == idle:
            staying = max(staying, score)
        else:
            moves.append((score, order))
    return best_first([*moves, (staying, stay)])


def _fighting(picture: Picture, unit: Unit) -> list[Option]:
    view, kind = picture.view, unit.type
    options = occupancy.moves(picture, unit) if kind.on_foot else []
    if unit.serves:
        return options
    reach = arms.good_range(view, unit)
    near = view.enemies_within(unit.at, max(reach, 4))
    task = tasks.task_of(picture, unit.id)
    hurries = task is not None and task.kind != "guard" and picture.plan.pace == "rush"
    halt = [] if hurries else _halt(picture, unit, near, reach)
    options += halt
    if near and kind.gait in OVERRUNS and not (hurries and picture.exits):
        options += assault.overruns(picture, unit, near)
    elif near and unit.charges:
        options += assault.charges(picture, unit, near)
    if task is None:
        options += spotting.observation_posts(picture, unit) or (
            [] if halt else _hunt(picture, unit)
        )
    elif not (kind.on_foot and occupancy.post_of(picture, unit.id)):
        options += _march(picture, unit, task)
    return [_led(picture, unit, option) for option in options] if picture.leaders else options


def _halt(picture: Picture, unit: Unit, near: list[Unit], reach: int) -> list[Option]:
    """It shoots better standing, and a spotter must still see the aim hex when the shell lands."""
    view, stand = picture.view, picture.doctrine["stand"] * picture.kill
    if unit.id in picture.scored_before:  # a shot that was poor last turn is not worth a halt
        stand = min(stand, 2 * picture.scored_before[unit.id])
    for enemy in near[:3]:
        bulletproof = unit.type.on_foot and not enemy.type.holds_works
        if bulletproof or not is_fit(enemy) or distance(unit.at, enemy.at) > reach:
            continue
        if view.sees(unit, enemy.at, enemy.top):
            if unit.type.kind in ("vehicle", "vtol", "mek") and "turret" not in unit.type.armour:
                return picture.legal(stand, Move(unit.id, facing=view.facing(unit.at, enemy.at)))
            return [(stand, Move(unit.id))]
    return [(stand / 4, Move(unit.id))] if unit.id in picture.spotters else []


def _march(picture: Picture, unit: Unit, task: Task) -> list[Option]:
    if task.kind == "exit":
        return _leaving(picture, unit, task)
    if tasks.can_bide(picture, task):
        return []
    if task.kind == "guard" and distance(unit.at, task.goal) <= 2:
        manned = any(other.at == task.goal for other in picture.ours)
        if manned or occupancy.is_posted(picture, task.goal):
            return []
    move, pace = _by_its_route(picture, unit, task), picture.plan.pace
    if move and pace == "wait" and task.kind == "take" and task.spare > 1:
        move = _standing_off(picture, unit, move)
    if move and unit.type.on_foot and picture.turns_left > 1 and pace != "rush":
        if task.kind == "guard" and len(move.path) > 1:
            move = danger.under_cover(picture, unit, move)
        elif task.spare >= picture.doctrine["creep"] and task.goal in picture.view.held:
            move = _warily(picture, unit, move)
    if move and move.path[-1:] == (task.goal,) and picture.turns_left > 1:
        move = _clear_of_the_goal(picture, unit, move)
    return [(task.urgency, move)] if move else []


def _clear_of_the_goal(picture: Picture, unit: Unit, move: Move) -> Move | None:
    """It stops a hex short if anyone is there."""
    view, goal = picture.view, move.path[-1]
    if not (view.enemies_within(goal, 0) or danger.is_taken(picture, goal)):
        return move
    return view.approach(unit, move.path[-2]) if len(move.path) > 1 else None


def _by_its_route(picture: Picture, unit: Unit, task: Task) -> Move | None:
    """It keeps to the plan's route for as long as that leaves it time."""
    view, lane = picture.view, picture.plan.lane
    leaves = task.kind == "exit"
    flanks = lane != routes.DIRECT and task.kind == "take" and distance(unit.at, task.goal) > 4
    low = unit.type.kind == "vtol" and unit.elevation < _FLYING_HEIGHT
    if (leaves or flanks) and not low and len(view.board.hexes) <= routes.LARGEST_MAP:
        goals = picture.exits if leaves else (task.goal,)
        ground = routes.field(view, unit, goals, lane)
        in_time = ground.turns(unit) <= picture.turns_left - (not leaves)
        if leaves and not in_time:
            ground = routes.field(view, unit, goals, routes.DIRECT)
        if (leaves or in_time) and (move := routes.along(view, unit, ground)):
            return move
    return _approach(picture, unit, task.goal)


def _standing_off(picture: Picture, unit: Unit, move: Move) -> Move | None:
    """It comes no nearer to the enemy than it needs to shoot."""
    view, keep_off = picture.view, max(arms.good_range(picture.view, unit), _BEATEN_ZONE + 2)
    for steps, at in enumerate(move.path):
        if any(is_fit(enemy) for enemy in view.enemies_within(at, keep_off - 1)):
            return view.approach(unit, move.path[steps - 1]) if steps else None
    return move


def _warily(picture: Picture, unit: Unit, move: Move) -> Move | None:
    """Men stop short of a machine gun's beaten zone, and cross it a hex at a time."""
    view = picture.view
    if len(move.path) < 2:
        return move
    posts = [e for e in view.enemies_within(move.path[-1], _BEATEN_ZONE) if e.type.firepower]
    for enemy in [enemy for enemy in posts if is_fit(enemy) and not enemy.fired][:2]:
        for steps, at in enumerate(move.path):
            if distance(at, enemy.at) <= _BEATEN_ZONE and view.sees(enemy, at):
                return view.approach(unit, move.path[max(0, steps - 1)])
    return move


def _approach(picture: Picture, unit: Unit, goal: Hex) -> Move | None:
    if unit.type.kind == "vtol" and unit.elevation < _FLYING_HEIGHT:
        climb = Move(unit.id, elevation=_FLYING_HEIGHT)
        return None if picture.view.refusal(climb) else climb
    return picture.view.approach(unit, goal)


def _leaving(picture: Picture, unit: Unit, task: Task) -> list[Option]:
    move = _by_its_route(picture, unit, task)
    path = move.path if move else ()
    for steps, at in enumerate((unit.at, *path)):
        if at in picture.exits:
            out = picture.legal(task.urgency + unit.points, Move(unit.id, path[:steps], exit=True))
            if out:
                return out
    return [(task.urgency, move)] if move else []


def _hunt(picture: Picture, unit: Unit) -> list[Option]:
    """With no task, it goes after the nearest enemy; with none known, to where the fight is."""
    keen = picture.doctrine["hunt"]
    stance = picture.plan.stance
    if not keen or stance == "hold":
        return []
    if unit.inside and picture.doctrine["sangars"] and stance != "attack":
        return []
    if unit.type.on_foot and stance != "attack" and picture.view.enemy in picture.escapes:
        return []
    prey = [enemy.at for enemy, _ in picture.contacts() if enemy.on_ground]
    if not prey and tasks.gates(picture, picture.view.enemy):
        return []
    goal = min(prey or [tasks.focus_of(picture, unit.at)], key=lambda at: distance(at, unit.at))
    move = _approach(picture, unit, goal)
    if move and move.path and prey and unit.type.kind != "band":  # it stops short, to shoot
        least = min(arms.good_range(picture.view, unit), distance(unit.at, goal) - 1)
        stop = next((at for at in move.path if distance(at, goal) <= max(least, 1)), None)
        move = picture.view.approach(unit, stop) if stop and stop != move.path[-1] else move
    return [(keen, move)] if move else []


def _leading(picture: Picture, leader: Unit) -> list[Option]:
    """He watches for his battery; or else joins the nearest squad, a broken one for choice."""
    view = picture.view
    if leader.mission:
        marks = [enemy.at for enemy, _ in picture.contacts() if enemy.on_ground]
        marks = marks or [tasks.focus_of(picture, leader.at)]
        if any(view.sees(leader, at) for at in marks):
            return []
        if move := spotting.to_a_vantage(picture, leader, marks):
            return [(1.0, move)]
    mate = assault.mate_of(picture, leader)
    if mate is None:
        return []
    inside = mate.inside and bool(picture.doctrine["sangars"])
    move = view.approach(leader, mate.at)
    if move:
        move = danger.under_cover(picture, leader, move)
    path = move.path if move else ()
    if (path[-1] if path else leader.at) == mate.at and inside and (path or not leader.inside):
        return picture.legal(1, Move(leader.id, path, inside=True)) or ([(1, move)] if move else [])
    return [(1, move)] if move else []


def _led(picture: Picture, squad: Unit, option: Option) -> Option:
    """A leader who is with it goes along, and it goes the farther for him."""
    score, order = option
    if not (isinstance(order, Move) and order.path and squad.type.kind == "squad") or order.split:
        return option
    for leader in picture.leaders:
        if leader.at != squad.at or leader.mission or leader.id not in picture.decision.units:
            continue
        for path in (_farther(picture, squad, order), order.path):
            led: Order = Move(squad.id, path, order.inside, charge=order.charge, leader=leader.id)
            if path and not order.exit and not picture.view.refusal(led):
                return score, led
    return option


def _farther(picture: Picture, squad: Unit, order: Move) -> tuple[Hex, ...]:
    task = tasks.task_of(picture, squad.id)
    if order.inside or order.charge or not task or occupancy.post_of(picture, squad.id):
        return ()
    if picture.view.enemies_within(order.path[-1], _BEATEN_ZONE + 2):
        return ()
    brisk = squad.copy()
    brisk.speed += squad.rules["asl.movement.leader-bonus"]
    move = picture.view.approach(brisk, task.goal)
    return move.path if move and move.path[: len(order.path)] == order.path else ()
