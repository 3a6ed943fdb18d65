"""Players, and the driver that puts a battle's decisions to them."""

# Not compiled: users subclass it.

import traceback
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Final, get_args

from sim import errors
from sim.board.hexes import Hex
from sim.engine.battle import Battle, Result
from sim.engine.view import View
from sim.errors import Refusal, RuleError
from sim.model.events import Explained, Refused
from sim.model.orders import Decision, Order, Pass
from sim.model.scenario import Plan, Scenario

REFUSALS_ALLOWED: Final = 3
_OPTIONS_LOGGED: Final = 5
_OURS: Final = Path(errors.__file__).parent
_ORDERS: Final = frozenset(get_args(Order))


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


class AgentError(Exception):
    """An agent raised, or would not give a legal order. It costs the battle, but is no loss."""

    def __init__(self, side: str, cause: str) -> None:
        super().__init__(side, cause)
        self.side = side
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.side}'s agent {self.cause}"


def play(
    battle: Battle, agents: Mapping[str, Agent], after_each: Callable[[Battle], None] | None = None
) -> Result:
    """Play a battle out."""
    while decision := battle.decision:
        take_go(battle, agents[decision.side], decision)
        if after_each:
            after_each(battle)
    result = battle.result
    assert result is not None
    return result


def take_go(battle: Battle, agent: Agent, decision: Decision) -> None:
    for _ in range(REFUSALS_ALLOWED):
        order = _ask(battle, agent, decision)
        try:
            battle.act(order)
        except Refusal as refusal:
            last = refusal
            battle._note(
                Refused(decision.side, order, refusal.clause, refusal.reason), decision.side
            )
        else:
            return
    raise AgentError(decision.side, f"had {REFUSALS_ALLOWED} orders in a row refused: {last}")


def _place_of(error: Exception) -> str:
    """The last line that ran in the agent's own file, which is where its author will look."""
    frames = [
        f
        for f in traceback.extract_tb(error.__traceback__)
        if _OURS not in Path(f.filename).parents
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""


def _ask(battle: Battle, agent: Agent, decision: Decision) -> Order:
    try:
        order = agent.decide(battle.view(), decision)
    except RuleError:  # it only asked for a forecast
        raise
    except Exception as error:
        cause = f"raised {type(error).__name__}: {error}{_place_of(error)}"
        raise AgentError(decision.side, cause) from error
    if order is None:
        order = Pass()
    if type(order) not in _ORDERS and type(order) not in battle._game.ruleset.orders:
        raise AgentError(decision.side, f"returned {order!r}, which is not an order")
    if reasons := getattr(agent, "reasons", ()):
        agent.reasons = ()
        battle._note(Explained(decision.side, decision.unit, reasons), decision.side)
    return order
