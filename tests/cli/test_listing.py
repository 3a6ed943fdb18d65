import json
import re
from pathlib import Path

import pytest

from sim import load_scenario
from sim.cli import main
from sim.model.unit_type import UnitType


@pytest.fixture
def listed(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as stop:
            main(["list", *words])
        assert not stop.value.code
        return capsys.readouterr().out

    return run


def test_the_figures_found_can_be_pasted_after_set(listed):
    found = re.findall(r"^ +(rules\.\S+=.*)$", listed("parameters", "Min Range"), re.MULTILINE)
    assert "rules.direct.min-range.hexes=6" in found
    assert all("min" in line and "range" in line for line in found)
    assert load_scenario("benchmark", overrides=found).figures == load_scenario("benchmark").figures


def test_the_scenarios_own_keys_are_listed_and_taken(listed):
    keys = json.loads(listed("parameters", "--json"))["scenario_keys"]
    assert {"turns", "map.seed", "victory.needs.points", "unit_types.TYPE.speed"} <= keys.keys()
    assert "dusk" in keys["weather.light"]
    (key,) = re.findall(r"sides\S+", listed("parameters", "gunnery", "units"))
    unit = next(iter(load_scenario("benchmark").sides["blue"].units))
    setting = key.replace("SIDE", "blue").replace("UNIT", unit) + "=1"
    assert load_scenario("benchmark", overrides=[setting]).sides["blue"].units[unit].gunnery == 1


def test_a_word_is_also_sought_in_a_figures_clause_and_in_other_lists(listed):
    assert listed("parameters", "zeppelin").startswith("Nothing among the parameters has")
    assert "rules.asl.stun." in listed("parameters", "bullets")
    assert "trebuchet" in listed("units", "machine")
    assert "squad" not in listed("units", "mace", "machine")


def test_the_manual_explains_every_field_of_a_unit_type():
    text = (
        (Path(__file__).parents[2] / "docs" / "scenarios.md")
        .read_text("utf-8")
        .split("## Unit types")[1]
    )
    assert [field for field in UnitType.__struct_fields__ if f"`{field}`" not in text] == []
