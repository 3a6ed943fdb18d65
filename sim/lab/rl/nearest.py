"""The legal action that comes nearest to an order, for imitating an agent."""

from collections.abc import Mapping

from sim.board.hexes import Hex, distance
from sim.lab.rl import actions
from sim.lab.rl.frame import Frame
from sim.model.orders import Order, Pass, Special

_OTHER_MANNER = 0.5  # in hexes: the right place counts for more than the right round or gait
_OTHER_TARGET = 0.25  # of two in one hex


def nearest(frame: Frame, legal: Mapping[int, Order], order: Order) -> int:
    """It is an order of the same class, or else the pass."""
    ordered, asked = getattr(order, "unit", ""), frame.unit.id if frame.unit else ""
    if isinstance(order, Pass) or ordered not in ("", asked):
        return 0
    verb, at = _essence(frame, order)

    def gap(number: int) -> float:
        other = legal[number]
        if other == order:
            return -1
        its_verb, its_at = _essence(frame, other)
        away = distance(at, its_at) if at and its_at else 0 if at == its_at else 1000
        targets = actions.target_of(other), actions.target_of(order)
        return away + _OTHER_MANNER * (its_verb != verb) + _OTHER_TARGET * (len({*targets}) > 1)

    alike = [number for number, other in legal.items() if _kind(other) == _kind(order)]
    return min(alike, key=gap, default=0)


def _kind(order: Order) -> object:
    return order.name if isinstance(order, Special) else type(order)


def _essence(frame: Frame, order: Order) -> tuple[str, Hex | None]:
    verb, at = actions.verb_and_place(frame, order)
    target = actions.target_of(order)
    known = frame.known.units.get(target) or frame.knowledge.observed.get(target)
    shells = verb == "fire" and frame.view.decision.kind == "targeting"
    return "shell" if shells else verb, at or (known.at if known else None)
