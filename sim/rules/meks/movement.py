"""Pricing the move of a unit with a record sheet (meks.movement, meks.jump, meks.stand)."""

from typing import Final

from sim.board.hexes import DIRECTIONS, Hex, direction, distance, heading
from sim.board.terrain import Terrain, wading_depth
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.records import Moving, Step
from sim.model.unit import Unit
from sim.rules.meks import condition
from sim.rules.meks.body import ARMS, SheetBody, body_of
from sim.rules.meks.condition import is_prone
from sim.rules.shared import aiming, ground, paths
from sim.rules.shared.paths import Walk
from sim.rules.tacops import movement

# A step's clause also tells what kind of step it is.
CLAUSE: Final = "meks.movement"
JUMP: Final = "meks.jump"
STAND: Final = "meks.stand"
DROP: Final = "meks.prone"
MASC: Final = "meks.masc"
SKID: Final = "meks.skid"
SIDESLIP: Final = "meks.sideslip"
CHARGE: Final = "meks.charge"
DFA: Final = "meks.dfa"


def plan(game: Game, unit: Unit, order: Move) -> Moving:
    body = body_of(unit)
    if fault := condition.why_idle(unit):
        raise Refusal(fault[0], fault[1])
    if not set(order.path).issuperset(order.backward + order.sideways):
        raise Refusal(CLAUSE, "a hex to be entered backward or sideways must be on the path")
    if order.prone is not None and not body.loadout.is_mek:
        raise Refusal(STAND, "only a Mek drops prone or stands up")
    walk = Walk(game, unit, CLAUSE)
    if order.jump:
        _jump(walk, order)
        return Moving(order, tuple(walk.steps), bonus=walk.spent)
    bonus = 0
    if body.sheet.layout == "vtol" and not (order.backward or order.sideways or order.ram):
        movement.fly(walk, order)
    elif body.sheet.layout == "vtol":
        raise Refusal(CLAUSE, "a VTOL flies forward, and charges nobody")
    else:
        _on_the_ground(walk, order)
        bonus = movement.paved_bonus(game, unit, order) if unit.speed else 0
    return _afforded(walk, order, bonus)


def _on_the_ground(walk: Walk, order: Move) -> None:
    game, unit = walk.game, walk.unit
    turn: int = unit.rules.tacops_movement_turn
    down = is_prone(unit)
    if down and (order.path or order.ram or order.prone is False):
        _stand(walk, order)
        down = False
    if not (order.backward or order.sideways):
        paths.drive(walk, order, lambda _: turn)
    elif order.overrun or order.inside or order.ram:
        raise Refusal(CLAUSE, "a unit that backs or sidesteps neither overruns nor charges")
    else:
        for there in order.path:
            _step(walk, there, there in order.backward, there in order.sideways)
        walk.face(order, turn)
    for there in order.path:
        check_room(game, unit, there, there == order.path[-1] and not order.exit)
    if order.ram:
        _charge(walk, order)
    if order.prone and not down:
        walk.take(unit.rules.meks_stand_drop, DROP)


def why_down(body: SheetBody) -> str:
    """Why a Mek cannot get up, if it cannot."""
    if body.gyro_hits() > 1:
        return "its gyro is destroyed"
    armless = not body.loadout.quad and body.lost >= set(ARMS)
    return "it has lost a leg and both arms" if armless and body.legs_lost() else ""


def _stand(walk: Walk, order: Move) -> None:
    """It gets up facing any way."""
    unit = walk.unit
    if why := why_down(body_of(unit)):
        raise Refusal(STAND, f"{unit.id} cannot stand: {why}")
    most = max(1, condition.running(walk.game, unit))
    if not 1 <= order.tries <= most:
        raise Refusal(STAND, f"{unit.id} cannot make {order.tries} tries at standing")
    for _ in range(order.tries):
        walk.take(min(unit.rules.meks_stand_cost, most), STAND)
    facing = DIRECTIONS.index(order.facing) if order.facing else walk.facing
    if order.path and order.path[0] not in order.sideways:
        facing = (walk.way_to(order.path[0]) + 3 * (order.path[0] in order.backward)) % 6
    if facing != walk.facing:
        walk.facing = facing
        walk.take(0)


