"""The measures that are taken on one core, in this process."""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from sim.board.board import Board
from sim.board.hexes import distance
from sim.engine.agent import Agent
from sim.engine.battle import Battle
from sim.engine.driver import play, take_go
from sim.engine.view import View
from sim.formats.log_file import read_log
from sim.formats.scenario_file import load_scenario
from sim.lab.bench.stacking import stacked
from sim.lab.bench.yardstick import cost_of, seconds
from sim.lab.fight import fight
from sim.lab.players import make_agents
from sim.lab.replay import verify
from sim.model.events import ShellFired
from sim.model.orders import Decision, Order
from sim.model.scenario import Scenario

Measured = dict[str, float]
COPIES = 10


def battles(scenario: Scenario, warm_up: int, timed: int) -> Measured:
    """The first battle must be the first in the process, to be cold."""
    cold = cost_of(lambda seed: fight(scenario, seed), [0])
    for seed in range(1, warm_up):
        fight(scenario, seed)
    counts = {"orders": 0, "shells": 0}
    played: list[Battle] = []

    def seeds() -> Iterator[int]:  # the counting falls between the timings
        for seed in range(warm_up, warm_up + timed):
            yield seed
            battle = played.pop()
            counts["orders"] += battle.result.orders if battle.result else 0
            counts["shells"] += sum(isinstance(event, ShellFired) for event in battle.events)

    cost = cost_of(lambda seed: played.append(fight(scenario, seed)), seeds())
    share = _agents_share(scenario, range(warm_up + timed, warm_up + timed + max(1, timed // 5)))
    return {
        "yardstick_us": cost.yardstick * 1e6,
        "battle": cost.yardsticks,
        "battle_ms": cost.seconds * 1e3,
        "engine": cost.yardsticks * (1 - share),
        "agents": cost.yardsticks * share,
        "cold_battle": cold.yardsticks,
        **{name: count / timed for name, count in counts.items()},
    }


def meks(warm_up: int, timed: int) -> Measured:
    """Four Meks a side, with their record sheets, for 12 turns."""
    scenario = load_scenario(Path(__file__).with_name("meks.yaml"))
    for seed in range(warm_up):
        fight(scenario, seed)
    cost = cost_of(lambda seed: fight(scenario, seed), range(warm_up, warm_up + timed))
    return {"meks": cost.yardsticks}


class _Timed(Agent):
    def __init__(self, agent: Agent) -> None:
        super().__init__(agent.rng)
        self._agent = agent
        self.seconds = 0.0

    def decide(self, view: View, decision: Decision) -> Order:
        start = process_time()
        order = self._agent.decide(view, decision)
        self.seconds += process_time() - start
        return order


def _agents_share(scenario: Scenario, seeds: range) -> float:
    """Taken on battles of its own, since reading the clock at each decision has a cost."""
    thinking = whole = 0.0
    for seed in seeds:
        agents = {side: _Timed(agent) for side, agent in make_agents(scenario, seed).items()}
        whole += seconds(lambda: play(Battle(scenario, seed), agents))  # noqa: B023
        thinking += sum(agent.seconds for agent in agents.values())
    return thinking / whole


def logs(scenario: Scenario, seeds: range) -> Measured:
    """Each seed is played once unmeasured, so that all three find the same tables warm."""
    plain = logged = replayed = 0.0
    with TemporaryDirectory() as folder:
        path = Path(folder) / "battle.jsonl"
        for seed in seeds:
            fight(scenario, seed)
            plain += seconds(lambda: fight(scenario, seed))  # noqa: B023
            logged += seconds(lambda: fight(scenario, seed, path))  # noqa: B023
            replayed += seconds(lambda: verify(read_log(path), scenario))
    return {"with_log": logged / plain, "replay": replayed / plain}


def scale(scenario: Scenario, seeds: range) -> Measured:
    """Each large battle is timed next to ten small ones, so that both meet the same noise."""
    large, lots = stacked(scenario, COPIES), max(1, len(seeds) // COPIES)
    for seed in seeds[:lots]:
        fight(large, seed + len(seeds))
    for seed in seeds:
        fight(scenario, seed + len(seeds))
    big: list[_Effort] = []
    small: list[_Effort] = []
    for lot in range(lots):
        big.append(_effort(large, seeds[lot]))
        small += [_effort(scenario, seed) for seed in seeds[lot::lots]]
    return {"ten_times": _an_order(big) / _an_order(small), "ten_times_mb": _peak_megabytes()}


_Effort = tuple[float, int]  # a battle's seconds, and its orders


def _effort(scenario: Scenario, seed: int) -> _Effort:
    start = process_time()
    result = fight(scenario, seed).result
    return process_time() - start, result.orders if result else 0


def _an_order(efforts: list[_Effort]) -> float:
    return sum(spent for spent, _ in efforts) / max(1, sum(orders for _, orders in efforts))


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0.0  # it has no such counter in the standard library
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def sight(scenario: Scenario) -> Measured:
    """On a new copy of the map, which has seen no pair before but shares the lines' shapes."""
    printed, random = scenario.board, Random(0)
    drawn = dict.fromkeys(tuple(random.sample(printed.hexes, 2)) for _ in range(20_000))
    pairs = [(a, b) for a, b in drawn if distance(a, b) <= 20]
    board = Board(printed.width, printed.height, printed.terrain, printed.optics)
    for a, b in pairs:
        printed.sight(a, b)
    for at in board.hexes:
        board.sight(at, at)
    lots = [pairs[start::10] for start in range(10)]
    cost = cost_of(lambda lot: [board.sight(a, b) for a, b in lot], lots)
    return {"sight": cost.yardsticks * len(lots) / len(pairs)}


def fork(scenario: Scenario) -> Measured:
    """At every decision of one battle."""
    battle, agents = Battle(scenario, 0), make_agents(scenario, 0)
    stages = []
    while decision := battle.decision:
        stages.append(battle.fork())
        take_go(battle, agents[decision.side], decision)
    lots = [stages[start::10] for start in range(10)]
    cost = cost_of(lambda lot: [stage.fork() for stage in lot], lots)
    return {"fork": cost.yardsticks * len(lots) / len(stages)}
