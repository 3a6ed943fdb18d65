"""The bundled scenarios load cleanly, play without a refusal, and show what they say they do."""

import runpy
from pathlib import Path

import pytest

from sim import load_scenario
from sim.formats.scenario_file import bundled_scenarios
from sim.lab.fight import fight
from sim.model.events import ShellFired

SHOWCASE = runpy.run_path(str(Path(__file__).parents[1] / "tools" / "showcase.py"))
NAMES = sorted(SHOWCASE["MAIN"])


def test_the_showcase_covers_every_bundled_scenario():
    assert sorted(bundled_scenarios()) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_scenario_is_described_and_fits_its_map(name):
    scenario = load_scenario(name)
    assert list(scenario.sides) == ["blue", "red"]
    assert len(scenario.description.split()) >= 30
    assert scenario.warnings == ()


@pytest.mark.parametrize("name", NAMES)
def test_a_few_battles_show_what_a_scenario_is_there_for(name):
    seen = SHOWCASE["shares"](name, range(6))
    assert "refused" not in seen
    assert [sight for sight in SHOWCASE["MAIN"][name].split() if sight not in seen] == []


def test_the_benchmark_is_the_same_from_both_sides():
    scenario = load_scenario("benchmark")
    board = scenario.board
    twin = dict(zip(board.hexes, reversed(board.hexes), strict=True))
    for at, other in twin.items():
        here, there = board.terrain[at], board.terrain[other]
        assert (here.level, here.woods, here.ground) == (there.level, there.woods, there.ground)
    assert {twin[at] for at in scenario.objectives} == scenario.objectives
    assert {twin[at] for at in scenario.zones["west"]} == set(scenario.zones["east"])
    blue, red = ([(u.type, u.points) for u in s.units.values()] for s in scenario.sides.values())
    assert blue == red


def test_the_benchmark_is_a_busy_battle():
    scenario = load_scenario("benchmark")
    battles = [fight(scenario, seed) for seed in range(12)]
    shells = sum(isinstance(event, ShellFired) for battle in battles for event in battle.events)
    assert sum(battle.result.orders for battle in battles) >= 180 * len(battles)
    assert shells >= 20 * len(battles)
