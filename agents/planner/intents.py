"""What a unit can be told to do in place of the doctrine's choice, for a few turns together."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from sim import Advance, Decision, Hex, Move, Order, Pass, Unit, View, distance

from ..scripted import Scripted
from ..scripted.arms import can_advance


class Posting(NamedTuple):
    """Make for a hex, and take the work there or overrun whoever holds it; or else stay put."""

    unit: str
    goal: Hex
    stays_until: int = 0  # without this, the doctrine takes over again on arrival

    def __str__(self) -> str:
        return f"{self.unit} {'stays at' if self.stays_until else 'makes for'} {self.goal}"


class Mission(NamedTuple):
    """Fire this for as long as the doctrine thinks it worth weighing."""

    unit: str
    order: Order

    def __str__(self) -> str:
        ammo, at, target = (getattr(self.order, name, None) for name in ("ammo", "at", "target"))
        return f"{self.unit} fires{f' {ammo}' if ammo else ''} at {target or at}"


Intent = Posting | Mission


def slot(intent: Intent) -> tuple[str, type]:
    """A unit can follow one posting and one mission at a time."""
    return intent.unit, type(intent)


class Follower(Scripted):
    """The doctrine, but for its intents. It gives each up when it is done, or cannot be done."""

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(rng, doctrine)
        self.intents: dict[tuple[str, type], Intent] = {}

    def follow(self, intents: Iterable[Intent]) -> None:
        self.intents = {slot(intent): intent for intent in intents}

    def decide(self, view: View, decision: Decision) -> Order:
        order = self._intended(view, decision) if self.intents else None
        return super().decide(view, decision) if order is None else order

    def _intended(self, view: View, decision: Decision) -> Order | None:
        kind = Posting if decision.kind in ("move", "advance") else Mission
        intent = self.intents.get((decision.unit, kind))
        if intent is None or decision.target:
            return None
        unit = view.unit(decision.unit)
        if isinstance(intent, Mission):
            fires = decision.kind in ("targeting", "fire")
            options = self.missions(view, unit) if fires else []
            return next((o for score, o in options if o == intent.order and score > 0), None)
        if decision.kind == "advance":
            return _advance(view, unit, intent)
        order = _move(view, unit, intent)
        if order is None:
            del self.intents[slot(intent)]
        return order


def _legal(view: View, order: Order) -> Order | None:
    return None if view.refusal(order) else order


def _move(view: View, unit: Unit, posting: Posting) -> Order | None:
    goal = posting.goal
    shelters = unit.type.on_foot and goal in view.works
    if unit.at == goal:
        if shelters and not unit.inside and (dive := _legal(view, Move(unit.id, inside=True))):
            return dive
        return Pass() if view.turn <= posting.stays_until else None
    move = None if posting.stays_until else view.approach(unit, goal)
    if move is None or move.path[-1:] != (goal,):
        return move
    if shelters:
        return _legal(view, Move(unit.id, move.path, inside=True)) or move
    if any(enemy.type.holds_works for enemy in view.enemies_within(goal, 0)):
        return _legal(view, Move(unit.id, move.path, overrun=goal)) or move
    return move


def _advance(view: View, unit: Unit, posting: Posting) -> Order | None:
    """Close combat is left to the doctrine."""
    goal = posting.goal
    if "melee" in unit.status or not can_advance(unit) or view.enemies_within(unit.at, 1):
        return None
    if unit.at == goal:
        dives = goal in view.works and not unit.inside
        return (_legal(view, Advance(unit.id, goal, inside=True)) if dives else None) or Pass()
    step = (goal,) if distance(unit.at, goal) == 1 else view.route(unit, goal, 1)
    return _legal(view, Advance(unit.id, step[0])) if step else None
