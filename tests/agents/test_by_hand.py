"""A person's orders as he would type them, his questions, his undo, and his saved game."""

import json
import shlex
from pathlib import Path

import pytest

from sim.cli import main

SKIRMISH = """\
format: 1
name: Skirmish
turns: 3
first: blue
map: {size: 16x8, terrain: {0503: {woods: light}, 0306-0308: {level: 3}}}
victory: {hexes: [{at: 0804, points: 5}]}
sides:
  blue:
    units:
      squad: {type: german-squad, at: 0403}
      mek: {type: reeve-mek, at: 0107, facing: N}
  red:
    units:
      post: {type: british-squad, at: 0803}
      lurker: {type: british-squad, at: 1608, hidden: true}
"""
START = "run skirmish.yaml --agent blue=human --log game.jsonl"
HOLD = f"{START} --agent red=hold"
DULL = ("defensive-fire", "point-blank", "tag", "rout", "advance")


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("skirmish.yaml").write_text(SKIRMISH)

    def call(line, *answers):
        """The input ends, which quits, after the answers. One may be a function to call."""
        left = list(answers)

        def typed(prompt):
            print(prompt)
            while left and callable(left[0]):
                left.pop(0)()
            if not left:
                raise EOFError
            return left.pop(0)

        monkeypatch.setattr("builtins.input", typed)
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(line))
        out, err = capsys.readouterr()
        assert not stop.value.code, err
        return out

    return call


def logged(kind, name="game.jsonl"):
    events = map(json.loads, Path(name).read_text().splitlines()[1:])
    return [event for event in events if event["event"] == kind]


def orders():
    return [event["order"] for event in logged("ordered") if event["side"] == "blue"]


@pytest.mark.parametrize(
    "typed",
    [
        "0503 0603", "0403 > 0503 > 0603", "0503, 0603", "0503,0603", "0503-0603", "5,3 6,3",
        "move 503 603", "squad move to 0503 then 0603", "NE se",
    ],
)  # fmt: skip
def test_a_path_is_taken_however_it_is_typed(play, typed):
    play(HOLD, typed)
    assert orders() == [{"order": "move", "unit": "squad", "path": ["0503", "0603"]}]


def test_an_order_is_typed_with_its_unit_and_its_details(play):
    play(HOLD, "mek go 0105 face se", "pass", "shoot at POST", "mek fire post with large-laser")
    assert orders() == [
        {"order": "move", "unit": "mek", "path": ["0106", "0105"], "facing": "SE"},
        {"order": "fire", "unit": "squad", "target": "post"},
        {"order": "fire", "unit": "mek", "target": "post", "weapon": "large-laser"},
    ]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("0503 0703", "0703 is not next to 0503 [map.geometry]"),
        ("0503 0603 0704 0804 0904", "the move costs 6, and squad has 4"),  # woods cost 2
        ("1603", "squad cannot reach 1603 this turn"),
        ("fire post", "no answer to a move decision"),
        ("move 0503 insde", "did you mean inside?"),
        ("look lurker", "neither a hex nor a unit that you know of"),
        ("undo", "no earlier decision"),
        ("undo 3", "Type undo alone"),
        ("back 0303", "'back' is not understood here"),
        ("save", "saved every time"),
    ],
)
def test_a_refusal_is_explained_and_costs_nothing(play, typed, said):
    assert said in play(HOLD, typed)
    assert orders() == []


def test_a_move_shows_its_cost_its_cover_and_who_would_see(play):
    out = play(HOLD, "odds 0503", "odds 0402", "mek", "odds 0108")
    assert "0503 (light woods): costs 2 of 4; cover +1; seen by post" in out
    assert "0402 (open ground): costs 1 of 4; no cover; seen by post" in out
    assert "costs 4 of 6; no cover; seen by no known enemy" in out  # three hexsides and a hex


def test_small_arms_show_the_chance_of_an_effect(play):
    """4 firepower has a result up to 7, and the woods add 1: 15 falls, less a cowering double 3."""
    out = play(HOLD, "pass", "pass", "post")
    assert f"{14 / 36:.0%} for an effect" in out
    assert "100% to hit" not in out


