"""The manual's examples, run straight from its pages, and its tables, held against the code."""

import ast
import json
import re
import shlex
from pathlib import Path

import pytest

from sim import Battle, Pass, load_scenario
from sim.cli import main
from sim.formats import log_file
from sim.formats.case import PURPOSES, UnitState
from sim.formats.case_parts import Timing
from sim.model.events import Event, all_events

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ROLLERS = ("roll", "pick", "_check", "_avoids", "_breaks")
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def section(name, heading):
    return page(name).split(f"\n## {heading}\n")[1].split("\n## ")[0]


def rows(text):
    """The quoted words in each cell of each row of its tables."""
    lines = [line for line in text.splitlines() if line.startswith("| ")]
    return [[re.findall(r"`(.+?)`", cell) for cell in line.split("|")[1:]] for line in lines]


def sangar(line):
    quick = re.sub(
        r"--budget \d+", "--budget 60 --jobs 1", re.sub(r"-n \d+", "-n 2 --jobs 1", line)
    )
    program, *arguments = shlex.split(quick, comments=True)
    assert program == "sangar"
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert (stop.value.code or 0) == ("# exits with 1" in line), line


def follow(name):
    """Save each file, run each command and each script; return what the scripts define."""
    names = {}
    for language, text in FENCED.findall(page(name)):
        if language == "yaml" or re.match(r"# \S+\.py\n", text):
            Path(re.match(r"# (\S+)\n", text)[1]).write_text(text, "utf-8")
        elif language == "python":
            exec(text, names)
        elif language == "sh":
            for line in text.splitlines():
                sangar(line)
    return names


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_first_study_can_be_followed_in_an_empty_folder():
    follow("first-study")
    assert "Ridge" in Path("base/report.html").read_text("utf-8")
    assert "Ridge" in Path("search/why.html").read_text("utf-8")
    assert load_scenario("fair.yaml").name == "Ridge"
    assert "Ridge" in Path("odd.html").read_text("utf-8")


def test_a_designer_can_follow_the_page_on_house_rules(capsys):
    follow("house-rules")
    told = capsys.readouterr().out
    assert all(words in told for words in ("settled -1", "The change touched", "first part here"))


def test_the_page_on_meks_can_be_followed(capsys):
    follow("meks")
    assert "1 passed, 0 failed" in capsys.readouterr().out


def test_the_example_cases_go_as_the_page_says():
    follow("cases")
    assert "event: shell_landed" in Path("settled.yaml").read_text("utf-8")


def test_the_pages_recipes_give_the_engines_digest_and_dice(capsys):
    names = follow("logs")
    capsys.readouterr()
    sangar("sangar run outpost --seed 1 --set turns=3 --json")
    assert names["digest"] == json.loads(capsys.readouterr().out)["digest"]
    battle = Battle(load_scenario("benchmark"), 1)
    while not battle.turn:
        battle.act(Pass())
    dice = next(event.dice for event in battle.events if hasattr(event, "first"))
    assert list(dice["blue"]) == names["roll"]("1|1|initiative|blue||initiative|1")


def test_the_python_for_batches_runs():
    (script,) = [text for kind, text in FENCED.findall(page("batches")) if kind == "python"]
    names = {}
    exec(re.sub(r", \d+([,)])", r", 1\1", script), names)  # one seed of each
    assert (names["batch"].battles, names["batch"].errors) == (1, 0)


def test_the_python_for_learning_runs():
    pytest.importorskip("pettingzoo")
    assert follow("learning")["over"]


def test_the_commands_for_positions_run():
    follow("positions")
    assert Path("first.html").exists()


def test_the_commands_for_odds_run(capsys):
    follow("odds")
    assert capsys.readouterr().out.count("This relied on") == page("odds").count("\nsangar odds")


def test_the_table_of_events_is_the_codes():
    listed = {row[0][0]: row[1] for row in rows(section("logs", "Events")) if row[0]}
    assert listed == {
        kind.__struct_config__.tag: [
            field for field in kind.__struct_fields__ if field not in Event.__struct_fields__
        ]
        for kind in all_events()
    }


def test_the_limits_of_a_log_are_the_codes():
    listed = re.findall(r"\| ([\d,]+) \|", section("logs", "Files and limits"))
    limits = (log_file.MOST_BYTES, log_file.MOST_LINES, log_file.MOST_VALUES)
    assert listed == [f"{limit:,}" for limit in limits]


def purposes_rolled():
    """The text given as a purpose wherever a rule rolls."""
    for path in [*(ROOT / "sim" / "rules").rglob("*.py"), *(ROOT / "sim" / "house").glob("*.py")]:
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                called = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
                for argument in call.args if called in ROLLERS else ():
                    either = isinstance(argument, ast.IfExp)
                    for node in (argument.body, argument.orelse) if either else (argument,):
                        if isinstance(node, ast.Constant) and isinstance(node.value, str):
                            yield node.value


def test_the_dice_purposes_are_the_codes():
    listed = {word for row in rows(section("cases", "Dice")) for cell in row for word in cell}
    assert listed == set(PURPOSES) == set(purposes_rolled()) - {""}  # odds roll for none


def test_the_keys_of_a_case_are_all_described():
    keys = (*Timing.__struct_fields__, *UnitState.__struct_fields__)
    assert [key for key in keys if f"`{key}`" not in page("cases")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_resolve(path):
    prose = FENCED.sub("", path.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        file = path.parent / target if target else path
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text("utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in anchors, f"{target}#{anchor}"


def test_the_examples_of_real_units_run(capsys):
    follow("megamek")
    assert "proving-ground.yaml: no faults" in capsys.readouterr().out
