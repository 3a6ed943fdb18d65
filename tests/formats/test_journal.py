import json

import pytest

import sim
from sim.lab.fight import fight
from sim.lab.workers.messages import Terms
from sim.lab.workers.worker import play_one


def traced(capsys):
    return [json.loads(line) for line in capsys.readouterr().err.splitlines()]


def test_a_trace_binds_each_reason_to_its_battle_turn_and_side(monkeypatch, capsys, tmp_path):
    scenario = sim.load_scenario("flak-alley")
    fight(scenario, 3, tmp_path / "quiet.jsonl", explain=True)
    assert traced(capsys) == []
    monkeypatch.setenv("SANGAR_TRACE", "info")
    fight(scenario, 3, tmp_path / "loud.jsonl", explain=True)
    lines = traced(capsys)
    assert {(line["scenario"], line["seed"], line["event"]["event"]) for line in lines} == {
        (scenario.name, 3, "explained")
    }
    assert all(line["side"] in scenario.sides and line["turn"] >= 0 for line in lines)
    assert (tmp_path / "loud.jsonl").read_bytes() == (tmp_path / "quiet.jsonl").read_bytes()


def test_a_workers_error_is_traced_with_its_place(monkeypatch, capsys):
    def decide(self, view, decision):
        return 1 / (view.turn - 2) and sim.Pass()

    monkeypatch.setattr("sangar_agents.scripted.Scripted.decide", decide)
    monkeypatch.setenv("SANGAR_TRACE", "error")
    scenario = sim.load_scenario("outpost")
    terms = Terms(**dict.fromkeys(Terms.__struct_fields__))
    outcome = play_one(scenario, 7, terms)
    (line,) = traced(capsys)
    assert (line["seed"], line["turn"], line["side"]) == (7, 2, outcome.battle.at_fault)
    assert "ZeroDivisionError" in line["exception"]


def test_an_unknown_level_is_refused(monkeypatch):
    monkeypatch.setenv("SANGAR_TRACE", "loud")
    with pytest.raises(sim.InputError, match="SANGAR_TRACE: unknown level 'loud'"):
        fight(sim.load_scenario("outpost"), 0)
