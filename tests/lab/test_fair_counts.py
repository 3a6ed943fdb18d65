"""Errors, early stops and left-out units must not bend a study's answer unannounced."""

from pathlib import Path

import pytest
from support import duel
from support.duel import SHOOTERS, blue, rows

import sim
from sim.engine.agent import generator
from sim.formats.results import Standing
from sim.lab.studies import verdicts
from sim.lab.studies.intervals import wilson
from sim.lab.workers import clock, worker
from sim.lab.workers.messages import Terms
from sim.report.summaries import summary_lines, warnings_of

QUITTERS = """
class Exits(Moody):
    def misbehave(self):
        raise SystemExit
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))
    Path("agents.py").write_text(duel.AGENTS + QUITTERS)


@pytest.mark.parametrize("name", ["Raises", "Exits", "Sticks", "Dies"])
def test_an_agent_that_fails_forfeits(name):
    seed = next(
        seed
        for seed in range(999)
        if generator(seed, "red").random() < 0.1 <= generator(seed, "blue").random()
    )
    players = [f"agents.py:{name}", "hold"]
    found = sim.tournament("duel.yaml", players, 1, seed=seed, jobs=1, battle_timeout=1, out="out")
    as_blue, as_red = rows("out")
    assert (as_blue["at_fault"], as_red["at_fault"]) == ("", "red")
    failing = next(entry for entry in found.ratings if entry.agent != "hold")
    earned = {"blue": 1, None: 0.5, "red": 0}[as_blue["winner"]]
    assert (failing.forfeits, failing.battles, failing.score.p) == (1, 2, earned / 2)
    assert "1 forfeited by the agent at fault" in "\n".join(summary_lines(found))
    if name == "Raises":
        assert "agents.py:" in as_red["error"]


def test_an_engine_error_is_nobodys(monkeypatch):
    Path("clock").write_bytes(clock.BLANK)
    timer = clock.Clock(Path("clock"))
    timer.reset()
    monkeypatch.setattr(worker, "outcome_of", lambda *given: 1 / 0)
    terms = Terms(9, "none", b".", ("blue", "red"), clocked=True)
    row = worker.play_one(sim.load_scenario("duel.yaml"), 0, terms, clock=timer).battle
    assert (row.reason, row.at_fault, timer.running) == ("crash", "", clock.ENGINE)


def test_a_time_out_is_the_slowest_partys_not_the_last_ones(monkeypatch):
    Path("clock").write_bytes(clock.BLANK)
    timer, times = clock.Clock(Path("clock")), iter([0.0, 1.0, 59.0, 60.0])
    monkeypatch.setattr(clock, "time", type("Time", (), {"monotonic": times.__next__}))
    timer.reset()
    timer.switch(0)
    timer.switch(1)
    assert (timer.running, timer.slowest()) == (1, 0)


@pytest.mark.parametrize(
    ("won", "lost", "errors", "words"),
    [
        (40, 10, 50, "overturn this: had blue lost them all, it would score 40.0%"),
        (25, 25, 50, "overturn this: had blue won them all, it would score 75.0%"),
        (90, 10, 5, None),
        (50, 50, 2, None),
    ],
)
def test_a_verdict_says_when_errors_could_overturn_it(won, lost, errors, words):
    wins = {"blue": won, "red": lost}
    rates = {side: wilson(count, won + lost) for side, count in wins.items()}
    battles = won + lost + errors
    standing = Standing(
        battles=battles, wins=wins, draws=0, errors=errors, win_rate=rates, score=rates
    )
    verdict = verdicts.of_a_batch(standing)
    assert words in verdict if words else "overturn" not in verdict


def test_stopping_early_waits_for_every_map():
    found = sim.compare(
        "duel.yaml", "blue=hold", 500, agents=SHOOTERS, stop_early=True, maps="desert:1-50", jobs=1
    )
    assert found.stopped_early
    assert [there.battles for there in found.variants[0].by_map.values()] == [1] * 50


def test_what_n_was_too_small_for_is_said():
    found = sim.compare("duel.yaml", "turns=1", 3, precision=0.01, maps="desert:1-4", jobs=1)
    said = "\n".join(warnings_of(found))
    assert "-n ran out first: 3 pairs" in said
    assert "only the first 3 of 4 maps" in said


@pytest.mark.parametrize("n", [1, 2, 3, 9])
def test_no_seed_is_offered_twice(n):
    drawn = sim.run_batch("duel.yaml", n, agents={"blue": "hold", "red": "hold"}, jobs=1)
    assert list(drawn.examples) == ["typical", "close", "lopsided"]  # programs read all three
    assert len({example.seed for example in drawn.examples.values()}) == min(n, 3)
    commands = [line for line in summary_lines(drawn) if line.startswith("  sangar run")]
    assert len(set(commands)) == len(commands) == min(n, 3)


def test_a_comparison_counts_the_battles_that_changed():
    found = sim.compare("duel.yaml", {"blue": blue("Raises")["blue"]}, 10, agents=SHOOTERS, jobs=1)
    assert found.changed == len(duel.moody_seeds(10))


def test_a_warning_of_one_variant_is_not_lost():
    late = "sides.red.units.theirs.arrives=3"
    said = warnings_of(sim.compare("duel.yaml", late, 1, jobs=1))
    assert any(text.startswith(f"with {late}: red's theirs will never arrive") for text in said)
