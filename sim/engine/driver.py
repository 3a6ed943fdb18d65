"""Putting a battle's decisions to its agents."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Final, get_args

from sim import errors
from sim.engine.agent import Agent
from sim.engine.battle import Battle
from sim.errors import Refusal, RuleError
from sim.model.events import Explained, Refused
from sim.model.orders import Decision, Order, Pass
from sim.model.records import Result

REFUSALS_ALLOWED: Final = 3
_OURS: Final = Path(errors.__file__).parent
_ORDERS: Final = frozenset(get_args(Order))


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
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not _is_ours(f.filename)]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""


def _is_ours(file: str) -> bool:
    """Compiled code gives its path from the package down."""
    return file.startswith("sim/") or _OURS in Path(file).parents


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
