"""Carrying a move out, a step at a time, through whatever interrupts it (turn.interrupts)."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.events import Remarked
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Advance, Decision, Move, Order
from sim.model.records import Moving, Step
from sim.model.ruleset import OrderRule
from sim.model.unit import Unit
from sim.rules.asl import demolition, manhandling, morale, overrun, radio, rout, tanks
from sim.rules.crossing import interrupts, menus, moves
from sim.rules.crossing.delivery import deliver
from sim.rules.shared import losses, paths, placing, seeing, victory, works
from sim.rules.shared.forecasts import Aimed
from sim.rules.tacops import footing, heat, mines

_HALTS: Final = tanks.HALTED | {"pinned", "immobile", "bogged"}


class MoveRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        return menus.moves_of(known, known.units[unit])

    def check(self, known: Game, decision: Decision, order: Move) -> Moving | None:
        plan = moves.plan(known, known.units[order.unit], order)
        return plan if plan.steps or order.exit or order.exposed is not None else None

    def apply(self, game: Game, decision: Decision, plan: Moving) -> None:
        set_off(game, plan)

    def forecast(self, known: Game, order: Move, plan: Moving | None) -> Forecast:
        unit = known.units[order.unit]
        if order.charge:
            origin = order.path[-1] if order.path else unit.at
            shot = demolition.aim(known, unit, origin, order.charge, "placed")
            return known.ruleset.shots[shot.manner].forecast(known, unit, shot)
        if not order.overrun:
            raise Refusal("turn.refusal", "a plain move attacks nobody")
        return Aimed(known, [(1.0, overrun.at_full_strength(unit, order.overrun))])


class AdvanceRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        mover = known.units[unit]
        orders = [Advance(unit, at) for at in known.board.neighbours(mover.at)]
        if mover.at in known.works:
            orders.append(Advance(unit, mover.at, inside=not mover.inside))
        return orders

    def check(self, known: Game, decision: Decision, order: Advance) -> Moving | None:
        plan = moves.plan_advance(known, known.units[order.unit], order)
        return plan if plan.steps else None

    def apply(self, game: Game, decision: Decision, plan: Moving) -> None:
        unit = game.units[plan.order.unit]
        if "melee" in unit.status:  # it gets away only if it outlives the close combat
            unit.withdraws_to = plan.order.path[0]
        else:
            set_off(game, plan)


def set_off(game: Game, moving: Moving) -> None:
    unit, order = game.units[moving.order.unit], moving.order
    if order.exposed is not None:
        gain, lose = (["exposed"], []) if order.exposed else ([], ["exposed"])
        losses.set_status(game, unit, "asl.stun", gain, lose)
    for name in moving.party:
        game.excuse(game.units[name])
    if moving.manner != "advance" or _dares(game, unit, order.path[0]):
        game.stack.append(moving)


def _dares(game: Game, unit: Unit, at: str) -> bool:
    """Infantry must steel itself to advance on a vehicle."""
    if not unit.plays_by.has_morale or unit.type.kind == "leader" or at == unit.at:
        return True
    armour = any(u.side != unit.side and not u.type.holds_works for u in game.units_at(at))
    return not armour or morale.pin_check(game, unit, (), "", "asl.tank-hunting")


def go_on(game: Game, moving: Moving) -> None:
    """Take steps until the move is over, or the enemy must be asked whether he fires."""
    unit, steps = game.units[moving.order.unit], moving.steps
    while steps:
        step, steps = steps[0], steps[1:]
        if step.action != "overrun" and not _can_take(game, unit, moving, step):
            _halt(game, unit, moving, arrived=False)
            return
        new_hex = step.at != unit.at
        if not _take(game, unit, moving, step):
            steps, moving = (), replace(moving, order=replace(moving.order, exit=False))
        if questions := interrupts.provoked(game, unit, step, new_hex, moving.manner == "move"):
            game.stack += [replace(moving, steps=steps), *questions]
            return
    _halt(game, unit, moving, arrived=_is_fit(unit, moving))


def _is_fit(unit: Unit, moving: Moving) -> bool:
    routing = moving.manner in ("rout", "crawl")
    nerve_holds = routing or "broken" not in unit.status or moving.manner == "advance"
    return unit.stage == "map" and nerve_holds and _HALTS.isdisjoint(unit.status)


def _can_take(game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
    if not _is_fit(unit, moving) or (moving.order.push and unit.serves is None):
        return False
    slowed = unit.speed < unit.type.speed and moving.manner == "move"
    if slowed and step.spent > moves.allowance(unit) + moving.bonus:
        return False
    if moving.order.leader and step.spent > unit.speed and not _is_led(game, unit, moving):
        return False
    contested = step.at in game.knowledge[game.enemy[unit.side]].stacks and step.at != unit.at
    if contested and not step.elevation and _meets_the_unseen(game, unit, moving, step):
        return False
    if not step.inside or moving.manner == "advance":
        return True
    types = [unit.type, *(game.units[name].type for name in moving.party)]
    return works.entry_fault(game, unit, step.at, types, moving.party) is None


def _is_led(game: Game, unit: Unit, moving: Moving) -> bool:
    leader = game.units[moving.party[0]]
    return leader.at == unit.at and _is_fit(leader, moving)


def _meets_the_unseen(game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
    """Walking into an enemy reveals him, and ends any move that did not set out to close."""
    enemies = [other for other in game.units_at(step.at) if other.side != unit.side]
    if not enemies:
        return False
    unseen = any(enemy.id not in game.knowledge[unit.side].watchers for enemy in enemies)
    for enemy in enemies:
        seeing.reveal(game, enemy)
    if moving.manner == "advance" or step.action == "bare-belly":
        return False
    if unseen or (unit.type.holds_works and paths.holds_enemy(game, unit.side, step.at)):
        game.report(unit, Remarked("turn.interrupts", "runs into the enemy, and halts", unit.id))
        return True
    return False


def _take(game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
    """Says whether the move may go on."""
    if step.action == "overrun":
        _overrun(game, unit)
    elif step.action == "split":
        manhandling.split(game, unit)
    elif step.action == "recover":
        manhandling.recover(game, unit)
    elif step.action == "charge" and moving.order.charge:
        game.declare((demolition.aim(game, unit, unit.at, moving.order.charge, "placed"),))
        unit.asl.charges -= 1
        game.report(unit, Remarked(step.clause, "places a charge", unit.id, moving.order.charge))
    elif moving.order.push:
        over = manhandling.heave(game, unit, game.units[moving.party[0]], step)
        return over <= 0 and _go(game, unit, moving, step) and over < 0
    else:
        return _go(game, unit, moving, step)
    return True


def _go(game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
    if unit.serves and not moving.order.push:
        losses.part_from_gun(game, unit, "asl.guns")
    if step.inside and moving.manner == "advance" and works.entry_fault(game, unit, step.at):
        step = replace(step, inside=False)
    movers = [unit]
    for name in moving.party:
        if (other := game.units[name]).at == unit.at and _is_fit(other, moving):
            movers.append(other)
    new_hex = step.at != unit.at or unit.elevation > 0  # landing is entering too
    breaks_cover = unit.inside and not step.inside
    for mover in movers:
        _shift(game, mover, moving, step)
    for clause, text in step.remarks:
        game.mention(unit, Remarked(clause, text, unit.id, step.at))
    if step.action == "bare-belly":
        unit.fired, unit.belly = True, overrun.belly_corner(game, unit, moving.order)
        game.show(unit)
    unsound = new_hex and not step.elevation and step.at in game.board.printed.treacherous
    fell = unsound and _falls(game, unit)
    perilous = game.mines or game.barrages or game.board.fires
    if perilous and not step.elevation and (new_hex or breaks_cover):
        _run_the_gauntlet(game, movers, new_hex)
    if fell or (unit.in_play and not unit.plays_by.after_step(game, unit, moving, step)):
        return False
    return moving.manner != "rout" or not unit.in_play or rout.interdict(game, unit)


def _falls(game: Game, unit: Unit) -> bool:
    """Try the ground that it has stepped on. A fall through it ends the move."""
    before = game.board
    attacks = footing.tread(game, unit)
    deliver(game, attacks)
    return game.board is not before and (bool(attacks) or "prone" in unit.status)


def _shift(game: Game, unit: Unit, moving: Moving, step: Step) -> None:
    seeing.reveal(game, unit)
    if moving.manner == "move":
        unit.pace = "walked"
    unit.plays_by.on_step(game, unit, moving, step)
    unit.moves += 1
    unit.hexes_moved += step.at != unit.at
    in_trench = unit.inside and step.inside and step.clause == "sangar.trench"
    unit.facing, unit.inside = step.facing, step.inside
    if step.elevation != unit.elevation:
        placing.set_elevation(unit, step.elevation)
    if moving.manner == "move":
        unit.in_the_open = not (moving.careful or in_trench)
    placing.relocate(game, unit, step.at, step.clause, step.spent)


def _run_the_gauntlet(game: Game, movers: list[Unit], new_hex: bool) -> None:
    """Mines, flames and a barrage that is still falling."""
    for mover in movers:
        if new_hex and game.mines and mover.type.kind != "gun" and mover.in_play:
            deliver(game, mines.tread(game, mover))
        if new_hex and mover.at in game.board.fires and mover.in_play:
            deliver(game, heat.brave_flames(game, mover, staying=False))
    if game.barrages:
        deliver(game, radio.on_movers(game, movers))


def _overrun(game: Game, unit: Unit) -> None:
    mobile = overrun.is_mobile(unit)
    seeing.give_away(game, unit)
    attack = overrun.attack_of(game, unit)
    for other in game.units_at(unit.at):
        if other.side != unit.side and other.id not in (attack.victims or ()):
            losses.unharmed(game, other, attack, "a vehicle cannot be overrun", "crossing.direct")
    deliver(game, [attack])
    if mobile:
        overrun.crush(game, unit)
    unit.belly = None
    game.show(unit)


def _halt(game: Game, unit: Unit, moving: Moving, arrived: bool) -> None:
    for mover in map(game.units.__getitem__, (unit.id, *moving.party)):
        if mover.in_the_open:
            mover.in_the_open = False
            game.show(mover)
        if mover.stage != "map":
            continue
        if arrived and moving.order.exit and mover.at == unit.at:
            points = moves.exit_from(game, mover, mover.at).points * mover.points
            placing.leave_map(game, mover, "turn.zones")
            victory.score(game, mover.side, "exits", points, (mover.side,))
        else:
            _flush_out(game, mover)
            seeing.look_around(game, mover)
    if game.sight_stale:
        seeing.refresh(game)


def _flush_out(game: Game, mover: Unit) -> None:
    """Ending a move beside a hidden enemy finds him."""
    enemy, around = game.knowledge[game.enemy[mover.side]], game.board.within(mover.at, 1)
    if mover.elevation or enemy.stacks.keys().isdisjoint(around):
        return
    for unit in enemy.afield:
        if "hidden" in unit.status and unit.at in around:
            seeing.reveal(game, unit)
