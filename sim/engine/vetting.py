"""Judging an order by what its side knows, before anything changes (turn.refusal)."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple, replace

from sim.errors import Refusal
from sim.model import orders
from sim.model.game import Game, Moving
from sim.model.orders import Decision, Order, Pass
from sim.model.shots import Shot
from sim.model.unit import Unit
from sim.rules.asl import radio, rout
from sim.rules.crossing import deployment, firing, moves, moving, opening
from sim.rules.shared import losses
from sim.rules.shared.aiming import on_map
from sim.rules.tacops import boresight, weapons

T = TypeVar("T")
_WEIGHED_KEPT = 64  # at one decision

Deed = Callable[[Game], None]  # what an accepted order does to the real game

ANSWERS: dict[str, tuple[type, ...]] = {
    "dig": (orders.Dig,),
    "pre-designate": (orders.PreDesignate,),
    "deploy": (orders.Deploy,),
    "targeting": (orders.Fire, orders.Lay, orders.Radio),
    "move": (orders.Move,),
    "defensive-fire": (orders.Fire,),
    "point-blank": (orders.Fire,),
    "tag": (orders.Tag,),
    "fire": (orders.Fire,),
    "rout": (orders.Rout,),
    "advance": (orders.Advance,),
}


def _plain(value: Any) -> Any:
    """numpy's numbers and strings stand for Python's."""
    if not hasattr(value, "item"):
        raise TypeError(f"it holds a {type(value).__name__}")
    return value.item()


_WRITE = msgspec.json.Encoder(enc_hook=_plain).encode
_READ = msgspec.json.Decoder(Order).decode
_BUILT_IN = frozenset({str, int, bool, tuple, type(None)})


def well_formed(order: Order) -> Order:
    """The order as a log would give it back, so that whatever is accepted can be replayed."""
    try:
        read: Order = _READ(_WRITE(order))
    except (msgspec.MsgspecError, TypeError, ValueError) as error:
        raise Refusal("turn.refusal", f"{order!r} is not a well-formed order: {error}") from None
    if read != order:
        return read
    # If nothing in it is only a look-alike, it is handed back itself, and is not weighed again.
    values = astuple(order) + getattr(order, "path", ()) + getattr(order, "hexes", ())
    return order if _BUILT_IN.issuperset(map(type, values)) else read


def ordered_unit(decision: Decision, order: Order) -> str:
    return getattr(order, "unit", "") or decision.unit


def vet(known: Game, decision: Decision, order: Order) -> Deed | None:
    """Raises a refusal, or returns the deed; none for an order that comes to a pass."""
    if type(order) is not Pass and type(order) not in ANSWERS[decision.kind]:
        name = type(order).__name__
        if isinstance(order, orders.Dig):
            raise Refusal("sangar.setup", "works are never built during play")
        raise Refusal("turn.phases", f"{name} is no answer to a {decision.kind} decision")
    name = ordered_unit(decision, order)
    if name and name not in decision.units:
        raise Refusal("turn.initiative", f"it is not {name}'s go")
    if type(order) is Pass:
        return None
    if type(order) in _SIDE_ORDERS:
        return _SIDE_ORDERS[type(order)](known, order, decision)
    return _UNIT_ORDERS[type(order)](known, known.units[name], order, decision)


def pass_by_default(game: Game, decision: Decision, name: str, order: Order) -> None:
    """Some things must be done even when a side passes."""
    if decision.kind == "defensive-fire" and isinstance(order, Pass):
        game.units[name].holds_fire_beyond = order.until
    elif decision.kind == "dig":
        deployment.dig_by_default(game, decision)
    elif decision.kind == "deploy":
        deployment.place_by_default(game, game.units[name])
    elif decision.kind == "rout" and rout.must_rout(game, unit := game.units[name]):
        if flight := rout.by_default(game, unit):
            moving.set_off(game, flight)
        else:
            losses.destroy(game, unit, rout.CLAUSE, "")


def _dig(known: Game, order: orders.Dig, decision: Decision) -> Deed:
    deployment.check_site(known, decision, order.at)
    return lambda game: deployment.dig(game, decision.work or "sangar", order.at, decision.side)


def _pre_designate(known: Game, order: orders.PreDesignate, decision: Decision) -> Deed:
    hexes = tuple(on_map(known, at) for at in order.hexes)
    if len(hexes) > decision.count:
        raise Refusal("indirect.ranged-in", f"it may pre-designate {decision.count} hexes")
    return lambda game: opening.pre_designate(game, decision.side, hexes)


def _deploy(known: Game, unit: Unit, order: orders.Deploy, decision: Decision) -> Deed:
    deployment.check(known, unit, order)
    return lambda game: deployment.place(game, unit, order)


def _set_off(plan: Moving) -> Deed | None:
    does_something = plan.steps or plan.order.exit or plan.order.exposed is not None
    return (lambda game: moving.set_off(game, plan)) if does_something else None


def _once(known: Game, order: Order, kind: str, work_out: Callable[[], T]) -> T:
    """An agent mostly gives the very order that it has just weighed, so the outcome is kept."""
    kept = known.weighed.get(id(order))
    if kept is None or kept[0] is not order or kept[1] != kind:
        kept = order, kind, work_out()
        if len(known.weighed) < _WEIGHED_KEPT:
            known.weighed[id(order)] = kept
    outcome: T = kept[2]
    return outcome


def planned(known: Game, unit: Unit, order: orders.Move) -> Moving:
    if type(order.path) is not tuple:  # a list may have changed since it was weighed
        return moves.plan(known, unit, order)
    return _once(known, order, "move", partial(moves.plan, known, unit, order))


def _move(known: Game, unit: Unit, order: orders.Move, decision: Decision) -> Deed | None:
    return _set_off(planned(known, unit, order if order.unit else replace(order, unit=unit.id)))


def _rout(known: Game, unit: Unit, order: orders.Rout, decision: Decision) -> Deed | None:
    return _set_off(rout.plan(known, unit, order))


def _advance(known: Game, unit: Unit, order: orders.Advance, decision: Decision) -> Deed | None:
    plan = _once(known, order, "advance", partial(moves.plan_advance, known, unit, order))
    if "melee" not in unit.status:
        return _set_off(plan)

    def withdraw(game: Game) -> None:
        unit.withdraws_to = order.to

    return withdraw


def aimed(known: Game, unit: Unit, order: orders.Fire, decision: Decision) -> list[Shot]:
    return _once(known, order, decision.kind, partial(firing.aim, known, unit, order, decision))


def _fire(known: Game, unit: Unit, order: orders.Fire, decision: Decision) -> Deed:
    shots = aimed(known, unit, order if order.unit else replace(order, unit=unit.id), decision)
    return lambda game: firing.declare(game, shots, at_once=decision.kind != "fire")


def _lay(known: Game, unit: Unit, order: orders.Lay, decision: Decision) -> Deed:
    boresight.check(known, unit, order.target)
    return lambda game: boresight.lay(game, unit, order.target)


def _tag(known: Game, unit: Unit, order: orders.Tag, decision: Decision) -> Deed:
    shot = weapons.aim_tag(known, unit, order.target)
    return lambda game: firing.resolve(game, shot)


def _radio(known: Game, unit: Unit, order: orders.Radio, decision: Decision) -> Deed:
    shot = radio.aim(known, unit, order)
    return lambda game: radio.call(game, unit, shot)


_SIDE_ORDERS: dict[type, Callable[[Game, Any, Decision], Deed]] = {
    orders.Dig: _dig,
    orders.PreDesignate: _pre_designate,
}
# A side's own units are the same objects in what it knows as in the real game.
_UNIT_ORDERS: dict[type, Callable[[Game, Unit, Any, Decision], Deed | None]] = {
    orders.Deploy: _deploy,
    orders.Move: _move,
    orders.Rout: _rout,
    orders.Advance: _advance,
    orders.Fire: _fire,
    orders.Lay: _lay,
    orders.Tag: _tag,
    orders.Radio: _radio,
}
