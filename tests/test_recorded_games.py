"""Recorded games only detect change. `make recorded` renews them."""

import json
from pathlib import Path

import pytest
from support.recording import DIGESTS, SEEDS, digests, first_change, recording

from sim import load_scenario
from sim.formats.scenario_file import bundled_scenarios
from sim.lab.fight import fight


@pytest.mark.parametrize("name", bundled_scenarios())
def test_the_game_goes_as_recorded(name):
    recorded = (Path(__file__).parent / "recorded" / f"{name}.txt").read_text("utf-8")
    change = first_change(recorded, recording(fight(load_scenario(name), 1)))
    assert change is None, f"{name} parts from its record at {change}"


def test_a_change_is_shown_as_the_first_line_that_differs():
    change = first_change(
        "Turn 1\n a hits\nTurn 2\n b hits\n c", "Turn 1\n a hits\nTurn 2\n b misses"
    )
    assert change == "line 4, in turn 2:\n  was: b hits\n  now: b misses"


@pytest.mark.parametrize("name", SEEDS)
def test_a_battle_is_the_same_cold_as_after_others(name):
    """It was frozen after all the seeds before it. `make digests` plays them all."""
    last = json.loads(DIGESTS.read_text("utf-8"))[name].split()[-1]
    assert digests(name, SEEDS[name][-1:]) == [last]
