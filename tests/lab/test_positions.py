"""Playing on from a log, and asking where a battle turned."""

import json
import shlex
from pathlib import Path

import pytest

from sim import Battle, Fire, Move, Pass, load_position, load_scenario
from sim.cli import main
from sim.formats.log_file import read_log, write_log
from sim.model.events import ToHitRolled

# The men are on the objective from turn 2 if they walk, and nobody can stop them.
WALK = """\
format: 1
name: Walk
turns: 3
first: blue
map: {size: 40x4}
victory: {hexes: [{at: 0302}], needs: {side: blue, points: 1}, destroyed: 0}
sides:
  blue:
    agent: hold
    units:
      gun: {type: sniper, at: 0101, ammo: {he: 5}}
      men: {type: rifle-platoon, at: 0202}
  red: {agent: hold, units: {target: {type: rifle-platoon, at: 3003}}}
"""


@pytest.fixture
def sangar(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def call(line, code=0):
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(line))
        out, err = capsys.readouterr()
        assert (stop.value.code or 0) == code, err
        return json.loads(out) if "--json" in line else out + err

    return call


@pytest.fixture
def walk(sangar):
    """Blue fires a shell on turn 1, and takes the objective on turn 2."""
    Path("walk.yaml").write_text(WALK)
    battle = Battle(load_scenario("walk.yaml"), 0)
    orders = {
        (1, "targeting", "gun"): Fire("gun", "3801"),
        (2, "move", "men"): Move("men", ("0302",)),
    }
    while decision := battle.decision:
        battle.act(orders.get((battle.turn, decision.kind, decision.unit), Pass()))
    write_log(Path("walk.jsonl"), battle.scenario, 0, battle.events)
    return battle


def until(path, turn):
    return [event for event in read_log(path).events if event.turn <= turn]


def test_a_battle_played_on_keeps_the_past_gets_new_dice_and_stands_alone(sangar):
    first = sangar("run ambush --set turns=4 --log a.jsonl --json")
    second = sangar("run --from a.jsonl --turn 2 --log b.jsonl --json")
    assert until("a.jsonl", 2) == until("b.jsonl", 2)
    assert first["digest"] != second["digest"]  # though both have the seed 0
    Path("a.jsonl").unlink()
    assert sangar("replay b.jsonl --json")["replays"]
    for turn in (0, 1, 3):  # before its own beginning, and after
        sangar(f"run --from b.jsonl --turn {turn} --seed 5 --agent red=hold --log c.jsonl")
        assert until("b.jsonl", turn) == until("c.jsonl", turn)
        assert sangar("replay c.jsonl --json")["replays"]
        later = [e for e in read_log("c.jsonl").events if e.turn > turn and hasattr(e, "order")]
        assert {order.side for order in later} <= {"blue"}


def test_a_shell_in_the_air_gets_new_dice_and_the_position_is_secret(walk):
    position, rolls = load_position("walk.jsonl", 1), set()
    for seed in range(12):
        battle = Battle(position, seed)
        assert battle.turn == 2
        assert battle.view().scenario.position is None
        while battle.decision:
            battle.act(Pass())
        rolls |= {event.dice for event in battle.events if isinstance(event, ToHitRolled)}
    assert len(rolls) > 5


def test_a_batch_plays_on_and_its_examples_can_be_run(sangar, walk):
    before = sangar("batch --from walk.jsonl --turn 1 -n 3 -j 1 --json")
    after = sangar("batch --from walk.jsonl --turn 2 -n 3 -j 1 --keep-logs all --out r --json")
    assert (before["wins"]["blue"], after["wins"]["blue"]) == (0, 3)
    example = after["examples"]["typical"]
    assert sangar(example["command"].removeprefix("sangar ") + " --json")["winner"] == "blue"
    assert sangar(f"replay {next(Path('r/logs').iterdir())} --json")["replays"]


def test_why_finds_the_turn_that_won_it(sangar, walk):
    found = sangar("why walk.jsonl -n 20 -j 1 --html walk.html --json")
    assert [chance["p"] for chance in found["chances"]] == [0, 0, 1, 1]
    assert found["chances"][0]["high"] == pytest.approx(0.161, abs=0.001)  # Wilson, 0 of 20
    (point,) = found["turning_points"]
    assert (point["turn"], point["clear"]) == (2, True)
    assert "takes 0302" in " ".join(point["happened"])
    assert "takes 0302" in Path("walk.html").read_text()
    assert "Turn 2: from 0% to 100%" in sangar("why walk.jsonl -n 20 -j 1")


def test_a_cut_log_is_played_on_from_its_whole_turns_or_resumed(sangar):
    whole = sangar("run ambush --set turns=4 --log a.jsonl --json")
    lines = Path("a.jsonl").read_text().splitlines(keepends=True)
    third = next(n for n, line in enumerate(lines) if n and json.loads(line)["turn"] == 3)
    Path("cut.jsonl").write_text("".join(lines[: third + 1]))
    sangar("run --from cut.jsonl --turn 2")
    assert "from 0 to 2" in sangar("run --from cut.jsonl --turn 3", 2)
    assert sangar("run --from cut.jsonl --json")["digest"] == whole["digest"]
    assert Path("cut.jsonl").read_text() == "".join(lines)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("run", "name a scenario"),
        ("run ambush --turn 1", "add --from LOG"),
        ("run ambush --from walk.jsonl --turn 1", "its own scenario"),
        ("batch --from walk.jsonl --turn 1 --set turns=9", "its own scenario"),
        ("batch --from walk.jsonl", "add --turn"),
        ("run --from walk.jsonl", "this battle is over"),
        ("run --from walk.jsonl --turn 3", "ended on turn 3; choose a --turn from 0 to 2"),
        ("run --from walk.jsonl --turn 1 --agent green=hold", "green"),
        ("run --from walk.jsonl --turn 1 --log walk.jsonl", "would replace"),
        ("run --from walk.yaml --turn 1", "not the first line of a Sangar log"),
    ],
)
def test_mistakes_are_explained(sangar, walk, line, said):
    assert said in sangar(line, 2)


def test_a_log_never_loads_code(sangar, walk):
    Path("bot.py").write_text("open('loaded', 'w').close()")
    text = Path("walk.jsonl").read_text()
    Path("walk.jsonl").write_text(text.replace('"agent":"hold"', '"agent":"bot.py:Bot"', 1))
    assert "never loads code" in sangar("run --from walk.jsonl --turn 1", 2)
    assert "scripted plays on for blue" in sangar("batch --from walk.jsonl --turn 2 -n 1 -j 1")
    assert not Path("loaded").exists()
