"""What every player is."""

# Not compiled: users subclass it.

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, ClassVar, Final

from sim.board.hexes import Hex
from sim.engine.view import View
from sim.model.orders import Decision, Order
from sim.model.scenario import Plan, Scenario

_OPTIONS_LOGGED: Final = 5


class Agent:
    """Subclass this and write `decide`. Each battle gets a new agent for each side."""

    DOCTRINE: ClassVar[Mapping[str, float]] = {}  # the weights that a scenario may set
    CHOICES: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # the words that it may fix
    RANGES: ClassVar[Mapping[str, tuple[float, float]]] = {}  # of the weights worth searching

    def __init__(self, rng: Random, doctrine: Mapping[str, Any] | None = None) -> None:
        self.rng = rng  # its own: drawing on it never disturbs the battle's dice
        self.doctrine: dict[str, float] = dict(self.DOCTRINE)
        self.choices: dict[str, str] = {}
        for key, value in _with_one_plan(doctrine or {}, rng).items():
            if isinstance(value, str):
                self.choices[key] = value
            else:
                self.doctrine[key] = value
        self.explaining = False
        self.reasons: tuple[tuple[str, float], ...] = ()

    def decide(self, view: View, decision: Decision) -> Order:
        raise NotImplementedError

    def explain(self, options: Iterable[tuple[str, float]]) -> None:
        """Give the options weighed, each with its score, for `--explain` to log the best."""
        if self.explaining:
            ranked = sorted(options, key=lambda option: -option[1])[:_OPTIONS_LOGGED]
            self.reasons = tuple((text, round(float(score), 3)) for text, score in ranked)

    @classmethod
    def candidate_plans(cls, scenario: Scenario, side: str) -> list[Plan]:
        """Plans that make sense for a side, for a search to start from."""
        return [{}]

    @classmethod
    def tell_plan(cls, scenario: Scenario, side: str, plan: Plan) -> str:
        """A plan as a sentence, with no capital or full stop."""
        settings = [
            f"{key} {value}" if isinstance(value, str) else f"{key} {value:.3g}"
            for key, value in plan.items()
            if key != "share" and value != cls.DOCTRINE.get(key)
        ]
        return f"{side} plays with {', '.join(settings)}" if settings else f"{side} plays as usual"

    @classmethod
    def plan_routes(cls, scenario: Scenario, side: str, plan: Plan) -> list[tuple[Hex, ...]]:
        """The ways that a plan would take, each from its start to its goal."""
        return []


def _with_one_plan(doctrine: Mapping[str, Any], rng: Random) -> dict[str, Any]:
    """One of its `plans` is drawn by `share`, and laid over the rest."""
    settings = dict(doctrine)
    if plans := settings.pop("plans", ()):
        plan = rng.choices(plans, [plan.get("share", 1) for plan in plans])[0]
        settings.update({key: value for key, value in plan.items() if key != "share"})
    return settings


def generator(seed: int, side: str) -> Random:
    return Random(f"{seed}|{side}|agent")
