"""Joining a house rule's functions to the ruleset, by the hooks that bundled rules use."""

from collections.abc import Callable
from functools import partial

from sim.board.hexes import Hex
from sim.errors import Refusal
from sim.house.calls import Hook
from sim.house.orders import HouseOrder
from sim.house.referee import Referee
from sim.house.rule import PHASES, HouseRule
from sim.house.situation import Situation, shown
from sim.model.figures import Modifier
from sim.model.game import Game
from sim.model.orders import Order
from sim.model.records import Change
from sim.model.ruleset import Ruleset
from sim.model.shots import Attack, Shot
from sim.model.unit import Unit

_CHEAPEST_STEP = 0.01  # a free step could be taken for ever


def register(rule: HouseRule, rules: Ruleset) -> None:
    for point, hook in rule.hooks:
        if point in PHASES:
            rules.phase_end.append(partial(_phase_end, hook, point))
        else:
            getattr(rules, point).append(partial(_AT[point], hook))
    for order in rule.orders:
        carrier = HouseOrder(order)
        rules.add_order(order.name, carrier, order.during)
        rules.has_choice.append(carrier.has_choice)


def _as_known(game: Game, hook: Hook, unit: Unit) -> tuple[Situation, Unit]:
    return Situation(game, hook.clause, unit, unit.side), shown(unit)


def _as_given(game: Game, hook: Hook, unit: Unit) -> tuple[Situation, Unit]:
    """A forecast gives one side's knowledge, and a real blow the truth."""
    return Situation(game, hook.clause, unit), shown(unit)


def _modifier(hook: Hook, value: float | None) -> Modifier | None:
    return Modifier(int(value), hook.clause, hook.reason) if value else None


def _change(hook: Hook, value: float | None, usual: float) -> Change | None:
    return None if value is None or value == usual else Change(value, hook.clause, hook.reason)


def _to_hit(hook: Hook, game: Game, unit: Unit, shot: Shot) -> Modifier | None:
    return _modifier(hook, hook.number(*_as_known(game, hook, unit), shot))


def _cost(hook: Hook, game: Game, unit: Unit, at: Hex, to: Hex, cost: float) -> Change | None:
    value = hook.number(*_as_known(game, hook, unit), at, to, cost, least=_CHEAPEST_STEP)
    return _change(hook, value, cost)


def _damage(hook: Hook, game: Game, attack: Attack, unit: Unit) -> Change | None:
    value = hook.number(*_as_given(game, hook, unit), attack, least=0)
    return _change(hook, value, attack.strength)


def _check(hook: Hook, game: Game, unit: Unit) -> Modifier | None:
    return _modifier(hook, hook.number(*_as_given(game, hook, unit)))


def _refusal(hook: Hook, known: Game, order: Order) -> None:
    unit = known.units.get(getattr(order, "unit", ""))
    if unit and (reason := hook(*_as_known(known, hook, unit), order, may_refuse=True)):
        if not isinstance(reason, str):
            hook.wrongly_gave(reason, "the reason, in words")
        raise Refusal(hook.clause, reason)


def _after_damage(hook: Hook, game: Game, attack: Attack, unit: Unit) -> None:
    if attack.clause not in game.scenario.house_clauses:  # or two rules might answer each other
        hook(Referee(game, hook.clause, unit), shown(unit), attack)


def _landing(hook: Hook, game: Game, shot: Shot, at: Hex) -> None:
    if at:
        hook(Referee(game, hook.clause, game.units.get(shot.unit)), shot, at)


def _phase_end(hook: Hook, phase: str, game: Game) -> None:
    if game.phase == phase:
        hook(Referee(game, hook.clause, None))


_AT: dict[str, Callable[..., object]] = {
    "to_hit": _to_hit,
    "cost": _cost,
    "damage": _damage,
    "morale": _check,
    "piloting": _check,
    "refusal": _refusal,
    "after_damage": _after_damage,
    "landing": _landing,
}
