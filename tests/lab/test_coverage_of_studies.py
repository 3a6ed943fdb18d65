"""Whole studies, played on made-up battles whose true scores are known.

`test_intervals.py` checks the formulas. These check that a study's own choosing, of a plan, a
value or a turn, does not spoil the intervals that it then prints.
"""

import json
from pathlib import Path
from random import Random

import pytest
from scipy.stats import binom
from support import duel

import sim
from sim.formats.log_file import read_log, write_log
from sim.formats.results_tables import BattleRow, Outcome
from sim.lab.balance.study import balance
from sim.lab.chances import chances
from sim.lab.fight import fight
from sim.lab.studies import runner

CHOOSER = """\
from sim import Agent, Pass

class Chooser(Agent):
    CHOICES = {"way": ("a", "b", "c", "d")}

    @classmethod
    def candidate_plans(cls, scenario, side):
        return [{"way": way} for way in "bcd"]

    def decide(self, view, decision):
        return Pass()
"""
WORTH = {"a": 0.4, "b": 0.5, "c": 0.5, "d": 0.5}  # the luckiest of three equals will be chosen


class MadeUp:
    """A pool in which `score(job)` is blue's true score. Half of the luck goes with the seed."""

    def __init__(self, score):
        self.score, self.jobs = score, []

    def play(self, jobs):
        for job in jobs:
            self.jobs.append(job)
            luck = Random(f"{job.seed}|{job if job.seed % 2 else ''}").random()
            lead = self.score(job) - luck
            winner = None if abs(lead) < 0.05 else "blue" if lead > 0 else "red"
            row = BattleRow("turn-limit", winner, margin=round(20 * lead), digest=repr(job))
            yield Outcome(row)

    def close(self):
        pass


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))

    def install(score):
        pool = MadeUp(score)
        monkeypatch.setattr(runner, "_pool", lambda study, options: pool)
        return pool

    return install


def holds(interval, truth):
    return interval.low - 1e-9 <= truth <= interval.high + 1e-9


def assert_covered(*kinds):
    """Intervals that hold 95% of the time would do worse than this in one run of a thousand."""
    for held in kinds:
        assert sum(held) >= binom.ppf(0.001, len(held), 0.95)


def test_impact_is_covered(made_up, trials=100):
    made_up(lambda job: (0.45, 0.6)[job.place])
    scenario = sim.load_scenario("duel.yaml")
    found = [sim.impact(scenario, "blue=hold", 30, seed=30 * n, cases=[]) for n in range(trials)]
    differences = [one.difference for each in found for one in each.scenarios.values()]
    assert_covered([holds(difference, 0.15) for difference in differences])


def test_balance_is_covered_since_it_judges_on_seeds_that_it_did_not_search(made_up, trials=60):
    def worth(plans):
        return sum(plan["share"] * WORTH[plan.get("way", "a")] for plan in plans)

    def score(job):
        plans = json.loads(job.doctrines or "{}").get("blue", {}).get("plans", [{"share": 1}])
        return worth(plans)

    Path("chooser.py").write_text(CHOOSER)
    pool, held = made_up(score), []
    for trial in range(trials):
        pool.jobs.clear()
        agents = {"blue": "chooser.py:Chooser", "red": "hold"}
        found = balance("duel.yaml", 160, agents=agents, seed=1000 * trial)
        tuned = worth([{"share": p.share, **p.plan} for p in found.plans["blue"]])
        usual, gain = holds(found.default, 0.4), holds(found.gains["blue"], tuned - 0.4)
        held.append((usual, holds(found.tuned, tuned), gain))
        searched = len(pool.jobs) - sum(variant.battles for variant in found.variants)
        seeds = [job.seed for job in pool.jobs]
        assert set(seeds[:searched]).isdisjoint(seeds[searched:])
    assert_covered(*zip(*held, strict=True))


def test_a_battles_chances_and_the_swings_chosen_from_them_are_covered(made_up, trials=100):
    truths = [0.5, 0.55, 0.3, 0.3, 0.5]  # it ends in a draw
    holding = {"turns": 3, "sides.blue.agent": "hold", "sides.red.agent": "hold"}
    scenario = sim.load_scenario("duel.yaml", overrides=holding)
    write_log(Path("log.jsonl"), scenario, 0, fight(scenario, 0).events)
    log, each, chosen = read_log("log.jsonl"), [], []
    made_up(lambda job: truths[job.place])
    for trial in range(trials):
        found = chances(log, 30, {}, {"seed": 30 * trial})
        line = [*truths[: len(found.chances) - 1], 0.5]
        each += map(holds, found.chances[:-1], line)
        chosen += [holds(p.change, line[p.turn] - line[p.turn - 1]) for p in found.turning_points]
    assert len(chosen) >= trials // 2
    assert_covered(each, chosen)