def _step(walk: Walk, there: Hex, backward: bool, sideways: bool) -> None:
    game, unit = walk.game, walk.unit
    there, cost, way = walk.stride_to(there)
    cost, clause = paths.over_a_work(walk, there, cost) if there in game.works else (cost, "")
    if sideways:
        body = body_of(unit)
        if not body.loadout.quad or body.legs_lost() or way % 3 == walk.facing % 3 or backward:
            reason = "only a quad on four legs sidesteps, and not straight ahead or back"
            raise Refusal(CLAUSE, reason)
        cost += unit.rules.meks_movement_sidestep
    else:
        walk.turn_to((way + 3) % 6 if backward else way, unit.rules.tacops_movement_turn)
    if _is_astern(walk.facing, way) and bed(game, there) != bed(game, walk.at):
        raise Refusal(CLAUSE, f"{unit.id} cannot change level while backing into {there}")
    walk.at = there
    walk.take(cost, clause)


def _is_astern(facing: int, way: int) -> bool:
    return aiming.hexsides(facing, way) > 1


def bed(game: Game, at: Hex) -> int:
    """The level that a Mek would stand at."""
    terrain = game.board.terrain[at]
    return terrain.level + terrain.deck - wading_depth(terrain)


def check_room(game: Game, unit: Unit, at: Hex, stops: bool) -> None:
    """A Mek passes through no enemy Mek, and stops with no other."""
    if unit.type.kind != "mek":
        return
    for other in game.units_at(at):
        if other.type.kind == "mek" and other.id != unit.id and (stops or other.side != unit.side):
            raise Refusal(CLAUSE, f"{other.id} is in the way at {at}")


def _only_walks(walk: Walk, order: Move) -> bool:
    """Nothing runs backward, or into water."""
    unit, at, terrain = walk.unit, walk.unit.at, walk.game.board.terrain
    for step in walk.steps:
        if step.at != at:
            wades = unit.type.kind == "mek" and wading_depth(terrain[step.at]) > 0
            if wades or (order.sideways and _is_astern(step.facing, direction(at, step.at) or 0)):
                return True
        at = step.at
    return bool(order.backward)


def _afforded(walk: Walk, order: Move, bonus: int) -> Moving:
    game, unit = walk.game, walk.unit
    running = condition.running(game, unit, bonus)
    most = condition.allowance(unit) if body_of(unit).working("masc") else running
    if _only_walks(walk, order):
        most = unit.speed + bonus
    if body_of(unit).gyro_hits() > 1:
        most = min(most, unit.rules.tacops_movement_turn)
    straight = len(order.path) == 1 and walk.facing == unit.facing and not is_prone(unit)
    plain = not (order.backward or order.sideways or order.overrun or order.ram or order.prone)
    least = straight and plain and unit.type.kind != "vtol"  # one hex ahead is never too far
    over = walk.afford(most, least)
    steps = _with_skid_checks(game, unit, walk.steps, walk.spent > unit.speed + bonus)
    if walk.spent > running and not least:
        steps.insert(0, Step(unit.at, 0, MASC, unit.facing))
    extra = over + max(0, running - condition.running(game, unit))
    return Moving(order, tuple(steps), bonus=extra, paved=bonus)


def slides_on(unit: Unit, terrain: Terrain, fast: bool) -> str:
    """The clause by which it must check if it turns here and then moves on, if any."""
    gait = unit.type.gait
    if gait in ("hover", "vtol"):
        return SIDESLIP if fast else ""
    paved = terrain.road or terrain.bridge or "pavement" in terrain.ground
    return SKID if (fast and paved) or "ice" in terrain.ground else ""


def _with_skid_checks(game: Game, unit: Unit, steps: list[Step], fast: bool) -> list[Step]:
    """A turn that may end in a skid becomes a step of its own."""
    checked, last = [], Step(unit.at, 0, CLAUSE, unit.facing, False, unit.elevation)
    for step in steps:
        if step.at != last.at and step.facing != last.facing:
            clause = slides_on(unit, game.board.terrain[last.at], fast)
            if clause:
                spent = last.spent + aiming.hexsides(last.facing, step.facing)
                checked.append(Step(last.at, spent, clause, step.facing, False, step.elevation))
        checked.append(step)
        last = step
    return checked


