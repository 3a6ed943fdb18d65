"""The way in to the environment, which is the only part that needs PettingZoo."""

from pathlib import Path
from typing import TYPE_CHECKING

from sim.errors import Fault, InputError
from sim.formats.scenario_file import load_scenario
from sim.model.scenario import Scenario

if TYPE_CHECKING:
    from sim.lab.rl.environment import BattleEnv


def rl_env(
    scenario: Scenario | str | Path = "benchmark",
    *,
    opponent: str | None = None,
    side: str | None = None,
    points_reward: float = 0,
) -> "BattleEnv":
    """A PettingZoo AEC environment in which each episode is one battle.

    With an `opponent` (an agent's name, or `file.py:Class`), the only PettingZoo agent is `side`,
    by default the scenario's first. Each point that a side's lead grows earns it `points_reward`.
    """
    try:
        from sim.lab.rl.environment import BattleEnv
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium"):
            raise
        fix = "add the extra to this environment with: pip install 'sangar[rl]'"
        raise InputError(Fault("the environment needs PettingZoo", fix=fix)) from None
    loaded = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
    return BattleEnv(loaded, opponent, side, points_reward)
