"""An order that a house rule adds."""

from collections.abc import Iterator

from sim.errors import Refusal
from sim.house.referee import Referee
from sim.house.rule import NewOrder
from sim.house.situation import Situation, shown
from sim.model.events import Remarked
from sim.model.game import Game
from sim.model.orders import Decision, DecisionKind, Special
from sim.model.ruleset import OrderRule
from sim.model.unit import Unit

_HEXES_OFFERED = 2  # away; any other hex that `when` allows is legal too


class HouseOrder(OrderRule):
    def __init__(self, order: NewOrder) -> None:
        self._order, self._clause = order, order.effect.clause

    def has_choice(self, game: Game, asks: DecisionKind, unit: Unit) -> bool:
        """A unit is asked even if this is all that it could do; but off the map, only to target."""
        present = unit.stage == "map" or asks == "targeting"
        return asks == self._order.during and present and any(self._allowed(game, unit))

    def options(self, known: Game, decision: Decision, unit: str) -> list[Special]:
        return list(self._allowed(known, known.units[unit]))

    def check(self, known: Game, decision: Decision, order: Special) -> Special:
        unit, aim = known.units[order.unit], self._order.aim
        if (order.at is not None, order.target is not None) != (aim == "hex", aim == "enemy"):
            takes = {"": "no hex or target", "hex": "a hex, as `at`", "enemy": "a `target`"}[aim]
            raise Refusal(self._clause, f"{order.name} takes {takes}")
        if order.at is not None and order.at not in known.board.terrain:
            raise Refusal("map.geometry", f"{order.at} is not on the map")
        if order.target is not None and order.target not in known.knowledge[unit.side].watchers:
            raise Refusal(self._clause, f"{order.target} is not an enemy in sight")
        if not self._may(known, unit, order):
            raise Refusal(self._clause, f"{unit.id} may not {order.name} now")
        return order

    def apply(self, game: Game, decision: Decision, plan: Special) -> None:
        unit = game.units[plan.unit]
        text = f"is given the order: {plan.name.replace('-', ' ')}"
        game.mention(unit, Remarked(self._clause, text, unit.id))
        aimed_at = shown(game.units[plan.target]) if plan.target else plan.at
        given = (aimed_at,) if self._order.aim else ()
        self._order.effect(Referee(game, self._clause, unit), shown(unit), *given)

    def _allowed(self, game: Game, unit: Unit) -> Iterator[Special]:
        name, aim = self._order.name, self._order.aim
        if aim == "hex":
            hexes = game.board.within(unit.at, _HEXES_OFFERED) if unit.stage == "map" else ()
            orders = [Special(unit.id, name, at=at) for at in hexes]
        elif aim == "enemy":
            orders = [Special(unit.id, name, target=e) for e in game.knowledge[unit.side].watchers]
        else:
            orders = [Special(unit.id, name)]
        return (order for order in orders if self._may(game, unit, order))

    def _may(self, game: Game, unit: Unit, order: Special) -> bool:
        """By its own side's knowledge alone, since even being asked tells the side something."""
        if not unit.in_play or self._order.when is None:
            return unit.in_play
        known = Situation(game, self._clause, unit, unit.side)
        given = (order.at or known.unit(order.target),) if self._order.aim else ()
        return bool(self._order.when(known, shown(unit), *given))
