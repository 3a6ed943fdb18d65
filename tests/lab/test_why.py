"""`sangar why RESULTS`: what is stored of a battle, what is found, and what is not."""

import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest
from support import duel

from sim import InputError, load_scenario, run_batch
from sim.cli import main
from sim.formats.results import read_results
from sim.formats.results_tables import BattleRow, Key, MomentRow, Outcome
from sim.lab.why import accounts, ground
from sim.lab.why.chance import correlations
from sim.lab.why.findings import findings_in, why
from sim.lab.why.moments import moments_of
from sim.lab.why.records import Record, read_records
from sim.model import events as ev
from sim.report.results_page import results_page

FLAWS = Path(__file__).parent / "flaws"


@pytest.fixture(scope="module")
def gun(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gun")
    run_batch(FLAWS / "gun.yaml", 60, jobs=1, out=folder)
    return folder


def test_the_moments_of_a_battle_are_those_of_its_events():
    scenario = load_scenario(FLAWS / "late.yaml")  # 24 by 5, and blue needs a point by exits
    worth = scenario.unit_types["leader-8-0"].points
    events = [
        ev.WorkPlaced("sangar", "0101", turn=0),
        ev.UnitPlaced("tank", "blue", "mastiff-tank", "0105", turn=0),
        ev.UnitPlaced("lookout", "red", "leader-8-0", "0101", inside=True, turn=0),
        ev.TurnBegan("blue", turn=1),
        ev.UnitMoved("tank", "", "1105", turn=1),
        ev.ShotFired("tank", "direct", "ac-10", turn=1, phase="fire"),
        ev.UnitHarmed("lookout", "", "tank", 1, turn=1, phase="fire"),
        ev.UnitDestroyed("lookout", "", "tank", turn=1, phase="fire"),
        ev.TurnBegan("blue", turn=2),
        ev.UnitMoved("tank", "", "2105", turn=2),
        ev.BattleEnded("red", "turn-limit", {}, 0, "", turn=2),
    ]
    assert moments_of(scenario, events, -1) == [
        MomentRow("sangar", "red", "0101", "", 0),
        MomentRow("hit", "blue", "tank", "ac-10", 1, 1),
        MomentRow("kill", "blue", "tank", "ac-10", 1, worth),
        MomentRow("sangar", "", "0101", "", 1),
        MomentRow("route", "blue", "tank", "south edge", 0, 0),
        MomentRow("late", "blue", "far side", "", 2, 1),  # ten hexes a turn, and three to go
        MomentRow("short", "blue", "far side", "", 2, 3),
        MomentRow("end", "red", "turn-limit", "", 2),
    ]


def battle(seed, winner, *rows):
    row = BattleRow("turn-limit", winner, "", 9, 0, 0, "", (0,) * 6)
    return Record.of(Key(0, "", seed), Outcome(row, moments=[MomentRow(*row) for row in rows]))


def test_it_tells_who_held_what_and_when():
    red_holds = ("held", "red", "0505", "", 0), ("sangar", "red", "0505", "", 0)
    taken = [(("held", "blue", "0505", "", n), ("sangar", "blue", "0505", "", n)) for n in (4, 6)]
    records = [
        battle(0, "red", *red_holds),
        battle(1, "red", *red_holds, *taken[0], ("held", "red", "0505", "", 5)),
        battle(2, "blue", *red_holds, *taken[1]),
        battle(3, "blue", *red_holds, ("sangar", "", "0505", "destroyed", 7)),
    ]
    (held,) = ground.objectives(records, "blue", ["0101", "0505"])
    assert held.text == (
        "blue ends the battle holding 0505 in 50% of its wins and 0% of the rest, "
        "typically from turn 6; 0101 in none."
    )
    assert held.seeds[0] == 2
    (manned,) = ground.sangars(records)
    assert manned.text == (
        "Of the sangars, red mans 0505 to the end in 25% of battles (otherwise it is most often "
        "taken, about turn 6); blue mans 0505 to the end in 50% of battles."
    )


def test_it_tells_of_a_side_that_wipes_the_enemy_out_too_soon():
    rows = ("short", "blue", "far side", "", 1, 18), ("end", "red", "wipe-out", "", 1)
    records = [battle(seed, "red", *rows) for seed in range(3)]
    records.append(battle(3, "red", ("end", "red", "wipe-out", "", 2)))  # blue was the one to go
    (finding,) = accounts.cut_short(records, "blue")
    assert (finding.figures, finding.seeds) == ({"battles": 3, "of": 4}, [0, 1, 2])


def test_one_real_sign_stands_out_among_a_thousand_that_mean_nothing():
    rng = np.random.default_rng(5)
    table = rng.integers(2, size=(200, 1000)).astype(float)
    scores = (rng.random(200) < 0.25 + 0.5 * table[:, 7]).astype(float)
    strengths, p_values = correlations(table, scores)
    assert strengths[7] == pytest.approx(np.corrcoef(table[:, 7], scores)[0, 1])
    assert (abs(strengths) > 1.96 / 200**0.5).sum() > 30  # each would pass, taken alone
    assert list(np.flatnonzero(p_values <= 0.01)) == [7]


def test_it_names_a_decisive_gun_with_seeds_and_a_page(gun, capsys):
    with pytest.raises(SystemExit):
        main(["why", str(gun), "--json"])
    answer = json.loads(capsys.readouterr().out)
    findings = answer["findings"]
    assert (answer["side"], len(findings) <= 10) == ("red", True)
    harm = next(finding for finding in findings if finding["kind"] == "harm")
    assert harm["text"].startswith("big-gun does ") and harm["figures"]["share"] > 0.5
    units = duel.rows(gun, "units")
    killing = {row["seed"] for row in units if row["unit"] == "big-gun" and row["kills"]}
    assert set(harm["seeds"]) <= killing
    deaths = sum(count for what, *_, count in answer["hexes"] if what == "death")
    assert deaths == sum(row["fate"] == "destroyed" for row in units)
    assert "big-gun does " in Path(answer["html"]).read_text("utf-8")


def test_with_the_results_shuffled_it_finds_nothing(gun):
    results = read_results(gun)
    (records, _), scenario = read_records(results, 0, 60, {}), results.scenario()
    assert findings_in(records, scenario, "red")[0]
    found = 0
    for seed in range(20):
        winners = Random(seed).sample([record.winner for record in records], len(records))
        shuffled = [r._replace(winner=w) for r, w in zip(records, winners, strict=True)]
        found += bool(findings_in(shuffled, scenario, "red")[0])
    assert found <= 1


def test_results_without_moments_are_played_again(gun, tmp_path):
    old = shutil.copytree(gun, tmp_path / "old", ignore=shutil.ignore_patterns("moments"))
    again = why(old, 15, jobs=1)
    assert again.findings == why(gun, 15).findings
    assert "big-gun does " in results_page(read_results(gun))
    assert "big-gun does " not in results_page(read_results(old))  # a report plays nothing
    assert "15 battles were stored without their moments" in again.warnings[-1]


def test_stored_results_never_run_an_agents_file_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))
    run_batch("duel.yaml", 3, agents=duel.blue("Shooter"), jobs=1, out="out")
    shutil.rmtree("out/moments")
    with pytest.raises(InputError, match=r"add --agent blue=agents\.py:Shooter"):
        why("out")
    assert why("out", agents=duel.blue("Shooter"), jobs=1).battles == 3


def test_the_first_releases_results_can_be_asked():
    assert why(Path(__file__).parents[1] / "samples" / "results-1", jobs=1).battles == 6
