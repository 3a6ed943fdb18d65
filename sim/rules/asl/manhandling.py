"""Pushing a gun, and recovering an abandoned one."""

from copy import copy
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.board.terrain import on_open_road
from sim.errors import Refusal
from sim.model.events import GunManned
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.records import Moving, Step
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import morale
from sim.rules.shared import ground, losses, paths, placing, seeing, works
from sim.rules.shared.rolls import roll

CLAUSE: Final = "asl.manhandling"
SANGAR: Final = "sangar.manhandle"


def plan(game: Game, crew: Unit, order: Move) -> Moving:
    if crew.serves is None:
        raise Refusal(CLAUSE, f"{crew.id} serves no gun")
    gun = game.units[crew.serves]
    if gun.fired or crew.fired:
        raise Refusal(CLAUSE, f"{gun.id} has fired this turn")
    walk = paths.Walk(game, crew, CLAUSE)
    stays_in_hex = not order.path and order.inside is not None and order.inside != crew.inside
    path = (crew.at,) if stays_in_hex else order.path
    for index, there in enumerate(path, 1):
        _push_to(walk, gun, there, bool(order.inside) and index == len(path))
    over = walk.afford(crew.speed, len(path) == 1)
    ground.check_stacking(game, crew.side, walk.at, {crew.id: crew.type, gun.id: gun.type})
    return Moving(order, tuple(walk.steps), party=(gun.id,), bonus=over)


def _push_to(walk: paths.Walk, gun: Unit, there: Hex, inside: bool) -> None:
    """A gun goes straight into a work, or out of one, for the doubled cost of the hex alone."""
    game, crew = walk.game, walk.unit
    if paths.holds_enemy(game, crew.side, there):
        raise Refusal(CLAUSE, f"the enemy is at {there}")
    into_sangar = inside and works.kind_at(game, there) == "sangar"
    if into_sangar and works.occupants(game, there):
        raise Refusal(SANGAR, "a gun can be pushed only into an empty sangar")
    if inside and (fault := works.entry_fault(game, crew, there, [crew.type, gun.type], [gun.id])):
        raise fault
    cost = walk.gait.hex_cost(game.board.terrain[there]) or 1
    if there != walk.at:
        there, cost, walk.facing = walk.stride_to(there)
    clause = SANGAR if into_sangar else CLAUSE
    price = cost * crew.rules[f"{clause}.times"]
    walk.at, walk.inside = there, inside
    walk.take(price, clause, price=price)


def heave(game: Game, crew: Unit, gun: Unit, step: Step) -> int:
    """Roll for one step. Below zero it moves and may go on, at zero it stops, above it stays."""
    for unit in (crew, gun):
        losses.set_status(game, unit, CLAUSE, gain=["pushing"])
    rules, here, there = crew.rules, game.board.terrain[crew.at], ground.on_top(game, step.at)
    in_sangar = rules.modifier(f"{SANGAR}.cover", "sangar") if step.clause == SANGAR else None
    by_road = step.at != crew.at and on_open_road(here, there, step.facing)
    modifiers = counted(
        Modifier(int(step.price), step.clause, "MF spent"),
        works.best(in_sangar, ground.terrain_cover(rules, "asl", there)),
        rules.modifier(f"{CLAUSE}.each-failure", "earlier tries", gun.asl.heaves),
        rules.modifier(f"{CLAUSE}.squad", "a whole squad") if crew.type.kind == "squad" else None,
        rules.modifier(f"{CLAUSE}.road", "road") if by_road else None,
    )
    rolled = roll(game.dice(crew.id, gun.id), "manhandling", modifiers)
    number = gun.type.manhandling
    over = rolled.final - number
    outcome = "moves" if over < 0 else "moves and stops" if over == 0 else "will not budge"
    rolled.tell(game, crew, step.clause, outcome, number)
    gun.asl.heaves = gun.asl.heaves + 1 if over > 0 else 0
    if over <= 0:
        losses.set_status(game, gun, "asl.emplacement", lose=["emplaced"])
    return over


def abandoned_gun(game: Game, at: Hex, inside: bool) -> Unit | None:
    for unit in game.units_at(at):
        if unit.abandoned and unit.inside == inside:
            return unit
    return None


def recover(game: Game, unit: Unit) -> None:
    """Try for an abandoned gun in the same place. One that was the enemy's is spiked."""
    if unit.serves or unit.type.kind == "leader" or unit.status & {"broken", "pinned"}:
        return
    gun = abandoned_gun(game, unit.at, unit.inside)
    if gun is None or paths.holds_enemy(game, unit.side, unit.at):
        return
    in_sangar = unit.inside and works.kind_at(game, unit.at) == "sangar"
    clause = "sangar.recovery" if in_sangar else "asl.recovery"
    rolled = roll(game.dice(unit.id, gun.id), "recovery", count=1)
    number = unit.rules.asl_recovery_number
    rolled.tell(game, unit, clause, "recovered" if rolled.final <= number else "fails", number)
    if rolled.final > number:
        return
    if gun.side != unit.side:
        losses.destroy(game, gun, clause, unit.id)
        return
    seeing.reveal(game, unit)  # neither can stay hidden while the other is seen with it
    seeing.reveal(game, gun)
    gun.crew, unit.serves = unit.id, gun.id
    game.show(unit)
    game.report(gun, GunManned(gun.id, clause, unit.id))


def split(game: Game, squad: Unit) -> None:
    """The squad's name goes on with the half that enters; the other keeps its weapons."""
    if squad.type.kind != "squad":  # fire has halved it on the way
        return
    morale.halve(game, squad, "sangar.deploy")
    other = copy(squad)
    other.id = f"{squad.id}-b"
    while other.id in game.units:
        other.id += "b"
    other.points, other.in_the_open = squad.points // 2, False
    squad.points -= other.points
    squad.spec, squad.asl.charges = replace(squad.spec, machine_gun=None), 0
    losses.set_status(game, squad, "sangar.deploy", lose=["weapon-jammed", "weapon-lost"])
    game.units[other.id] = game.knowledge[other.side].units[other.id] = other
    placing.announce_arrival(game, other)
    seeing.watch(game, other)