def _victim(walk: Walk, order: Move, clause: str) -> Unit:
    unit = walk.unit
    target = aiming.enemy_in_sight(walk.game, unit, order.ram)
    if unit.tacops.shelled:
        raise Refusal(clause, f"{unit.id} has fired its artillery this turn")
    if not target.on_ground or target.type.holds_works or target.type.men:
        raise Refusal(clause, "only a Mek or a vehicle on the ground is run down")
    if order.exit or order.overrun or order.prone or distance(walk.at, target.at) != 1:
        raise Refusal(clause, f"the move must end next to {target.id}, with nothing else to do")
    for friend in walk.game.knowledge[unit.side].afield:
        body = friend.body
        if isinstance(body, SheetBody) and body.ram and body.ram.target == target.id:
            raise Refusal(clause, f"{friend.id} is already running down {target.id}")
    return target


def _charge(walk: Walk, order: Move) -> None:
    """It pays to enter the target's hex, but waits beside it for the physical phase."""
    unit, target = walk.unit, _victim(walk, order, CHARGE)
    if unit.type.kind == "mek" and (target.type.kind != "mek" or is_prone(target)):
        raise Refusal(CHARGE, "a Mek charges only a Mek that is standing")
    _, cost, way = walk.stride_to(target.at)
    walk.turn_to(way, unit.rules.tacops_movement_turn)
    walk.take(cost, CHARGE)


def _jump(walk: Walk, order: Move) -> None:
    game, unit = walk.game, walk.unit
    most = condition.jumping(game, unit)
    if not most:
        raise Refusal(JUMP, f"{unit.id} cannot jump")
    if order.overrun or order.inside or order.backward or order.sideways or order.prone:
        raise Refusal(JUMP, "a jump is all that a unit does in its move")
    if len(order.path) > 1 or not (order.path or order.ram):
        raise Refusal(JUMP, "the path of a jump is just the hex where it lands")
    walk.at = aiming.on_map(game, order.path[0]) if order.path else unit.at
    goal = _victim(walk, order, DFA).at if order.ram else walk.at
    hexes = distance(unit.at, walk.at) + int(goal != walk.at)
    if hexes > most or not hexes:
        raise Refusal(JUMP, f"{unit.id} jumps from 1 to {most} hexes, not {hexes}")
    if order.ram and unit.type.kind != "mek":
        raise Refusal(DFA, "only a Mek makes a death from above")
    for at in (walk.at, goal):
        if at != unit.at and not can_jump_to(game, unit, at, most):
            raise Refusal(JUMP, f"{unit.id} cannot get over the ground to {at}, or land there")
    check_room(game, unit, walk.at, True)
    walk.facing = DIRECTIONS.index(order.facing) if order.facing else heading(unit.at, goal)
    if order.ram:
        walk.facing = heading(walk.at, goal)
    walk.take(hexes, DFA if order.ram else JUMP)


def roof(terrain: Terrain) -> int:
    return terrain.level + (terrain.height if terrain.building else terrain.deck)


def can_jump_to(game: Game, unit: Unit, goal: Hex, most: int) -> bool:
    """Whether it can land there, by some shortest way that crosses nothing too high."""
    board, ceiling = game.board, ground.standing_level(game, unit) + most
    landing = board.terrain[goal]
    if landing.building or not ground.can_stand(unit.rules, unit.type, landing):
        return False
    if roof(landing) > ceiling:
        return False
    if all(roof(board.terrain[at]) <= ceiling for at in board.crossed(unit.at, goal)):
        return True
    fringe = {unit.at}
    for left in range(distance(unit.at, goal) - 1, -1, -1):
        onward = {to for at in fringe for to in board.neighbours(at) if distance(to, goal) == left}
        fringe = {at for at in onward if roof(board.terrain[at]) <= ceiling}
    return bool(fringe)
