"""The commands, used as a person would."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sim.cli import main

CASE = """\
name: A Sniper shell falls on a platoon
clauses: [direct.to-hit]
sides:
  blue: {units: {gun: {type: sniper, at: 0110}}}
  red: {units: {men: {type: rifle-platoon, at: 1010}}}
orders:
  - {order: fire, unit: gun, at: 1010}
"""


@pytest.fixture
def sangar(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, code=0):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert (stop.value.code or 0) == code, out + err
        return json.loads(out) if "--json" in arguments else out + err

    return call


def test_run_reports_the_battle(sangar):
    result = sangar("run", "benchmark", "--seed", 3, "--set", "turns=2", "--json")
    assert result.keys() >= {"winner", "turns", "orders", "digest"}
    assert result["turns"] == 2
    assert "Turn 2" in sangar("run", "benchmark", "--seed", 3, "--set", "turns=2")


def test_the_digest_is_of_what_happened_not_of_the_spelling(sangar):
    sangar("new", "one")
    respelt = Path("one.yaml").read_text().replace("blue:", "BLUE:") + "\n# a remark\n"
    Path("two.yaml").write_text(respelt, "utf-16")
    assert sangar("run", "one.yaml", "--json") == sangar("run", "two.yaml", "--json")


def test_nothing_is_written_over_unasked(sangar):
    sangar("new", "mine.yaml")
    before = Path("mine.yaml").read_text()
    assert "already exists" in sangar("new", "mine.yaml", code=2)
    assert "not a log" in sangar("run", "mine.yaml", "--log", "mine.yaml", code=2)
    assert Path("mine.yaml").read_text() == before


def test_a_mistyped_key_is_refused_in_a_file_and_in_a_setting(sangar):
    Path("typo.yaml").write_text(CASE.replace("0110", "0110, gunery: 3"))
    assert "typo.yaml:4:" in (text := sangar("validate", "typo.yaml", code=2))
    assert "did you mean gunnery" in text
    setting = "sides.blue.units.blue-gun.gunery=3"
    assert "did you mean gunnery" in sangar("run", "benchmark", "--set", setting, code=2)


def test_bad_agents_are_named(sangar):
    assert "did you mean scripted" in sangar("run", "benchmark", "--agent", "red=scriptd", code=2)
    assert "SIDE=NAME" in sangar("run", "benchmark", "--agent", "random", code=2)
    Path("broken.py").write_text("import sim\n\nraise KeyError('x')\n")
    assert "broken.py:3" in sangar("run", "benchmark", "--agent", "red=broken.py:A", code=2)


def test_an_agent_that_raises_or_is_always_refused_is_an_error(sangar):
    Path("agents.py").write_text(
        "import sim\n"
        "class Raises:\n    def decide(self, view, decision): return 1 / 0\n"
        "class Stubborn:\n    def decide(self, view, decision): return sim.Move('nobody')\n"
    )
    raised = sangar("run", "benchmark", "--agent", "red=agents.py:Raises", code=1)
    assert "red's agent raised ZeroDivisionError" in raised
    refused = sangar("run", "benchmark", "--agent", "red=agents.py:Stubborn", code=1)
    assert "3 orders in a row refused" in refused


def test_a_failed_check_shows_the_clause_the_expectation_and_the_rolls(sangar):
    wrong = "dice: {to-hit: [4+5]}\nexpect: [{event: to_hit_rolled, number: 7}]\n"
    Path("case.yaml").write_text(CASE + wrong)
    text = sangar("check", "case.yaml", code=1)
    for part in ("direct.to-hit", "number: 7", "number: 8", "4+5", "0 passed, 1 failed"):
        assert part in text
    assert sangar("check", "case.yaml", "--set", "rules.direct.to-hit.modifier=3", "--json")[
        "passed"
    ]


@pytest.mark.parametrize(
    ("rest", "complaint"),
    [
        ("", "no die is given for to-hit"),
        ("dice: {to-hit: [9, 9]}", "left over"),
        ("dice: {to-hit: [13]}", "cannot be rolled"),
        ("dice: {to-hit: [9]}\nnever: [{event: unit_destroyed}]", "it happened"),
        ("dice: {to-hit: [9]}\nstate: {men: {men: 28}}", "it has 0"),
        ("dice: {to-hit: [9]}\ncounts: [{event: shell_landed, count: 2}]", "there were 1"),
        ("  - {order: move, unit: men, path: [1212]}\ndice: {to-hit: [9]}", "map.geometry"),
    ],
)
def test_a_case_fails_when_it_should(sangar, rest, complaint):
    Path("case.yaml").write_text(CASE + rest)
    assert complaint in sangar("check", "case.yaml", code=1)


def test_a_case_must_reach_its_clauses(sangar):
    Path("case.yaml").write_text(CASE.replace("direct.to-hit", "flak.column") + "dice: {to-hit: 9}")
    assert "to reach flak.column" in sangar("check", "case.yaml", code=1)


def test_an_argument_is_played_saved_replayed_and_counted(sangar):
    Path("case.yaml").write_text(CASE)
    text = sangar("run", "case.yaml", "--seed", 2, "--save-case", "done.yaml", "--log", "a.jsonl")
    assert "This relied on" in text
    assert sangar("check", "done.yaml", "--json")["passed"] == 1
    sangar("replay", "a.jsonl")
    fates = sangar("batch", "case.yaml", "-n", 600, "--json")["outcomes"]["men"]
    # An 8 or more (15/36) destroys it, as does a miss by one hex (21/36 x 1/6): 51%.
    assert fates["destroyed"] / 600 == pytest.approx(15 / 36 + 21 / 216, abs=0.06)


def test_rules_are_found_by_id_and_by_book(sangar):
    assert "sangar.cover" in {clause["id"] for clause in sangar("rules", "F8", "--json")}
    assert "direct.min-range.hexes = 6" in sangar("rules", "direct.min-range")
    assert "did you mean" in sangar("rules", "direct.minrange", code=2)


def test_sight_names_what_blocks(sangar):
    Path("wood.yaml").write_text(
        "extends: benchmark\nmap: {terrain: {0101-0109: {level: 0, woods: null}, 0105: {level: 3}}}"
    )
    answer = sangar("sight", "wood.yaml", "101", "0109", "--json")
    assert answer["blocked"]
    assert [obstacle["hex"] for obstacle in answer["obstacles"]] == ["0105"]
    assert "off the map" in sangar("sight", "wood.yaml", "0101", "9999", code=2)


def test_list_shows_everything(sangar):
    lists = sangar("list", "--json")
    assert "outpost" in lists["scenarios"]
    assert {"hold", "random", "scripted", "planner", "human"} <= lists["agents"].keys()
    assert "trebuchet" in lists["units"]
    assert "long-tom" in lists["weapons"]
    assert lists["parameters"]["indirect.to-hit.modifier"] == 7


def test_an_unwritable_place_ends_cleanly(sangar):
    Path("file").write_text("")
    refusal = sangar("run", "benchmark", "--log", "file/a.jsonl", code=2)
    assert "cannot be written: file is a file, not a folder" in refusal


def test_a_closed_pipe_ends_cleanly():
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-m", "sim.cli", "list", "parameters"]
    done = subprocess.run(command, stdout=write, stderr=subprocess.PIPE, check=False)
    os.close(write)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("line", ["run benchmark --set turns=1", "odds --weapon sniper --range 30"])
def test_a_quick_command_loads_no_slow_library_and_collects_its_garbage(line):
    script = (
        "import atexit, gc, sys, sim.cli\n"
        "slow = {'jinja2', 'numpy', 'pyarrow', 'rich', 'structlog'}\n"
        "atexit.register(lambda: print(slow & set(sys.modules), gc.isenabled()))\n"
        "sim.cli.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, *line.split()], capture_output=True, text=True, check=True
    )
    assert done.stdout.endswith("set() True\n")


@pytest.mark.parametrize(("line", "code"), [("check wrong.yaml", 1), ("validate none.yaml", 2)])
def test_a_closed_pipe_does_not_turn_a_failure_into_a_success(tmp_path, line, code):
    (tmp_path / "wrong.yaml").write_text(
        f"{CASE}dice: {{to-hit: 12}}\nnever: {{event: shell_fired}}"
    )
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-m", "sim.cli", *line.split()]
    done = subprocess.run(command, stdout=write, stderr=write, cwd=tmp_path, check=False)
    os.close(write)
    assert done.returncode == code


def test_no_standard_output_at_all_is_no_crash(sangar, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert sangar("list", "agents") == ""
    sys.stdout.close()


def test_a_command_that_is_offered_can_be_pasted(sangar):
    assert "`sangar run 'my ridge.yaml'`" in sangar("new", "my ridge")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_output_to_a_full_disk_ends_with_one_line():
    command = [sys.executable, "-m", "sim.cli", "--version"]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, env=buffered, check=False
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


def test_validating_a_board_warns_of_what_is_not_modelled(sangar):
    Path("a.board").write_text('size 1 1\nhex 0101 0 "geyser:1" ""')
    assert "not modelled: geyser" in sangar("validate", "a.board")
