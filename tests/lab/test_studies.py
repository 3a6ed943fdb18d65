"""Comparisons, sweeps and tournaments."""

import json
from pathlib import Path

import pytest
from support import duel
from support.duel import SHOOTERS, as_flags, blue, moody_seeds, rows

import sim
from sim.cli import main
from sim.formats.results import Interval, read_results
from sim.lab.studies.grid import values_of
from sim.report.summaries import summary_lines

GUNNERY = "sides.blue.units.ours.gunnery"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))


def answer(capsys, *arguments):
    with pytest.raises(SystemExit) as ending:
        main([*arguments, "--json", "--jobs", "1", "--out", "out"])
    assert not ending.value.code
    return json.loads(capsys.readouterr().out), "\n".join(
        summary_lines(read_results("out").manifest.summary)
    )


def scores(variant, side="blue"):
    battles = [row for row in rows("out") if row["variant"] == variant]
    return [0.5 if row["winner"] is None else row["winner"] == side for row in battles]


def test_a_scenario_differs_from_itself_by_exactly_nothing():
    Path("same.yaml").write_text("extends: duel.yaml\nname: The same\n")
    same = sim.compare("duel.yaml", "same.yaml", 20, jobs=1)
    assert same.difference == Interval(0, 0, 0)
    assert same.variants[0].digest == same.variants[1].digest


def test_a_change_that_has_not_shown_is_not_ruled_out():
    unseen = sim.compare("duel.yaml", "errata", 20, jobs=1)
    assert unseen.difference.low < unseen.difference.p == 0 < unseen.difference.high
    assert unseen.verdict.startswith("No battle changed")


def test_the_difference_is_the_mean_over_pairs(capsys):
    variant = ["--variant", f"{GUNNERY}=8", "--variant", "turns=1", "--side", "Red"]
    found, text = answer(capsys, "compare", "duel.yaml", "-n", "60", *variant, *as_flags(SHOOTERS))
    changes = [
        after - before for before, after in zip(scores(0, "red"), scores(1, "red"), strict=True)
    ]
    assert found["difference"]["p"] == pytest.approx(sum(changes) / 60)
    assert found["difference"]["low"] > 0
    assert "The variant helps red" in text
    assert f"--set {GUNNERY}=8 --set turns=1" in text
    assert [read_results("out").scenario(variant).turns for variant in (0, 1)] == [2, 1]


def test_early_stopping_is_the_same_on_any_workers_and_after_resuming():
    def compared(**options):
        options["maps"] = "desert:1-5"
        return sim.compare(
            "duel.yaml", "blue=hold", 500, agents=SHOOTERS, stop_early=True, **options
        )

    first = compared(jobs=1, out="out")
    assert first.stopped_early
    assert first.pairs == 35  # the first look: a sixteenth of 500, in whole rounds of the maps
    assert [there.battles for there in first.variants[1].by_map.values()] == [7] * 5
    assert first.verdict.startswith("The variant hurts blue")
    assert first == compared(jobs=2) == compared(out="out", resume=True)
    assert len(rows("out")) == 70


def test_a_seed_with_an_error_makes_no_pair():
    found = sim.compare("duel.yaml", {"blue": blue("Raises")["blue"]}, 10, agents=SHOOTERS, jobs=1)
    assert (found.errors, found.pairs, found.difference.p) == (3, 10 - len(moody_seeds(10)), 0)


def test_a_sweep_finds_the_even_fight(capsys):
    count = "sides.blue.units.ours.count"
    grid = ["--vary", f"{count}=1..3", "--vary", "blue=hold,agents.py:Shooter"]
    found, text = answer(capsys, "sweep", "duel.yaml", "-n", "20", *grid, *as_flags(SHOOTERS))
    assert [point["score"]["p"] for point in found["curve"]] == [
        sum(scores(variant)) / 20 for variant in range(6)
    ]
    assert found["even"]["values"] == {count: "1", "blue": "agents.py:Shooter"}
    assert f"Nearest to an even fight: {count}=1" in text


@pytest.mark.parametrize(
    ("given", "values"),
    [
        ("0.1..0.3:0.1", ["0.1", "0.2", "0.3"]),
        ("20..0:10, 5", ["20", "10", "0", "5"]),
        ('[1, 2], "3,4"', ["[1, 2]", '"3,4"']),
        (range(2), ["0", "1"]),
    ],
)
def test_a_sweeps_values_are_read_as_people_write_them(given, values):
    assert values_of("key", given) == values


def test_a_tournament_seats_each_pair_both_ways_on_the_same_seeds(capsys):
    players = ["hold", "agents.py:Shooter", "random"]
    found, text = answer(capsys, "tournament", "duel.yaml", *players, "-n", "30")
    best, _, worst = found["ratings"]
    assert (best["agent"], worst["agent"]) == ("agents.py:Shooter", "hold")
    assert best["rating"]["low"] > worst["rating"]["high"]
    assert [row["seed"] for row in rows("out")] == list(range(30)) * 6
    labels = [variant["label"] for variant in found["variants"]]
    as_blue, as_red = labels.index("blue=hold, red=random"), labels.index("blue=random, red=hold")
    assert found["pairings"][1]["score"]["p"] == sum(scores(as_blue) + scores(as_red, "red")) / 60
    assert "hold against random" in text


@pytest.mark.parametrize(
    ("study", "what", "words"),
    [
        (sim.compare, "sides.blue.units.ours.gunery=3", "did you mean gunnery"),
        (sim.compare, "erata", "no file or bundled scenario"),
        (sim.compare, "other.yaml", "the same sides"),
        (sim.sweep, {}, "one or two parameters"),
        (sim.sweep, {"turns": ""}, "no values"),
        (sim.sweep, {"turns": "1..5:0"}, "step of 0"),
        (sim.sweep, {"turns": "1..999999999"}, "past the limit"),
        (sim.tournament, ["hold", "hold"], "each named once"),
    ],
)
def test_bad_input_is_refused(study, what, words):
    Path("other.yaml").write_text(duel.DUEL.replace("red", "green"))
    with pytest.raises(sim.InputError, match=words):
        study("duel.yaml", what, 1)
