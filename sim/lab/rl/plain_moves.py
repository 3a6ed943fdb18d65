"""The moves of a menu that need no vetting one by one, which would take most of a step.

The search that makes the menu has priced the ground and the turns. So the moves that meet nothing
else, no work and no unit at their end, are all legal if any one of them is.
"""

from sim.board.hexes import Hex
from sim.engine.view import View
from sim.model.orders import Move, Order
from sim.model.unit import Unit
from sim.rules.shared import ground
from sim.rules.shared.aiming import hexsides


def plain_moves(view: View, unit: Unit, menu: list[Order]) -> tuple[list[Move], list[Order]]:
    """Those that are sure to be legal, and the rest of the menu."""
    known, turn = view._known, 0 if unit.type.holds_works or unit.men else 1
    start, turns_cost = unit.plays_by.move_costs(unit)
    special = unit.inside or unit.type.sheet or unit.type.kind == "vtol" or turns_cost != turn
    if special or known.ruleset.cost or known.ruleset.refusal:
        return [], menu
    knowledge = known.knowledge[unit.side]
    taken = {*knowledge.stacks, *knowledge.spotted.values()}
    awkward = {*known.works, *_dearer_turns(view, unit, menu)}
    # The menu offers every next hex, whatever it costs.
    most = unit.plays_by.allowance(unit) - start
    strides = known.board.strides(unit.at, ground.gait(unit.rules, unit.type)).values()
    awkward.update(
        at for at, cost, way in strides if cost + turn * hexsides(unit.facing, way) > most
    )
    plain: list[Move] = []
    rest: list[Order] = []
    for order in menu:
        if type(order) is Move and (path := order.path) and order == Move(unit.id, path):
            sure = path[-1] not in taken and awkward.isdisjoint(path)
            (plain if sure else rest).append(order)
        else:
            rest.append(order)
    return ([], menu) if plain and view.refusal(plain[-1]) else (plain, rest)


def _dearer_turns(view: View, unit: Unit, menu: list[Order]) -> list[Hex]:
    """An asl tank pays more to turn in woods and buildings, its own hex among them."""
    if unit.type.kind != "tank":
        return []
    ends = [order.path[-1] for order in menu if isinstance(order, Move) and order.path]
    terrain = view.board.terrain
    if ground.is_tight(terrain[unit.at]):
        return ends
    return [at for at in ends if ground.is_tight(terrain[at])]
