"""The orders open to a person, in words, with their odds, and gathered into short lists."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from sim.board.hexes import Hex, distance
from sim.engine.view import View
from sim.model import orders as o
from sim.model.forecast import Forecast
from sim.model.orders import Order
from sim.report.hand import reckoning, sheet_orders
from sim.report.words import round_name, spaced, terrain_words

_LISTED_WHOLE = 12  # with more orders than this, each large family becomes one line
_SMALL_FAMILY = 4
_TURN, _CLIMB = "turn to face", "go to height"
_TOLD = {
    "order", "unit", "at", "to", "target", "path", "hexes", "ammo", "weapon", "inside", "exit",
    "overrun", "charge", "split", "push", "leader", "exposed", "effect", "crawl", "name",
    "jump", "backward", "sideways", "prone", "ram", "shots", "blow",
}  # fmt: skip
_VICTIMS_NAMED, _HARM_NAMED = 3, 0.005


class Choice(NamedTuple):
    """One line of a list: an order, or a family of them to look into."""

    orders: tuple[Order, ...]

    def words(self, view: View) -> str:
        if len(self.orders) == 1:
            return _words(view, self.orders[0])
        return f"{_family(self.orders[0])}... ({len(self.orders)} choices)"


def one_each(view: View, orders: Iterable[Order]) -> list[Choice]:
    """The most harmful shots first, and the moves that end nearest to an objective."""
    ranked = sorted(orders, key=lambda order: _rank(view, order))
    return [Choice((order,)) for order in ranked]


def grouped(view: View, orders: list[Order]) -> list[Choice]:
    families: dict[str, list[Order]] = {}
    for order in orders:
        families.setdefault(_family(order), []).append(order)
    choices = []
    for family in families.values():
        if len(orders) <= _LISTED_WHOLE or len(family) <= _SMALL_FAMILY or len(families) == 1:
            choices += one_each(view, family)
        else:
            choices.append(Choice(tuple(family)))
    return choices


def orders_at(view: View, unit: str, at: Hex) -> list[Order]:
    """What typing a hex could mean, legal or not, the plainest meaning first."""
    listed = [order for order in view.menu(unit) if at in _hexes(view, order)]
    others = list(_unlisted(view, unit, at))
    if view.decision.kind == "move" and not listed:
        others += filter(None, [view.approach(view.unit(unit), at)])
    return list(dict.fromkeys(listed + others))


def leads_to(view: View, orders: list[Order], at: Hex) -> bool:
    """A move toward a far hex falls short of it, and so is shown before it is made."""
    return all(at in _hexes(view, order) for order in orders)


def _unlisted(view: View, name: str, at: Hex) -> Iterator[Order]:
    """The menu names only the likely marks, and none of the hexes that would be refused."""
    kind = view.decision.kind
    if kind == "dig":
        yield o.Dig(at)
    elif kind == "deploy":
        yield o.Deploy(name, at)
    elif kind == "advance":
        yield o.Advance(name, at)
    elif kind in ("targeting", "fire"):
        unit = view.unit(name)
        settings = {s.ammo: s.setting for s in view.menu(name) if isinstance(s, o.Fire)}
        for ammo in view.rounds(unit):
            yield o.Fire(name, at, ammo=ammo, setting=settings.get(ammo, 0))
        if kind == "targeting" and unit.mission:
            yield from (o.Radio(name, at), o.Radio(name, at, effect=True))
        elif unit.type.kind == "machine" or unit.type.calibre:
            yield o.Fire(name, at)


def _hexes(view: View, order: Order) -> tuple[Hex, ...]:
    """Where it is aimed or ends, and then where its charge goes."""
    if isinstance(order, o.Move):
        end = order.path[-1] if order.path else view.unit(order.unit).at
        return (end, order.charge) if order.charge else (end,)
    if isinstance(order, o.Rout):
        return order.path[-1:]
    if isinstance(order, o.PreDesignate):
        return order.hexes
    if isinstance(order, o.Advance):
        return (order.to,)
    aims = order.shots[:1] if isinstance(order, o.Volley) else (order,)
    target = next((getattr(aim, "target", None) for aim in aims), None)
    at = getattr(order, "at", None) or next((e.at for e in view.enemies if e.id == target), "")
    return (at,) if at else ()


def _family(order: Order) -> str:
    if words := sheet_orders.manner(order):
        return words
    if isinstance(order, o.Move):
        return _manner_of_move(order)
    if isinstance(order, o.Fire):
        what = round_name(order.ammo) if order.ammo else spaced(order.weapon or "")
        return f"fire {what} at" if what else "fire at"
    if isinstance(order, o.Radio):
        return "fire for effect at" if order.effect else "call a spotting round at"
    if isinstance(order, o.Rout):
        return "crawl to" if order.crawl else "rout to"
    if isinstance(order, o.Advance) and order.inside is not None:
        return "enter the works at" if order.inside else "leave the works at"
    name = order.name if isinstance(order, o.Special) else str(order.__struct_config__.tag)
    return _VERBS.get(type(order)) or spaced(name)


_VERBS = {
    o.Dig: "site it at",
    o.PreDesignate: "pre-designate",
    o.Deploy: "deploy at",
    o.Lay: "boresight on",
    o.Tag: "mark with TAG",
    o.Advance: "advance to",
}


def _manner_of_move(move: o.Move) -> str:
    manners = (
        (move.exit, "leave the map from"),
        (move.overrun, "overrun"),
        (move.charge, "place a charge from"),
        (move.split, "split, to man the gun at"),
        (move.push, "push the gun into the works at" if move.inside else "push the gun to"),
        (move.leader, f"move with {move.leader} to"),
        (move.inside, "take cover in the works at"),
        (move.path, "move to"),
        (move.inside is False, "leave the works at"),
        (move.facing, _TURN),
        (move.elevation is not None, _CLIMB),
    )
    hatches = "open the hatches at" if move.exposed else "close the hatches at"
    return next((words for applies, words in manners if applies), hatches)


def _words(view: View, order: Order) -> str:
    if isinstance(order, o.Pass):
        return "pass"
    what = " ".join(filter(None, [_family(order), _object(view, order), _options(order)]))
    remarks = "; ".join([*_odds(view, order), *_prospects(view, order)])
    return f"{what}: {remarks}" if remarks else what


def _options(order: Order) -> str:
    """Whatever the order holds that its other words leave out."""
    given = {
        name: value
        for name, value in msgspec.to_builtins(order).items()
        if (name, value) != ("twist", 0)
    }
    told = _TOLD | ({"facing", "elevation"} if _family(order) in (_TURN, _CLIMB) else set())
    parts = []
    for name in [name for name in given if name not in told]:
        value = given[name]
        shown = " ".join(map(str, value)) if isinstance(value, tuple | list) else value
        label = name.replace("_", " ")
        flag = label if value else f"not {label}"
        parts.append(flag if isinstance(value, bool) else f"{label} {shown}")
    return f"[{', '.join(parts)}]" if parts else ""


def _prospects(view: View, order: Order) -> list[str]:
    """What a move costs, and how the unit would stand at its end."""
    if not isinstance(order, o.Move | o.Rout | o.Advance | o.Deploy):
        return []
    terms = [reckoning.cost_words(view, order)] if isinstance(order, o.Move) else []
    if isinstance(order, o.Move) and (order.exit or _family(order) == _TURN):
        return terms
    unit, at = view.unit(order.unit), _hexes(view, order)[0]
    height = getattr(order, "elevation", None)
    height = unit.elevation if height is None else height
    if not height:
        terms.append(reckoning.cover_words(view, unit, at, reckoning.ends_inside(view, order)))
    if view.enemies or view.last_seen:
        terms.append(reckoning.watchers_words(view, at, unit.top - unit.elevation + height))
    return terms


def _object(view: View, order: Order) -> str:
    hexes = _hexes(view, order)
    if isinstance(order, o.Volley):
        return sheet_orders.volley_words(view, order)
    if isinstance(order, o.PreDesignate):
        return ", ".join(hexes)
    if target := getattr(order, "target", None):
        return f"{target} in {hexes[0]}" if hexes else target
    if isinstance(order, o.Move) and _family(order) in (_TURN, _CLIMB):
        return str(order.facing or order.elevation)
    if not hexes:
        return ""
    on = f" on {hexes[1]}" if hexes[1:] else ""
    way = getattr(order, "path", ())[:-1]
    return f"{hexes[0]} ({ground_words(view, hexes[0])}){on}{' by ' * bool(way)}{' '.join(way)}"


def ground_words(view: View, at: Hex) -> str:
    terrain = view.board.terrain[at]
    notes = [terrain_words(terrain), *[f"level {terrain.level}"] * bool(terrain.level)]
    notes += [view.works[at].kind] if at in view.works else []
    notes += ["objective"] * (at in view.scenario.objectives)
    notes += [unit.id for unit in (*view.units, *view.enemies) if unit.at == at]
    notes += [f"{unit.id} last seen" for unit in view.last_seen if unit.at == at]
    return ", ".join(notes)


def is_attack(order: Order) -> bool:
    if isinstance(order, o.Move):
        return bool(order.overrun or order.charge)
    fires = isinstance(order, o.Fire | o.Radio | o.Tag | o.Volley)
    return fires or bool(getattr(order, "target", None))


def _forecast(view: View, order: Order) -> Forecast | None:
    return view.forecast(order) if is_attack(order) else None


def _odds(view: View, order: Order) -> list[str]:
    forecast = _forecast(view, order)
    if forecast is None:
        return []
    terms = [f"{forecast.chance:.0%} to hit"] if not isinstance(order, o.Move | o.Volley) else []
    if forecast.chance == 1 and isinstance(order, o.Fire) and not forecast.spread:
        effect = reckoning.chance_of_effect(view, order)  # it rolls for its effect, not to hit
        terms = terms if effect is None else [f"{effect:.0%} for an effect"]
    if forecast.lands > view.turn:
        terms.append(f"lands on turn {forecast.lands}")
    for heading, units in (("expected loss", view.enemies), ("RISK to", view.units)):
        harms = sorted(((forecast.harm_to(unit), unit.id) for unit in units), reverse=True)
        named = [f"{name} {harm:.0%}" for harm, name in harms if harm > _HARM_NAMED]
        if named:
            terms.append(f"{heading} {', '.join(named[:_VICTIMS_NAMED])}")
    return terms


def _rank(view: View, order: Order) -> float:
    if forecast := _forecast(view, order):
        return -sum(forecast.harm_to(enemy) * enemy.points for enemy in view.enemies)
    ends, objectives = _hexes(view, order)[:1], view.scenario.objectives
    return min((distance(end, at) for end in ends for at in objectives), default=0)