def test_he_can_look_at_a_unit_a_line_of_sight_and_the_victory_conditions(play):
    out = play(HOLD, "look mek", "look post", "sight post", "los 0107 to 0607", "victory")
    assert "mek: blue's reeve mek, at 0107, facing N" in out
    assert "Movement: 4, or 6 running" in out
    assert "post: red's british squad, at 0803" in out
    assert "0403 to 0803, 4 hexes" in out
    assert "0107 to 0607, 5 hexes: blocked\n  0307: " in out
    assert "It is turn 1 of 3" in out
    assert "5 points for holding 0804" in out


def test_he_is_told_of_his_own_reinforcements_alone(play):
    late = "--set sides.blue.units.mek.arrives=2 --set sides.red.units.post.arrives=3"
    out = play(f"{HOLD} {late}")
    assert "still to come: mek (reeve mek, turn 2)" in out
    assert "post" not in out


def test_a_mek_backs_up_in_the_menus_own_words(play):
    sheet = "--set sides.blue.units.mek.type=talbot"
    play(f"{HOLD} {sheet}", "mek back to 0108")
    assert orders() == [{"order": "move", "unit": "mek", "path": ["0108"], "backward": ["0108"]}]


def test_a_hint_is_what_auto_would_do(play):
    play(HOLD, "auto", "auto")
    handed_over = orders()
    assert "Your deputy would:" in play(HOLD, "hint", "1", "hint", "1")
    assert {str(order) for order in orders() if order["order"] != "pass"} == {
        str(order) for order in handed_over if order["order"] != "pass"
    }
    assert handed_over


def test_a_unit_or_the_dull_decisions_can_be_left_to_the_deputy(play):
    out = play(HOLD, "auto mek dull", *["pass"] * 9)
    assert "The battle ends" in out
    assert "mek (reeve mek, " not in out
    assert "may advance" not in out
    given = [e for e in logged("ordered") if e["side"] == "blue" and e["decision"] not in DULL]
    assert {event["order"]["unit"] for event in given} == {"mek"}
    assert "mek (reeve mek, " in play(HOLD, "auto mek", "manual", "pass")


def test_an_undo_before_any_roll_leaves_no_trace(play):
    play(HOLD, "0402")
    direct = Path("game.jsonl").read_text()
    play(HOLD, "0404", "undo", "0402")
    assert Path("game.jsonl").read_text() == direct


def test_an_undo_past_a_roll_is_marked_for_good_even_after_a_resume(play):
    play(HOLD, "auto mek dull", "pass", "fire post")
    assert logged("rolled")
    play("run --from game.jsonl", "undo", "undo", "auto battle")
    (note,) = logged("undone")
    assert (note["turn"], note["reached"], note["rolls"] > 0) == (1, 2, True)
    assert "replays" in play("replay game.jsonl")
    assert "takes back" in play("replay game.jsonl --side blue")


def test_an_undo_past_a_discovery_is_marked(play):
    hill = "--set sides.red.units.lurker.hidden=false --set sides.red.units.post.at=0607"
    play(f"{HOLD} {hill} --set sides.blue.units.squad.at=0208", "mek 0106 0105 0104 0203", "undo")
    (note,) = logged("undone")
    assert note["discoveries"] > 0
    assert "rolls" not in note


def test_a_whole_battle_typed_by_hand_is_the_same_however_often_it_is_quit(play):
    keys = ["0503", "mek 0106 0105", *["1", "pass", "auto", "1", "1"] * 12]
    whole = play(START, *keys)
    assert "The battle ends" in whole
    uninterrupted = Path("game.jsonl").read_text()
    prompts = whole.split("blue> \n")[:-1]
    out, typed = play(START), 0
    while "The battle ends" not in out:
        assert "`sangar run --from game.jsonl` resumes it" in out
        # A number that opens a longer list answers nothing, so it goes with the next key.
        after = range(typed + 1, len(prompts))
        upto = next((n for n in after if "Or type" in prompts[n]), len(prompts))
        out, typed = play("run --from game.jsonl", *keys[typed:upto]), upto
    assert Path("game.jsonl").read_text() == uninterrupted
    assert "replays" in play("replay game.jsonl")


def test_the_game_is_on_disk_at_every_prompt_with_no_log_asked_for(play):
    def crash():
        Path("copy.jsonl").write_text(Path("logs/game-1.jsonl").read_text())

    play("run skirmish.yaml --agent blue=human --agent red=hold", "pass", crash)
    assert "paused in turn 1" in play("replay copy.jsonl")
    out = play("run --from copy.jsonl")
    assert "mek (reeve mek, at 0107) may move" in out
    assert "squad (" not in out.split("Turn 1")[-1]
