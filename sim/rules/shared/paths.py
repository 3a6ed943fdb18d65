"""Pricing a move, step by step, from what the mover's side knows."""

import math
from collections.abc import Callable, Sequence
from typing import Final

from sim.board.hexes import DIRECTIONS, Hex, direction
from sim.board.routes import Stride, Strides
from sim.board.terrain import beneath
from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Move
from sim.model.records import Action, Step
from sim.model.unit import Unit
from sim.rules.shared import ground, works
from sim.rules.shared.aiming import hexsides, on_map

_TRACKED: Final = ("tracked", "asl-tracked", "mek")


def strides(known: Game, unit: Unit, at: Hex, gait: ground.Gait) -> Strides:
    """The steps from a hex, at what the ruleset's hooks make them cost this unit."""
    usual = known.board.strides(at, gait)
    if not known.ruleset.cost:
        return usual
    priced: Strides = {}
    for there, cost, way in usual.values():
        for hook in known.ruleset.cost:
            if change := hook(known, unit, at, there, cost):
                cost = change.value
        priced[there] = there, cost, way
    return priced


class Walk:
    """A move being planned: where the unit has got to, and what that has cost."""

    __slots__ = (
        "at", "clause", "elevation", "facing", "gait", "game", "inside", "remarks", "spent",
        "steps", "under_deck", "unit",
    )  # fmt: skip

    def __init__(self, game: Game, unit: Unit, clause: str) -> None:
        self.game = game
        self.unit = unit
        self.clause = clause
        self.gait = ground.gait(unit.rules, unit.type)
        self.at = unit.at
        self.facing = unit.facing
        self.inside = unit.inside
        self.elevation = unit.elevation
        self.under_deck = unit.at in game.board.printed.treacherous and ground.is_beneath(
            game, unit
        )
        self.spent = 0.0
        self.steps: list[Step] = []
        self.remarks: tuple[tuple[str, str], ...] = ()  # for the step being priced

    def take(self, cost: float, clause: str = "", action: Action = "go", price: float = 0) -> None:
        self.spent += cost
        clause = clause or self.clause
        self.steps.append(
            Step(
                self.at,
                self.spent,
                clause,
                self.facing,
                self.inside,
                self.elevation,
                action,
                price,
                self.remarks,
            )
        )
        self.remarks = ()

    def stride_to(self, there: Hex) -> Stride:
        """The next hex, what the ground alone charges for it, and its direction."""
        stride = self.game.board.strides(self.at, self.gait).get(there)
        if stride is None or self.under_deck:
            stride = self._stride_beneath(there)
        there, cost, way = stride
        for hook in self.game.ruleset.cost:
            if change := hook(self.game, self.unit, self.at, there, cost):
                self.remarks += ((change.clause, f"pays {change.words(cost)}"),)
                cost = change.value
        return there, cost, way

    def _stride_beneath(self, there: Hex) -> Stride:
        """The board's routes keep to a bridge's deck, but a move may also go under it."""
        way, terrain = self.way_to(there), self.game.board.terrain
        here = beneath(terrain[self.at]) if self.under_deck else terrain[self.at]
        cost = self.gait.cost_beneath(here, terrain[there], way)
        if cost is None:
            raise Refusal("map.terrain", f"{self.unit.id} cannot get from {self.at} into {there}")
        self.under_deck = terrain[there].deck > 0
        return there, cost, way

    def way_to(self, there: Hex) -> int:
        way = direction(self.at, on_map(self.game, there))
        if way is None:
            raise Refusal("map.geometry", f"{there} is not next to {self.at}")
        return way

    def turn_to(self, facing: int, each: float) -> None:
        self.spent += each * hexsides(self.facing, facing)
        self.facing = facing

    def face(self, order: Move, each: float) -> None:
        if order.facing is not None and DIRECTIONS[self.facing] != order.facing:
            self.turn_to(DIRECTIONS.index(order.facing), each)
            self.take(0)

    def afford(self, allowance: float, one_hex: bool = False) -> float:
        """Refuse a move that costs too much. One hex is never too much: say by how far it is."""
        if self.spent > allowance and not (one_hex and allowance):
            raise Refusal(
                self.clause, f"the move costs {self.spent:g}, and {self.unit.id} has {allowance:g}"
            )
        return max(0, self.spent - allowance)


def holds_enemy(game: Game, side: str, at: Hex) -> bool:
    there = game.units_at(at)
    return any(other.side != side and not other.abandoned for other in there) if there else False


