"""House rules, used as a designer would use them."""

import copy
import json
import pickle
import shutil
from fractions import Fraction
from hashlib import sha256
from pathlib import Path

import pytest
from support import duel
from support.duel import SHOOTERS, rows

import sim
from sim.cli import main
from sim.formats.case_file import load_cases
from sim.lab.cases import check_case
from sim.lab.fight import fight
from sim.lab.players import make_agents

EXAMPLES = Path(__file__).parents[2] / "examples" / "house_rules"
OPENING = 'import sim\nrule = sim.HouseRule("mine", "It is mine.", size=2)\n'
HARDER = '@rule.to_hit\ndef glare(game, unit, shot):\n    return game.figure("size")\n'
RANGE = """\
turns: 3
map: {size: 30x30}
first: blue
sides:
  blue: {units: {gun: {type: thumper, at: 0110}}}
  red:
    units:
      platoon: {type: rifle-platoon, at: 1010}
      lurker: {type: rifle-platoon, at: 1012, hidden: true}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(duel.furnish(tmp_path))
    Path("range.yaml").write_text(RANGE)
    write(HARDER)


def write(hooks, name="mine.py"):
    Path(name).write_text(OPENING + hooks)
    return name


@pytest.fixture
def sangar(capsys):
    def run(command, code=0):
        with pytest.raises(SystemExit) as ending:
            main(command.split())
        said = capsys.readouterr()
        assert (ending.value.code or 0) == code, said
        return json.loads(said.out) if "--json" in command else "".join(said)

    return run


def at_the_guns_fire(rules=(), **overrides):
    battle = sim.Battle(sim.load_scenario("range.yaml", rules=rules, overrides=overrides))
    while (battle.decision.kind, battle.decision.unit) != ("fire", "gun"):
        battle.act(sim.Pass())
    return battle


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_each_example_is_short_has_a_case_and_changes_battles(path):
    assert len(path.read_text().splitlines()) <= 30
    cases = load_cases(path.with_suffix(".yaml"), [f"house-rules={path}"])
    assert [check_case(case).mismatches for case in cases] == [[]] * len(cases)
    usual, ruled = (sim.load_scenario("benchmark", rules=rules) for rules in ((), path))
    assert any(fight(usual, seed).result != fight(ruled, seed).result for seed in range(12))


def test_forecasts_and_odds_feel_a_modifier_and_damage(sangar):
    write("@rule.damage\ndef half(game, unit, attack):\n    return 0\n", "none.py")
    shot = sim.Fire("gun", at="1010")
    # Gunnery 4 and direct fire +4 need 8, which 15 of 36 throws reach; 10 takes 6 of them.
    for rules, throws in (((), 15), ("mine.py", 6)):
        assert at_the_guns_fire(rules).view().forecast(shot).chance == pytest.approx(throws / 36)
    view = at_the_guns_fire("none.py").view()
    assert view.forecast(shot).harm_to(view.unit("platoon")) == 0
    for where in ("--weapon thumper --range 9", "--scenario range.yaml --unit gun --at 1010"):
        told = sangar(f"odds {where} --rules mine.py --set rules.house.mine.size=3")
        assert "glare" in told
        assert "house.mine" in told
        assert "8.3%" in told  # 11 or more


def test_a_refusal_gives_its_reason_and_cannot_see_a_secret(sangar):
    write(
        "@rule.phase_end('initiative')\n"
        "def plot(game):\n"
        "    game.remember('red', 'plan', 'secret')\n"
        "@rule.refusal\n"
        "def peek(game, unit, order):\n"
        "    return f\"{game.units} {game.unit('lurker')} {game.recall('red', 'plan')}\"\n"
    )
    refusal = at_the_guns_fire("mine.py").view().refusal(sim.Fire("gun", at="1010"))
    assert (refusal.clause, refusal.reason) == ("house.mine", "[gun, platoon] None None")
    assert "[house.mine]" in sangar("odds --weapon thumper --range 9 --rules mine.py", code=2)


def test_state_goes_with_a_fork_or_a_pickle_and_not_into_the_next_battle():
    scenario = sim.load_scenario("benchmark", rules=sorted(EXAMPLES.glob("*.py")))
    battle, agents = sim.Battle(scenario, 3), make_agents(scenario, 3)
    while battle.turn < 4:
        battle.act(agents[battle.decision.side].decide(battle.view(), battle.decision))
    twins = [battle.fork(), pickle.loads(pickle.dumps(battle)), copy.deepcopy(battle), battle]
    for twin in twins:
        sim.play(twin, make_agents(scenario, 3))
    assert all(twin.events == battle.events for twin in twins)
    assert fight(scenario, 3).result == fight(scenario, 3).result


def test_a_rout_is_found_at_the_changed_cost():
    write("@rule.cost\ndef mud(game, unit, at, to, cost):\n    return cost + 1.5\n")
    events = fight(sim.load_scenario("outpost", rules="mine.py"), 1).events
    assert not [event for event in events if type(event).__name__ == "Refused"]
    assert any("in place of 1 (mud)" in getattr(event, "text", "") for event in events)


def test_a_log_names_its_file_and_never_runs_it(sangar):
    write(HARDER + "open('ran', 'w').close()\n")
    told = sangar("run duel.yaml --rules mine.py --agent blue=agents.py:Shooter --log log.jsonl")
    assert "house rule house.mine: It is mine. (size = 2)" in told
    assert "glare +2" in told
    (stored,) = json.loads(Path("log.jsonl").read_text().splitlines()[0])["scenario"]["house_rules"]
    digest = sha256(Path("mine.py").read_bytes()).hexdigest()
    assert (stored["name"], stored["sha256"]) == ("mine.py", digest)
    assert "replays" in sangar("replay log.jsonl --rules mine.py")
    Path("ran").unlink()
    fresh = duel.sangar("replay", "log.jsonl")
    assert (fresh.returncode, "give that file with --rules" in fresh.stderr) == (2, True)
    assert "glare +2" in sangar("replay log.jsonl --side blue")
    sangar("replay log.jsonl --html page.html")
    assert "It is mine." in Path("page.html").read_text("utf-8")
    onward = "run --from log.jsonl --turn 0 --agent blue=agents.py:Shooter"
    assert "--rules" in sangar(onward, code=2)
    assert not Path("ran").exists()
    assert "glare +2" in sangar(f"{onward} --rules mine.py")
    write(HARDER)
    assert "mine.py has changed" in sangar("replay log.jsonl --rules mine.py", code=2)


@pytest.mark.parametrize("more", ["", "orders: []\n", "extends: duel.yaml\n"])
def test_a_scenario_or_a_case_cannot_name_code(sangar, more):
    write(HARDER + "open('ran', 'w').close()\n")
    Path("sly.yaml").write_text(f"{duel.DUEL}{more}house_rules: [mine.py]\n")
    assert "cannot load code" in sangar("run sly.yaml", code=2)
    assert not Path("ran").exists()


def test_workers_are_sent_the_code_and_its_figures_can_be_swept():
    def gone(progress):
        Path("mine.py").unlink(missing_ok=True)

    vary = {"rules.house.mine.size": [-20, 20]}
    options = {"rules": "mine.py", "agents": SHOOTERS, "jobs": 1, "out": "out", "progress": gone}
    sure, hopeless = sim.sweep("duel.yaml", vary, 4, **options).variants
    assert hopeless.reasons == {"turn-limit": 4}
    assert "turn-limit" not in sure.reasons
    assert "--rules mine.py" in sure.examples["typical"].command
    assert duel.manifest("out")["house_rules"][0]["name"] == "mine.py"
    write(HARDER + "# changed\n")
    with pytest.raises(sim.InputError, match="another file of house rules"):
        sim.sweep("duel.yaml", vary, 4, **options, resume=True)


def test_impact_and_compare_take_the_rules_as_the_change(sangar):
    for name in ("danger_close.py", "danger_close.yaml"):
        shutil.copy(EXAMPLES / name, name)
    options = {"rules": ["mine.py", "danger_close.py"], "agents": SHOOTERS, "jobs": 1}
    found = sim.impact("duel.yaml", (), 3, cases=[], overrides="rules.house.mine.size=1", **options)
    assert (found.scenarios["duel"].changed, found.cases.passed, found.cases.failed) == (3, 1, [])
    assert sim.compare("duel.yaml", (), 3, **options).changed == 3
    assert sim.compare("duel.yaml", "turns=2", 3, **options).changed == 0
    (listed,) = sangar("rules house.danger-close --rules danger_close.py --json")
    assert (listed["cases"], listed["parameters"]) == (1, {"house.danger-close.hexes": 3})


@pytest.mark.parametrize(
    ("hooks", "words"),
    [
        ("def (", "mine.py:3: SyntaxError"),
        ("import nonesuch", "mine.py:3: ModuleNotFoundError"),
        ("", "mine.py:2: house.mine has no hook"),
        ("@rule.to_hit\ndef f(game): pass", "mine.py:3: TypeError: f must take (game, unit, shot)"),
        ("@rule.phase_end('lunch')\ndef f(game): pass", "mine.py:3: ValueError: phase is one of"),
        (
            HARDER + "sim.HouseRule('direct.to-hit', 'Ours.')",
            "mine.py:6: there is already a clause",
        ),
        ("@rule.to_hit\ndef f(g, u, s):\n    return 1 / 0", "mine.py:5: ZeroDivisionError"),
        ("@rule.to_hit\ndef f(g, u, s):\n    return 0.5", "mine.py:3: f returned 0.5"),
        (
            "@rule.to_hit\ndef f(g, u, s):\n    g.figure('sise')",
            "mine.py:5: ValueError: there is no",
        ),
        ("@rule.to_hit\ndef f(g, u, s):\n    g.remember(u, 'a', 1)", "must change nothing"),
        (
            "@rule.phase_end('rally')\ndef f(g):\n    g.units[0].men = 0",
            "mine.py:5: AttributeError: a rule",
        ),
        (
            "@rule.phase_end('rally')\ndef f(g):\n    g.harm('ours', 1)",
            "mine.py:5: TypeError: 'ours' is not",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_own_line(sangar, hooks, words):
    write(hooks)
    told = sangar("run duel.yaml --rules mine.py --agent blue=agents.py:Shooter", code=2)
    assert words in told
    assert "Traceback" not in told


def test_a_mistake_in_a_worker_is_the_rules_and_no_agents():
    write("@rule.to_hit\ndef f(g, u, s):\n    return 1 / 0")
    found = sim.run_batch("duel.yaml", 1, rules="mine.py", agents=SHOOTERS, jobs=1, out="out")
    assert found.failures[0].error.startswith("mine.py:5: ZeroDivisionError")
    assert [(row["reason"], row["at_fault"]) for row in rows("out")] == [("rule-error", "")]


def test_the_odds_of_a_volley_feel_a_modifier_damage_and_a_refusal(sangar):
    write(HARDER + "@rule.damage\ndef half(game, unit, attack):\n    return attack.strength / 2\n")
    asking = "odds --firer ravelin --target gabion --range 4 --rules mine.py"
    cannon = next(w for w in sangar(f"{asking} --json")["weapons"] if w["name"] == "AC/20")
    # Gunnery 4, medium range and glare need 8, which 15 of 36 throws reach.
    assert cannon["target_number"] == 8
    assert float(Fraction(cannon["expected_damage"])) == pytest.approx(10 * 15 / 36)
    assert "house.mine" in sangar(asking)
    write("rule.refusal(lambda game, unit, order: 'a truce')\n")
    assert "a truce [house.mine]" in sangar(asking)


def test_a_scenario_that_balance_writes_names_no_code(sangar):
    told = sangar("balance duel.yaml --rules mine.py --budget 20 -j 1 --out out --write tuned.yaml")
    assert "--seed 0 --rules mine.py" in told
    assert "mine.py" not in Path("tuned.yaml").read_text().split("format:")[1]
    sangar("validate tuned.yaml --rules mine.py")
