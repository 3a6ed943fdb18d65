"""What a unit can be told to do in place of the doctrine's choice, for a few turns together."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from sim import Advance, Decision, Hex, Move, Order, Pass, Unit, View, Volley, distance

from ..scripted import Scripted
from ..scripted.arms import can_advance
from ..scripted.lance import gunnery
from ..scripted.picture import Picture


class Posting(NamedTuple):
    """Make for a hex, and take the work there or overrun whoever holds it; or else stay put."""

    unit: str
    goal: Hex
    stays_until: int = 0  # without this, the doctrine takes over again on arrival
    sidestep: bool = False  # beside the hex that the doctrine chose, and only for this move

    def __str__(self) -> str:
        return f"{self.unit} {'stays at' if self.stays_until else 'makes for'} {self.goal}"


class Mission(NamedTuple):
    """Fire this for as long as the doctrine thinks it worth weighing."""

    unit: str
    order: Order

    def __str__(self) -> str:
        if isinstance(self.order, Volley):
            return f"{self.unit} fires at {self.order.shots[0].target}"
        ammo, at, target = (getattr(self.order, name, None) for name in ("ammo", "at", "target"))
        return f"{self.unit} fires{f' {ammo}' if ammo else ''} at {target or at}"


Intent = Posting | Mission


def slot(intent: Intent) -> tuple[str, type]:
    """A unit can follow one posting and one mission at a time."""
    return intent.unit, type(intent)


class LastTurn(NamedTuple):
    """What the doctrine carries over. Without it, every enemy is taken to be on the move."""

    seen: dict[str, Unit]
    scored: dict[str, float]
    aimed_at: dict[str, int]


class Follower(Scripted):
    """The doctrine, but for its intents. It gives each up when it is done, or cannot be done."""

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        super().__init__(rng, doctrine)
        self.intents: dict[tuple[str, type], Intent] = {}
        self.last_turn: LastTurn | None = None  # for one that takes over an imagined battle

    def follow(self, intents: Iterable[Intent]) -> None:
        self.intents = {slot(intent): intent for intent in intents}

    def _new_picture(self, view: View) -> Picture:
        picture, last = super()._new_picture(view), self.last_turn
        if last is not None:
            picture.seen_before, picture.scored_before = last.seen, last.scored
            picture.aimed_at, self.last_turn = dict(last.aimed_at), None
        return picture

    def decide(self, view: View, decision: Decision) -> Order:
        order = self._intended(view, decision) if self.intents else None
        if order is not None:
            return order
        order = super().decide(view, decision)
        name = getattr(order, "unit", "")  # the doctrine moves record sheets in an order of its own
        if (name, Posting) in self.intents and name != decision.unit and view.unit(name).type.sheet:
            return self._intended(view, replace(decision, unit=name)) or order
        return order

    def attacks(self, view: View, unit: Unit) -> list[tuple[float, Order]]:
        """Its fire missions, or the volleys of a record sheet."""
        missions = self.missions(view, unit)
        if missions or not unit.type.sheet or view.decision.kind != "fire":
            return missions
        return gunnery.volleys(self._look(view, view.decision), unit, weighing=True)

    def _intended(self, view: View, decision: Decision) -> Order | None:
        kind = Posting if decision.kind in ("move", "advance") else Mission
        intent = self.intents.get((decision.unit, kind))
        if intent is None or decision.target:
            return None
        unit = view.unit(decision.unit)
        if isinstance(intent, Mission):
            fires = decision.kind in ("targeting", "fire")
            options = self.attacks(view, unit) if fires else []
            return next((o for score, o in options if _alike(o, intent.order) and score > 0), None)
        if intent.sidestep:
            del self.intents[slot(intent)]
            return _move(view, unit, intent) if decision.kind == "move" else None
        if decision.kind == "advance":
            return _advance(view, unit, intent)
        options = self.postings(view, unit) if unit.type.sheet else []
        moves = [o for _, o in options if isinstance(o, Move) and o.path[-1:] == (intent.goal,)]
        order = (_legal(view, moves[0]) if moves else None) or _move(view, unit, intent)
        if order is None:
            del self.intents[slot(intent)]
        return order


def _alike(order: Order, intended: Order) -> bool:
    """A volley's weapons depend on the heat and the range, so only its target is kept to."""
    if isinstance(order, Volley) and isinstance(intended, Volley):
        return order.shots[0].target == intended.shots[0].target
    return order == intended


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
