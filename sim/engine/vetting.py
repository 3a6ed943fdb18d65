"""Judging an order by what its side knows, before anything changes (turn.refusal)."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, cast

import msgspec
from msgspec.structs import astuple, replace

from sim.errors import Refusal
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Aim, Decision, Dig, Fire, Move, Order, Pass
from sim.model.ruleset import OrderRule

_PLANS_CACHED: Final = 64  # at one decision


def _plain(value: Any) -> Any:
    """numpy's numbers and strings stand for Python's."""
    if not hasattr(value, "item"):
        raise TypeError(f"it holds a {type(value).__name__}")
    return value.item()


_WRITE: Final = msgspec.json.Encoder(enc_hook=_plain).encode
_BARE_MOVE: Final = astuple(Move(""))
_BARE_FIRE: Final = astuple(Fire(""))
_BUILT_IN: Final = frozenset({str, int, bool, type(None)})


@lru_cache(maxsize=64)
def _reader(kind: type) -> Callable[[bytes], Any]:
    return msgspec.json.Decoder(kind).decode


def _is_text(value: object) -> bool:
    return type(value) is str and value.isascii()


def _is_usual(order: Any) -> bool:
    """A bare move or shot, which a log would give back just as it is."""
    if type(order) is not Move and type(order) is not Fire:
        return False
    values: tuple[Any, ...] = astuple(order)
    bare, given = (_BARE_MOVE, 2) if type(order) is Move else (_BARE_FIRE, 4)
    for index in range(given, len(bare)):
        if values[index] is not bare[index]:
            return False
    if type(order) is Fire:
        texts = [values[index] for index in range(1, given) if values[index] is not None]
        return _is_text(values[0]) and all(_is_text(text) for text in texts)
    path = values[1]
    return _is_text(values[0]) and type(path) is tuple and all(_is_text(at) for at in path)


def well_formed(order: Any) -> Order:
    """The order as a log would give it back, so that whatever is accepted can be replayed."""
    if _is_usual(order):
        return cast(Order, order)
    try:
        kind: Any = type(order) if isinstance(order, msgspec.Struct) else Pass
        read: Order = _reader(kind)(_WRITE(order))
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        raise Refusal("turn.refusal", f"{order!r} is not a well-formed order: {error}") from None
    return read


def to_vet(known: Game, given: Order, read: Order) -> Order:
    """The order as given if it has a cached plan, and nothing in it is only a look-alike."""
    if read is given:
        return given
    same = bool(known.plans) and read == given and _is_built_in(astuple(given))
    return given if same else read


def _is_built_in(values: tuple[Any, ...]) -> bool:
    for value in values:
        parts = astuple(value) if type(value) is Aim else value
        if type(value) not in _BUILT_IN and not (type(parts) is tuple and _is_built_in(parts)):
            return False
    return True


def ordered_unit(decision: Decision, order: Order) -> str:
    name: str = getattr(order, "unit", "")
    return name or decision.unit


def answering(known: Game, decision: Decision, order: Order) -> OrderRule | None:
    """The order's rule, if it is an answer to this kind of decision."""
    rule = known.ruleset.rule_for(order)
    return rule if rule in known.ruleset.answers[decision.kind] else None


def vet(known: Game, decision: Decision, order: Order) -> Any:
    """Raises a refusal, or returns the plan; none for an order that comes to a pass."""
    rule = answering(known, decision, order)
    if rule is None and type(order) is not Pass:
        if isinstance(order, Dig):
            raise Refusal("sangar.setup", "works are never built during play")
        kind = getattr(order, "name", type(order).__name__)
        raise Refusal("turn.phases", f"{kind} is no answer to a {decision.kind} decision")
    name = ordered_unit(decision, order)
    if name and name not in decision.units:
        raise Refusal("turn.initiative", f"it is not {name}'s go")
    return None if rule is None else planned(known, decision, rule, order)


def planned(known: Game, decision: Decision, rule: OrderRule, order: Order) -> Any:
    """An agent mostly gives the very order that it has just asked about, so plans are cached."""
    try:
        cached = known.plans.get(order)
        if cached is not None and cached[0] is order:
            return cached[1]
        plan = _checked(known, decision, rule, order)
    except TypeError:  # it holds a list, which may yet change, or one of numpy's numbers
        return _checked(known, decision, rule, well_formed(order))
    if len(known.plans) < _PLANS_CACHED:
        known.plans[order] = order, plan
    return plan


def _checked(known: Game, decision: Decision, rule: OrderRule, order: Order) -> Any:
    if getattr(order, "unit", None) == "":
        order = replace(order, **{"unit": decision.unit})  # noqa: PIE804 (some orders have none)
    plan = rule.check(known, decision, order)
    for hook in known.ruleset.refusal:
        hook(known, order)
    return plan


def forecast(known: Game, decision: Decision, order: Order) -> Forecast:
    """Raises the refusal that the order would meet."""
    unit, rule = known.units.get(getattr(order, "unit", "")), known.ruleset.rule_for(order)
    if rule is None or unit is None or unit.side != decision.side or not unit.in_play:
        raise Refusal("turn.refusal", f"{decision.side} has no unit in play to give {order!r}")
    return rule.forecast(known, order, planned(known, decision, rule, order))
