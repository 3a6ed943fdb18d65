"""`sangar balance` as it is used, on a duel of a few milliseconds."""

import json
import shlex
from pathlib import Path

import pytest
from support import duel
from support.duel import rows

from sangar_agents.scripted import Scripted
from sim import InputError, load_scenario, run_batch
from sim.cli import main
from sim.formats.scenario_writer import extension
from sim.lab.balance.study import balance
from sim.lab.studies import runner

CHOOSER = """\
from sim import Agent, Fire, Pass

class Chooser(Agent):
    CHOICES = {"fire": ("hold", "open", "jam")}

    @classmethod
    def candidate_plans(cls, scenario, side):
        return [{"fire": "open"}]

    def decide(self, view, decision):
        shots = [order for order in view.menu() if isinstance(order, Fire)]
        if self.choices.get("fire") != "open":
            return Pass()
        return next((shot for shot in shots if view.refusal(shot) is None), Pass())

class Jams(Chooser):
    def decide(self, view, decision):
        assert self.choices.get("fire") != "jam"
        return super().decide(view, decision)
"""
BLUE_TRIES = ("--agent", "blue=chooser.py:Chooser", "--agent", "red=hold", "--jobs", "1")
BOTH_TRY = {"blue": "chooser.py:Chooser", "red": "chooser.py:Chooser"}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))
    Path("chooser.py").write_text(CHOOSER)


@pytest.fixture
def sangar(capsys):
    def run(*arguments, code=0):
        with pytest.raises(SystemExit) as stop:
            main(list(arguments))
        said = capsys.readouterr()
        assert (stop.value.code or 0) == code, said.err
        return json.loads(said.out) if "--json" in arguments else said.out + said.err

    return run


def test_it_finds_the_plan_and_writes_a_scenario_that_gives_the_tuned_score(sangar):
    asked = ("balance", "duel.yaml", "--budget", "240", *BLUE_TRIES, "--out", "out")
    found = sangar(*asked, "--set", "turns=3", "--write", "new/tuned.yaml", "--json")
    # Two who hold their fire always draw, and one who fires at one who does not never loses.
    assert (found["verdict"], found["default"]["p"], found["fixed"]) == ("blue", 0.5, ["red"])
    assert found["gains"]["blue"]["low"] > 0 == found["gains"]["red"]["high"]
    assert found["battles"] == len(rows("out")) <= 240
    (plan,) = found["plans"]["blue"]
    assert (plan["plan"], plan["text"]) == ({"fire": "open"}, "blue plays with fire open")
    assert sangar(*shlex.split(plan["command"])[1:], "--json")["winner"] == "blue"

    seeds = [
        {row["seed"] for row in rows("out") if (row["variant"] in found["places"]) == judged}
        for judged in (True, False)
    ]
    assert seeds[0] and seeds[1] and seeds[0].isdisjoint(seeds[1])

    command = Path("new/tuned.yaml").read_text().splitlines()[1].removeprefix("# sangar ")
    batch = sangar(*shlex.split(command), "--jobs", "1", "--json")
    assert (batch["score"]["blue"], batch["digest"]) == (
        found["tuned"],
        found["variants"][0]["digest"],
    )

    assert sangar("why", "out", "--json")["score"] == found["tuned"]
    sangar("report", "out")
    assert "blue plays with fire open" in Path("out/report.html").read_text("utf-8")
    told = sangar(*asked, "--set", "turns=3", "--resume")
    assert "it favours blue" in told
    assert "red   nothing: its agent has no plans" in told


def test_a_stopped_search_resumes_to_the_same_answer(monkeypatch):
    def stop(progress):
        if progress.played == 70:
            raise KeyboardInterrupt

    monkeypatch.setattr(runner, "_MOST_ROWS_A_PART", 25)
    asked = {"agents": BOTH_TRY, "out": "out", "jobs": 1}
    with pytest.raises(KeyboardInterrupt):
        balance("duel.yaml", 150, progress=stop, **asked)
    assert len(rows("out")) == 70
    with pytest.raises(InputError, match="another --budget"):
        balance("duel.yaml", 160, resume=True, **asked)
    resumed = balance("duel.yaml", 150, resume=True, **asked)
    assert resumed == balance("duel.yaml", 150, agents=BOTH_TRY, jobs=2)
    assert resumed.battles == len(rows("out"))


def test_it_finds_the_fairest_value_under_tuned_play():
    key = "sides.red.units.theirs.state.men"
    found = balance("duel.yaml", 300, vary={key: "7,1"}, agents=BOTH_TRY, jobs=1)
    assert [point.values for point in found.curve] == [{key: "7"}, {key: "1"}]
    assert found.curve[0].score.high < 0.5
    assert found.fairest == found.curve[1]  # one man against one
    assert f"{key}=1" in found.settings


def test_a_plan_that_ends_in_errors_is_shown_and_never_chosen(sangar):
    agents = ("--agent", "blue=chooser.py:Jams", "--agent", "red=hold", "--jobs", "1")
    told = sangar("balance", "duel.yaml", "--budget", "80", *agents, code=1)
    assert "100%  blue plays with fire open" in told
    assert "blue's agent raised AssertionError" in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--budget 5", "5 is not from 20 to"),
        ("--vary turns=1..3 --budget 50", "50 is not from 60 to"),
        ("--vary turns=1 --vary name=a", "one parameter"),
        ("--vary turns", "is given no values"),
        ("--write duel.yaml --force", "is to extend this file"),
        ("--write agents.py", "already exists"),
        ("--write .", "is a folder"),
    ],
)
def test_a_slip_is_refused_before_any_battle(sangar, arguments, cause):
    assert cause in sangar("balance", "duel.yaml", *arguments.split(), code=2)
    assert not Path("logs").exists()


def test_a_written_scenario_loads_as_its_settings_did():
    settings = [
        "sides.blue.units.badger.at=0412",
        "sides.blue.units.long-tom={at: 0101}",
        "sides.blue.units.spearmen=null",
        "rules.sangar.cover.indirect=1",
        "weather.light=dusk",
        "name='No: a #1 name'",
        'sides.red.doctrine.plans=[{"share": 0.25, "guard": 1.0}, {"share": 0.75}]',
    ]
    Path("new.yaml").write_text(extension("outpost", settings, Path("new.yaml")))
    assert load_scenario("new.yaml") == load_scenario("outpost", overrides=settings)


def test_a_batch_says_whose_verdict_it_is():
    batch = run_batch("duel.yaml", 2, agents={"red": "hold"}, jobs=1)
    assert batch.verdict.startswith("With random as blue and hold as red, ")


def test_a_plan_is_told_in_words_and_a_weight_against_the_scenarios_own():
    scenario = load_scenario(
        Path(__file__).parent / "flaws" / "way-round.yaml",
        overrides=["sides.blue.doctrine.stand=3"],
    )
    assert Scripted.tell_plan(scenario, "blue", {"route": "far-right", "stand": 2.0}) == (
        "blue goes round by the south edge, and seldom halts to shoot (stand 2)"
    )
    assert Scripted.tell_plan(scenario, "red", {"pace": "rush"}) == "red does not halt"
    assert not any("sets" in Scripted.tell_plan(scenario, "red", {w: 99}) for w in Scripted.RANGES)
