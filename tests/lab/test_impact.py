"""What a change does to everything."""

import json
from pathlib import Path

import numpy as np
import pytest
from support import duel
from support.duel import SHOOTERS, as_flags, rows

import sim
from sim.cli import main
from sim.lab.studies import impact as impact_study
from sim.lab.studies.effects import ClauseCounts
from sim.lab.why.findings import why
from sim.report.summaries import summary_lines

GUNNERY = "sides.blue.units.ours.gunnery"
CASES = """\
common:
  sides:
    blue: {units: {gun: {type: thumper, at: 0101}}}
    red: {units: {foe: {type: rifle-platoon, at: 0107}}}
  turns: 1
cases:
  - name: Too near
    orders: [{order: fire, unit: gun, at: 0107, refused: direct.min-range}]
  - name: Nothing happens
    never: [{event: shell_fired}]
  - name: Wrong all along
    expect: [{event: shell_fired}]
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))
    Path("cases.yaml").write_text(CASES)
    Path("apart.yaml").write_text(duel.DUEL.replace("6x6", "30x30").replace("0304", "2929"))


def impact(scenarios, variant, n, **options):
    return sim.impact(scenarios, variant, n, cases=["cases.yaml"], jobs=1, **options)


def test_a_change_to_the_same_value_touches_no_battle():
    found = impact("duel.yaml", {"rules.direct.min-range.hexes": 6}, 5)
    same = found.scenarios["duel"]
    assert (same.battles, same.changed, same.parting, same.difference.high) == (5, 0, None, 0)
    text = "\n".join(summary_lines(found))
    assert "No battle changed" in text
    assert "No clear difference" not in text
    assert (found.cases.passed, found.cases.failed) == (2, [])


def test_only_the_cases_that_the_change_breaks_are_said_to_fail():
    cases = impact("duel.yaml", ["rules.direct.min-range.hexes=2", "turns=1"], 1).cases
    assert (cases.passed, cases.failed, cases.failed_before) == (
        1,
        ["Too near"],
        ["Wrong all along"],
    )


def test_the_most_affected_comes_first_with_a_seed_told_both_ways(capsys):
    arguments = ["impact", "apart.yaml", "duel.yaml", "--variant", f"{GUNNERY}=9", "-n", "40"]
    arguments += [*as_flags(SHOOTERS), "--cases", "cases.yaml", "-j", "1", "--out", "out"]

    def sangar(*words):
        with pytest.raises(SystemExit) as ending:
            main(list(words))
        assert not ending.value.code
        return capsys.readouterr().out

    found = json.loads(sangar(*arguments, "--json"))
    assert [(name, one["changed"]) for name, one in found["scenarios"].items()] == [
        ("duel", 40),
        ("apart", 0),
    ]
    played, duelled = rows("out/scenarios/duel"), found["scenarios"]["duel"]
    pairs = zip(played[::2], played[1::2], strict=True)
    swung = [base["seed"] for base, varied in pairs if base["winner"] != varied["winner"]]
    parting = duelled["parting"]
    assert (duelled["other_winner"], parting["seed"]) == (len(swung), swung[0])
    assert parting["variant_event"]["number"] - parting["base_event"]["number"] == 9 - 4
    assert duelled["difference"]["high"] < 0
    assert any(shift["variant"] < shift["base"] for shift in duelled["clauses"])

    Path("out/scenarios/duel/battles/part-000000.parquet").rename("lost")
    assert json.loads(sangar(*arguments, "--json", "--resume")) == found
    text = sangar(*arguments, "--resume")
    sangar("report", "out")
    for told in (text, Path("out/report.html").read_text("utf-8")):
        assert f"Look at seed {swung[0]}" in told
        assert "no battle changed" in told


def test_a_bundled_scenario_that_the_change_does_not_fit_is_skipped(monkeypatch):
    monkeypatch.setattr(impact_study, "bundled_scenarios", lambda: ["benchmark", "duel.yaml"])
    found = impact((), {GUNNERY: 3}, 1)
    assert (list(found.scenarios), list(found.skipped)) == (["duel"], ["benchmark"])
    for scenarios, variant in (("benchmark", {GUNNERY: 3}), ((), "rules.nonesuch=1"), ((), ())):
        with pytest.raises(sim.InputError):
            impact(scenarios, variant, 1)


def test_chance_alone_seldom_names_a_clause_and_a_real_shift_is_named():
    rng, false_alarms, seen = np.random.default_rng(7), 0, 0
    names, rates = [f"c{place}" for place in range(20)], np.geomspace(0.05, 20, 20)
    for _ in range(100):
        counts = ClauseCounts()
        for base, varied in rng.poisson(rates, (40, 2, 20)).tolist():
            varied[15] += 3
            counts.add(dict(zip(names, base, strict=True)), dict(zip(names, varied, strict=True)))
        named = {shift.clause for shift in counts.beyond_chance([])}
        false_alarms += bool(named - {"c15"})
        seen += "c15" in named
    assert false_alarms <= 5
    assert seen >= 90


def test_events_that_read_alike_are_told_apart_in_words():
    rule = "import sim\nrule = sim.HouseRule('x', 'X.')\n@rule.to_hit\ndef glare(*_): return 1\n"
    Path("x.py").write_text(rule)
    Path("gun.yaml").write_text(
        "turns: 1\nmap: {size: 12x12}\nsides:\n"
        "  blue: {units: {gun: {type: thumper, at: 0110}}}\n"
        "  red: {agent: hold, units: {foe: {type: rifle-platoon, at: 1010}}}\n"
    )
    text = "\n".join(summary_lines(impact("gun.yaml", "x.py", 1)))
    assert "number: 9; modifiers: gunnery +4, direct fire +4, glare +1" in text


@pytest.mark.parametrize(
    ("n", "words"), [(1, "There is no verdict"), (2, "On 1 of 2 seeds a battle ended in an error")]
)
def test_errors_are_not_passed_off_as_battles_that_did_not_change(n, words):
    failing = duel.moody_seeds(99)
    seed = next(seed for seed in failing if seed + 1 not in failing)
    found = impact(
        "duel.yaml", "rules.direct.min-range.hexes=2", n, seed=seed, agents=duel.blue("Raises")
    )
    assert words in found.verdict
    assert words in found.scenarios["duel"].comparison.verdict


def test_why_is_sent_to_one_scenarios_results():
    impact("duel.yaml", "turns=1", 1, out="out")
    with pytest.raises(sim.InputError, match="one of the folders in out/scenarios"):
        why("out")
    assert why("out/scenarios/duel").battles == 1
