"""PettingZoo's turn-based interface, as one more driver of the battle's loop."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from msgspec.structs import replace
from pettingzoo import AECEnv

from sim.engine.agent import Agent
from sim.engine.battle import Battle
from sim.engine.driver import take_go
from sim.errors import Fault, InputError
from sim.formats.typed_yaml import words
from sim.lab.players import check_agents, make_agents
from sim.lab.rl.encoding import Encoding
from sim.model.orders import Order
from sim.model.scenario import Scenario

Observation = dict[str, Any]


class BattleEnv(AECEnv):  # type: ignore[misc]
    """The reward is 1 for a win, -1 for a loss and 0 for a draw, at the end.

    With `points_reward`, each step also gives that much for each point that the side's lead grows.
    """

    metadata = {"name": "sangar_v1", "render_modes": [], "is_parallelizable": False}
    render_mode = None
    battle: Battle

    def __init__(
        self, scenario: Scenario, opponent: str | None, side: str | None, points_reward: float = 0
    ) -> None:
        super().__init__()
        self._points_reward = points_reward
        self._lead = 0  # the first side's, as far as it has been rewarded
        self.possible_agents = _learners(scenario, opponent, side)
        self._scenario = scenario
        self._cast = _with_opponent(scenario, self.possible_agents, opponent) if opponent else None
        self._seeds = Random()
        self._players: dict[str, Agent] = {}
        self._encodings: dict[str, Encoding] = {}
        count = len(Encoding.ACTIONS)
        self.action_spaces = {name: spaces.Discrete(count) for name in self.possible_agents}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=spaces.Box(-1, 1, (Encoding.SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for name in self.possible_agents
        }

    def __reduce__(self) -> tuple[Any, ...]:
        state = {**vars(self), "_encodings": {}}  # they hold views of the original's battle
        return _revived, (self._cast,), state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the dice of `sangar run --seed`, and fixes later unseeded episodes."""
        if seed is None:
            seed = self._seeds.getrandbits(62)
        else:
            self._seeds.seed(seed := int(seed))
        self.battle = Battle(self._scenario, seed)
        self._players = make_agents(self._cast, seed) if self._cast else {}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._lead = 0
        self._run_on(stepped=False)

    def observe(self, agent: str) -> Observation:
        encoding = self._encoding(agent)
        return {"observation": encoding.observation, "action_mask": encoding.mask}

    def _encoding(self, side: str) -> Encoding:
        if side not in self._encodings:
            decision = self.battle.decision
            asked = decision if decision and decision.side == side else None
            self._encodings[side] = Encoding(self.battle.view(side), asked)
        return self._encodings[side]

    def action(self, order: Order) -> int:
        """The legal action nearest to an order, for the side that must decide."""
        return self._encoding(self.agent_selection).action(order)

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises `Refusal`, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.battle.act(self._encoding(self.agent_selection).order(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._run_on()

    def _run_on(self, stepped: bool = True) -> None:
        self._encodings = {}
        while (decision := self.battle.decision) and decision.side not in self.agents:
            take_go(self.battle, self._players[decision.side], decision)
        if self._points_reward and (stepped or not decision):
            self._reward_points()
        if decision:
            self.agent_selection = decision.side
        elif result := self.battle.result:
            for side in self.agents:
                self.rewards[side] += {side: 1.0, None: 0.0}.get(result.winner, -1.0)
                self.terminations[side] = True
                self.infos[side] = {"points": result.points, "reason": result.reason}
        self._accumulate_rewards()

    def _reward_points(self) -> None:
        """Where one side needs so many points, the other's count for nothing."""
        (first, ours), (second, theirs) = self.battle.points.items()
        needs = self._scenario.victory.needs
        lead = {first: ours, second: -theirs}[needs.side] if needs else ours - theirs
        gain, self._lead = (lead - self._lead) * self._points_reward, lead
        self.rewards = {side: float(gain if side == first else -gain) for side in self.agents}

    def render(self) -> None:
        """There is no render mode: `battle.events` holds the whole story."""

    def close(self) -> None:
        """It holds nothing that needs releasing."""


def _revived(cast: Scenario | None) -> BattleEnv:
    """An opponent's file is loaded first, so that its class is there to be unpickled."""
    if cast:
        check_agents(cast)
    return BattleEnv.__new__(BattleEnv)


def _learners(scenario: Scenario, opponent: str | None, side: str | None) -> list[str]:
    sides = list(scenario.sides)
    if opponent is None:
        if side is not None:
            raise InputError(Fault("a side is chosen only against an opponent", fix="name one"))
        return sides
    try:
        return [words.choose(side or sides[0], sides, "side")]
    except words.Misread as error:
        raise InputError(Fault(error.cause, fix=error.fix)) from None


def _with_opponent(scenario: Scenario, learners: list[str], opponent: str) -> Scenario:
    """The scenario's doctrine is for its own agent, so no other is given it."""
    sides = {}
    for name, side in scenario.sides.items():
        agent = "hold" if name in learners else opponent
        sides[name] = replace(
            side, agent=agent, doctrine=side.doctrine if agent == side.agent else {}
        )
    cast = replace(scenario, sides=sides)
    check_agents(cast)
    return cast