def march(walk: Walk, path: Sequence[Hex], inside: bool | None, party: Sequence[Unit] = ()) -> None:
    """Go on foot, keeping to trenches where they lead the right way."""
    for index, there in enumerate(path, 1):
        if holds_enemy(walk.game, walk.unit.side, there):
            reason = f"foot units enter an enemy's hex ({there}) only by advancing"
            raise Refusal("asl.close-combat", reason)
        wish = inside if index == len(path) else None
        if walk.inside or wish:
            _march_by_works(walk, there, wish, party)
        else:
            walk.at, cost, _ = walk.stride_to(there)
            walk.take(cost)
    if inside and not walk.inside:
        if fault := _entry_fault(walk, walk.at, party):
            raise fault
        cross_parapet(walk, True)
    elif inside is False and walk.inside:
        cross_parapet(walk, False)


def _entry_fault(walk: Walk, at: Hex, party: Sequence[Unit]) -> Refusal | None:
    types = [walk.unit.type, *(other.type for other in party)]
    return works.entry_fault(walk.game, walk.unit, at, types, [other.id for other in party])


def cross_parapet(walk: Walk, inside: bool) -> None:
    walk.inside = inside
    walk.take(walk.unit.rules.sangar_foxhole_cost, "sangar.foxhole")


def _march_by_works(walk: Walk, there: Hex, inside: bool | None, party: Sequence[Unit]) -> None:
    """A step out of a work, along a trench, or toward the work where the move will end."""
    game, unit = walk.game, walk.unit
    there, cost, _ = walk.stride_to(there)
    rise = game.board.terrain[there].level - game.board.terrain[walk.at].level
    fits = inside is not False and there in game.works and not _entry_fault(walk, there, party)
    if walk.inside and fits and works.connected(game, walk.at, there):
        walk.at = there
        walk.take(unit.rules[f"sangar.trench.{'uphill' if rise > 0 else 'cost'}"], "sangar.trench")
        return
    # On a slope the parapet costs nothing: out of a work downhill, or into one's own from below.
    drops_out = walk.inside and rise < 0 and works.kind_at(game, walk.at) != "foxhole"
    if walk.inside and not drops_out:
        cross_parapet(walk, False)
    climbs_in = bool(inside) and fits and rise > 0 and _may_climb_into(game, unit, there)
    walk.at, walk.inside = there, climbs_in
    walk.take(cost, "sangar.trench" if drops_out or climbs_in else "")


def _may_climb_into(game: Game, unit: Unit, at: Hex) -> bool:
    work = game.works[at]
    ours = work.side in (None, unit.side) or any(
        other.side == unit.side for other in works.occupants(game, at)
    )
    return work.kind != "foxhole" and ours


def drive(walk: Walk, order: Move, turn_cost: Callable[[Hex], float]) -> None:
    """Go on wheels, tracks or a Mek's legs, turning to face each hex before entering it."""
    if order.inside:
        raise Refusal("crossing.cover", "only foot units, guns and machines can hold a work")
    if order.overrun is not None:
        _check_overrun(walk, order, order.overrun)
    overrun = order.overrun
    for there in order.path:
        there, cost, way = walk.stride_to(there)
        cost, clause = over_a_work(walk, there, cost) if there in walk.game.works else (cost, "")
        if way != walk.facing:
            walk.turn_to(way, turn_cost(walk.at))
        walk.at = there
        if there == overrun:
            overrun = None
            share = walk.unit.type.speed * walk.unit.rules.asl_overrun_cost_share
            walk.take(cost + math.ceil(share), "asl.overrun", "bare-belly")
            walk.take(0, "asl.overrun", "overrun")
        else:
            walk.take(cost, clause)
    if order.facing is not None:
        walk.face(order, turn_cost(walk.at))


def over_a_work(walk: Walk, there: Hex, cost: float) -> tuple[float, str]:
    game, unit = walk.game, walk.unit
    kind = game.works[there].kind
    if kind == "trench" and unit.type.gait not in _TRACKED:
        raise Refusal("asl.trench", f"only tracks and legs can cross the trench at {there}")
    if kind != "sangar":
        return cost, ""
    if works.joins_trench(game, there):
        ground_cost = min(cost, walk.gait.hex_cost(game.board.terrain[there]) or cost)
        cost += ground_cost * (unit.rules.sangar_vehicle_cost_times - 1)
    return cost, "sangar.vehicle-cost"


def _check_overrun(walk: Walk, order: Move, at: Hex) -> None:
    unit = walk.unit
    if unit.type.gait not in _TRACKED:
        raise Refusal("crossing.works", "only tracked vehicles and Meks overrun")
    if at not in order.path:
        raise Refusal("asl.overrun", f"the path does not enter {at}")
    if unit.fired:
        raise Refusal("asl.overrun", f"{unit.id} has already fired this turn")
    if any(other.side == unit.side and other.type.holds_works for other in walk.game.units_at(at)):
        raise Refusal("asl.overrun", f"friends are in the way at {at}")
