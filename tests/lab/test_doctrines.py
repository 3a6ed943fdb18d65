"""A scenario's `doctrine`: weights, choices and a mix of plans, for any agent."""

import msgspec
import pytest

from sim import InputError, load_scenario
from sim.formats.scenario_file import check_resolved
from sim.lab.players import check_agents, doctrine_warnings, make_agents
from sim.model.scenario import Scenario

AGENTS = """
from sim import Agent
from sangar_agents.scripted import Scripted

class Mine(Agent):
    DOCTRINE = {"nerve": 1.0}
    CHOICES = {"way": ("high-road", "low-road")}

class Shy(Scripted):
    DOCTRINE = {**Scripted.DOCTRINE, "caution": 9}
"""


@pytest.fixture
def scenario(tmp_path):
    def load(doctrine, agent="Mine", *more):
        (tmp_path / "mine.py").write_text(AGENTS)
        (tmp_path / "one.yaml").write_text(
            "map: {size: 9x9}\nturns: 2\nsides:\n"
            f"  blue: {{doctrine: {doctrine}, units: {{a: {{type: archers, at: 0101}}}}}}\n"
            "  red: {units: {b: {type: archers, at: 0909}}}\n"
        )
        chosen = f"sides.blue.agent={tmp_path / 'mine.py'}:{agent}"
        return load_scenario(tmp_path / "one.yaml", overrides=[chosen, *more])

    return load


def test_one_plan_is_drawn_by_its_share_and_laid_over_the_rest(scenario):
    mixed = scenario("{nerve: 2, plans: [{share: 3, way: High Road, nerve: 5}, {}, {share: 0}]}")
    agents = [make_agents(mixed, seed)["blue"] for seed in range(400)]
    drawn = [(agent.choices, agent.doctrine) for agent in agents]
    high = drawn.count(({"way": "high-road"}, {"nerve": 5}))
    assert 274 <= high <= 326  # 300, give or take three standard deviations
    assert drawn.count(({}, {"nerve": 2})) == 400 - high


def test_a_mix_is_stored_whole_in_a_log(scenario):
    mixed = scenario("{way: low-road, plans: [{share: 3, nerve: 5}]}")
    stored = msgspec.json.decode(msgspec.json.encode(mixed), type=Scenario)
    check_resolved(stored, "log")
    assert stored.sides["blue"].doctrine == {
        "way": "low-road",
        "plans": ({"share": 3, "nerve": 5},),
    }


@pytest.mark.parametrize(
    ("doctrine", "cause"),
    [
        ("{way: up}", "no choice of way"),
        ("{way: 2}", "no choice of way"),
        ("{nerve: high}", "not a number"),
        ("{nerve: [{}]}", "not a number"),
        ("{plans: 3}", "is a list"),
        ("{plans: [{nerv: 1}]}", "no weight called 'nerv'"),
        ("{plans: [{share: 0}]}", "above 0"),
        ("{plans: [{share: -1}, {}]}", "from 0 up"),
        ("{plans: [{nerve: 9999999}]}", "out of range"),
    ],
)
def test_a_faulty_doctrine_is_refused(scenario, doctrine, cause):
    with pytest.raises(InputError, match=cause):
        check_agents(scenario(doctrine))


def test_overriding_a_subclass_is_warned_of_with_a_remedy_that_works(scenario):
    (warning,) = doctrine_warnings(scenario("{caution: 2, hunt: 0}", "Shy"))
    assert "caution to 2, in place of Shy's own 9" in warning
    mended = scenario("{caution: 2}", "Shy", warning.rpartition("--set ")[2])
    assert make_agents(mended, 1)["blue"].doctrine["caution"] == 9
    assert not doctrine_warnings(mended) and not doctrine_warnings(scenario("{nerve: 2}"))
