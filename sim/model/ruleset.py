"""Everything that the systems and house rules have registered. The engine reads only this."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex
from sim.errors import Refusal
from sim.model.figures import Modifier
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Decision, DecisionKind, Order, Pass
from sim.model.records import Change
from sim.model.shots import Attack, Shot
from sim.model.system import System
from sim.model.unit import Unit
from sim.model.unit_type import UnitType


@mypyc_attr(allow_interpreted_subclasses=True)
class OrderRule:
    """One kind of order. `known` is the game as the ordering side knows it."""

    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        """A finite menu. It may be generous, since `check` says what is legal."""
        return ()

    def check(self, known: Game, decision: Decision, order: Any) -> Any:
        """Raise a refusal, or return a plan: None if it comes to a pass. Change nothing."""
        return order

    def apply(self, game: Game, decision: Decision, plan: Any) -> None:
        raise NotImplementedError

    def forecast(self, known: Game, order: Any, plan: Any) -> Forecast:
        raise Refusal("turn.refusal", "that order attacks nobody")

    def on_pass(self, game: Game, decision: Decision, unit: str, order: Pass) -> None:
        """Some things must be done even when a side passes."""


@mypyc_attr(allow_interpreted_subclasses=True)
class ShotRule:
    """How shots of one manner behave, once they are aimed."""

    def harder(self) -> int:
        """The sign of a modifier that makes it harder to hit."""
        return 1

    def commit(self, game: Game, unit: Unit, shot: Shot) -> None:
        """Spend what declaring it costs."""
        unit.fired = unit.has_fired = True

    def resolve(self, game: Game, shot: Shot) -> Iterable[Attack]:
        raise NotImplementedError

    def land(self, game: Game, shot: Shot) -> Iterable[Attack]:
        """For a shot that has been in the air."""
        return ()

    def forecast(self, known: Game, unit: Unit, shot: Shot) -> Forecast:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class PhaseStep:
    """A part of a turn: it `opens`, the units that `take_part` each have a go, and it `closes`.

    A unit that has no choice passes unasked, which changes nothing but the time taken.
    """

    def __init__(self, place: int, phase: str, asks: DecisionKind | None = None) -> None:
        self.place, self.phase, self.asks = place, phase, asks

    def opens(self, game: Game) -> None:
        """By default nothing happens."""

    def take_part(self, game: Game, side: str) -> list[str]:
        return []

    def has_choice(self, game: Game, unit: Unit) -> bool:
        return True

    def closes(self, game: Game) -> None:
        """By default nothing happens."""


Part = Callable[["Ruleset"], None]  # registers one system, or one file of house rules


def _undelivered(game: Game, attacks: Iterable[Attack]) -> None:
    raise NotImplementedError


class Ruleset:
    """Nothing changes it once its parts have registered, so battles share it."""

    def __init__(self, parts: tuple[Part, ...]) -> None:
        self.parts = parts
        self.systems: list[System] = []
        self.orders: dict[object, OrderRule] = {}  # by class; a `Special` order's, by its name
        self.answers: dict[str, list[OrderRule]] = {}  # by the kind of decision
        self.shots: dict[str, ShotRule] = {}  # by manner
        self.set_up: list[PhaseStep] = []
        self.turn: list[PhaseStep] = []
        self.deliver: Callable[[Game, Iterable[Attack]], None] = _undelivered  # to any system
        # Pure hooks change nothing. They feed forecasts too, and then see one side's knowledge.
        self.to_hit: list[Callable[[Game, Unit, Shot], Modifier | None]] = []  # plus is harder
        self.cost: list[Callable[[Game, Unit, Hex, Hex, float], Change | None]] = []  # of one step
        self.damage: list[
            Callable[[Game, Attack, Unit], Change | None]
        ] = []  # the strength on that unit
        self.morale: list[Callable[[Game, Unit], Modifier | None]] = []  # plus is harder
        self.piloting: list[Callable[[Game, Unit], Modifier | None]] = []  # likewise
        self.refusal: list[Callable[[Game, Order], None]] = []  # raises
        # Whether a unit that the step itself would not ask has a choice after all.
        self.has_choice: list[Callable[[Game, DecisionKind, Unit], bool]] = []
        # Hooks that act keep their state in the game.
        self.after_order: list[Callable[[Game, Order], None]] = []
        self.after_damage: list[Callable[[Game, Attack, Unit], None]] = []
        self.after_attack: list[Callable[[Game, Attack], None]] = []
        self.landing: list[Callable[[Game, Shot, Hex], None]] = []
        self.phase_end: list[Callable[[Game], None]] = []
        for part in parts:
            part(self)
        self.set_up.sort(key=lambda step: step.place)
        self.turn.sort(key=lambda step: step.place)

    def __reduce__(self) -> tuple[Any, ...]:
        return ruleset, (self.parts,)

    def __deepcopy__(self, _: object) -> "Ruleset":
        return self

    def add_order(self, key: object, rule: OrderRule, *answers: DecisionKind) -> None:
        self.orders[key] = rule
        for kind in answers:
            self.answers.setdefault(kind, []).append(rule)

    def rule_for(self, order: Order) -> OrderRule | None:
        return self.orders.get(type(order)) or self.orders.get(getattr(order, "name", None))

    def system_for(self, unit_type: UnitType) -> System:
        return next(system for system in self.systems[::-1] if system.plays(unit_type))

    def steps(self, turn: int) -> list[PhaseStep]:
        return self.turn if turn else self.set_up


@lru_cache(maxsize=16)
def ruleset(parts: tuple[Part, ...]) -> Ruleset:
    return Ruleset(parts)
