"""Both pages, in headless Chromium."""

import csv
import json
import math
import re

import pytest

from sim.board.hexes import coords
from sim.model.events import ToHitRolled
from sim.report.narration import describe

NAME = "</script><b>x"
# What is on the map, read from the drawing and not from the script's own state.
DRAWN = """() => {
  const all = (selector) => [...document.querySelectorAll("#map " + selector)];
  const place = (one) => { const {e, f} = one.transform.baseVal.getItem(0).matrix; return [e, f]; };
  return {
    units: all("[data-unit]").map((one) =>
      [one.dataset.unit, one.dataset.known, place(one), !!one.querySelector(".wreck")]),
    marks: all("[data-mark]").map((one) => [one.dataset.mark, one.dataset.at]),
    held: all("[data-mark=objective]").map((one) => [one.dataset.at, one.getAttribute("class")]),
    shells: all("[data-shell]").map((one) => [one.dataset.shell, +one.dataset.lands]),
    score: [...document.querySelectorAll("#score b")].map((one) => +one.textContent),
  };
}"""
UNREADABLE = """() => {
  const width = (one) => one.getBoundingClientRect().width;
  const all = (selector) => [...document.querySelectorAll(selector)];
  return [
    document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
    [...document.querySelectorAll(".scrolls")].some((box) => box.scrollWidth > box.clientWidth)
      && "a table hides its last columns",
    all(".gauge, #curve").some((one) => width(one) < 220) && "a chart is squeezed",
    all(".plot span").some((one) => one.getBoundingClientRect().height < 12) && "tiny words",
  ].filter(Boolean);
}"""


def middle_of(at):
    column, row = coords(at)
    return 1.5 * column, math.sqrt(3) * (row + (column + 1) % 2 / 2)


def check_units(drawn, engine):
    known = {}
    for how in ("observed", "last_seen", "units"):
        known |= {name: (how, unit) for name, unit in getattr(engine, how).items() if unit.in_play}
    standing = {name: (how, point) for name, how, point, wrecked in drawn if not wrecked}
    assert {n: how for n, (how, _) in standing.items()} == {n: how for n, (how, _) in known.items()}
    for name, (_, unit) in known.items():
        assert not unit.at or math.dist(standing[name][1], middle_of(unit.at)) < 0.86, name


def check_ground(drawn, engine):
    expected = [
        *([kind, at] for at, kind in engine.works.items()),
        *(["mines", field.at] for field in engine.mines.values()),
        *(["flare", flare.at] for flare in engine.flares.values()),
        *(["smoke", at] for at, terrain in engine.terrain.items() if terrain.smoke),
        *(["fire", at] for at, terrain in engine.terrain.items() if terrain.fire),
    ]
    marks = [mark for mark in drawn["marks"] if mark[0] not in ("fall", "aim", "ruin", "objective")]
    assert sorted(marks) == sorted(expected)
    sides = {"side-0": "blue", "side-1": "red"}
    assert {at: sides[style] for at, style in drawn["held"] if style} == engine.held
    assert dict(drawn["shells"]) == {name: shell.lands for name, shell in engine.shells.items()}


def test_the_state_drawn_at_each_turn_is_the_engines_both_ways(visit, battle_page, fought):
    page, turns = visit(battle_page), list(fought.states)
    for side, key in ((None, "ArrowDown"), ("blue", "ArrowUp"), ("red", "ArrowDown")):
        for turn in turns if key == "ArrowDown" else reversed(turns):
            drawn, engine = page.evaluate(DRAWN), fought.states[turn][side]
            check_units(drawn["units"], engine)
            check_ground(drawn, engine)
            assert side or drawn["score"] == list(engine.points.values())
            if turn != (turns[-1] if key == "ArrowDown" else 0):
                page.keyboard.press(key)
        page.keyboard.press("v")


def test_clicking_an_event_shows_its_modifiers_dice_and_clause(visit, battle_page, fought):
    roll = next(event for event in fought.battle.events if isinstance(event, ToHitRolled))
    page = visit(battle_page)
    page.click(f"#ticks button:text-is('{roll.turn}')")
    page.locator("#story").get_by_text(describe(roll)).first.click()
    assert page.locator("#working .die").all_inner_texts() == [str(face) for face in roll.dice]
    assert page.locator("#working tr").all_text_contents() == [
        *(f"{term.reason}{term.value:+}{term.clause}" for term in roll.modifiers),
        f"needs{roll.number}",
    ]
    assert page.inner_text("#working p code") == roll.clause


def test_the_page_says_when_a_special_rule_is_in_force(visit, sangar, awkward, tmp_path):
    log, path = tmp_path / "log.jsonl", tmp_path / "page.html"
    mist = "special_rules: {mist: {rules: {direct.min-range.hexes: 3}, turns: 2}}"
    awkward.write_text(awkward.read_text() + mist)
    sangar("run", awkward, "--log", log)
    sangar("replay", log, "--html", path, "--turn", 1)
    page = visit(path)
    for in_force in (False, True, False):
        assert page.inner_text("#special").startswith('Special rule in force: "mist"') == in_force
        page.keyboard.press("ArrowDown")


def test_it_plays_pauses_steps_scrubs_and_zooms(visit, battle_page):
    page = visit(battle_page)

    def after(*keys):
        for key in keys:
            page.keyboard.press(key)
        return int(page.input_value("#scrub"))

    assert after("Home", "ArrowRight", "ArrowRight", "ArrowLeft") == 1
    after("Shift+ArrowRight", "Shift+ArrowRight")
    assert page.inner_text("#clock") == "Turn 1 of 10 · initiative"
    start = after("Space") + 2
    page.wait_for_selector(f"#story [data-line='{start}']:is(.now, :has(~ .now))")
    assert after("Space") >= start
    assert page.inner_text("#play") == "Play"
    page.fill("#scrub", page.get_attribute("#scrub", "max"))
    assert "points: blue" in page.inner_text("#story .now")
    far = page.locator("#map [data-mark=objective]").first.bounding_box()["width"]
    after("+", "+")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.locator("#map [data-mark=objective]").first.bounding_box()["width"] > far


def test_names_stay_text_and_a_hidden_enemy_stays_hidden(visit, sangar, awkward, tmp_path):
    log, path = tmp_path / "log.jsonl", tmp_path / "page.html"
    sangar("run", awkward, "--log", log)
    sangar("replay", log, "--html", path)
    page = visit(path)
    assert page.inner_text("h1") == "<i>Awkward</i> {{ 7 * 7 }}"
    assert {NAME, "__proto__", "lurker"} <= set(page.locator("#map .label").all_text_contents())
    assert NAME in page.inner_text("#story")
    page.click("#views button:has-text('blue')")
    for tab in ("Events", "Forces"):
        page.click(f"#tabs button:text-is('{tab}')")
        for key in ("Home", *["ArrowDown"] * 4):
            page.keyboard.press(key)
            assert "lurker" not in page.inner_html("main")
    assert NAME in page.inner_text("#forces")
    sangar("replay", log, "--html", path, "--side", "blue")
    assert "lurker" not in path.read_text(encoding="utf-8")
    assert visit(path).locator("#views button").all_inner_texts() == ["blue knows"]


@pytest.mark.parametrize("lines", [1, 40])
def test_a_log_cut_short_shows_with_a_warning(visit, sangar, fought, tmp_path, lines):
    log, path = tmp_path / "cut.jsonl", tmp_path / "page.html"
    log.write_text("".join(fought.log.read_text().splitlines(keepends=True)[:lines]))
    assert sangar("replay", log, "--html", path).code == 0
    page = visit(path)
    assert "cut off" in page.inner_text("#warning")
    assert page.locator("#map [data-unit]").count() == log.read_text().count('"unit_placed"')


@pytest.fixture
def study(visit, sangar, awkward, tmp_path):
    def run(command, *arguments):
        out = tmp_path / "out"
        ran = sangar(command, awkward, *arguments, "--jobs", 1, "--out", out, "--json")
        assert sangar("report", out).code == 0
        page = visit(out / "report.html")
        for width in (390, 700, 1400):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(UNREADABLE) == [], width
        return json.loads(ran.out), page

    return run


def test_a_batchs_report(study, tmp_path):
    batch, page = study("batch", "-n", 12, "--csv")
    rate = batch["win_rate"]["blue"]
    assert "{p:.1%} ({low:.1%} to {high:.1%})".format(**rate) in page.inner_text("#answer")
    with (tmp_path / "out" / "units.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    shots = sum(int(row["shots"]) for row in rows if row["unit"] == NAME)
    deaths = sum(row["fate"] == "destroyed" for row in rows)
    cells = page.locator(".units tr", has_text=NAME).locator("td").all_inner_texts()
    assert cells[1] == f"{shots / 12:.2f}"
    assert page.inner_text("[data-what=death] figcaption div").startswith(f"{deaths} in all")
    assert page.locator("[data-what=shell] svg path").count()
    assert list(batch["examples"]) == ["typical", "close", "lopsided"]
    assert all(one["command"] in page.inner_text(".study") for one in batch["examples"].values())


def test_a_comparisons_report(study):
    comparison, page = study("compare", "--variant", "turns=1", "-n", 4)
    assert page.inner_text(".verdict") == comparison["verdict"]
    assert page.locator(".study").count() == 2
    logs = re.findall(r"--log (\S+)", page.inner_text("main"))
    assert len(set(logs)) == len(logs) >= 2


def test_a_sweeps_curve_stands_to_scale(study):
    sweep, page = study("sweep", "--vary", "turns=1,2,5", "-n", 3)
    dots = page.locator("#curve circle").all()
    assert [float(dot.get_attribute("cx")) for dot in dots] == [0, 150, 600]
    scores = [1 - float(dot.get_attribute("cy")) / 250 for dot in dots]
    assert scores == pytest.approx([point["score"]["p"] for point in sweep["curve"]])


def test_a_tournaments_report(study):
    tournament, page = study("tournament", "hold", "random", "-n", 2)
    agents = page.locator("#answer table").first.locator("th").all_inner_texts()
    assert agents[1:] == [rating["agent"] for rating in tournament["ratings"]]


def test_a_report_has_the_terminals_verdicts_and_warnings(visit, sangar, awkward, tmp_path):
    vary = ("--vary", "sides.red.units.post.at=0904,0905", "--agent", "blue=hold")
    ran = sangar("sweep", awkward, *vary, "-n", 2, "--jobs", 1, "--out", tmp_path / "out")
    sangar("report", tmp_path / "out")
    text = visit(tmp_path / "out" / "report.html").inner_text("main")
    verdicts = [line for line in ran.out.splitlines() if line.endswith(".") and line[0] != " "]
    warnings = re.findall("^warning: (.*)", ran.err, re.MULTILINE)
    assert verdicts
    assert warnings
    assert [line for line in verdicts + warnings if line.replace("`", "") not in text] == []


def test_no_data_is_not_shown_as_a_rate(study, tmp_path):
    agent = tmp_path / "faulty.py"
    agent.write_text(
        "from sim import Agent\nclass Faulty(Agent):\n    def decide(self, *_):\n        1 / 0\n"
    )
    batch, page = study("batch", "-n", 2, "--agent", f"blue={agent}:Faulty")
    assert batch["errors"] == 2
    assert "no data" in page.inner_text("#answer")
    assert "0.0%" not in page.inner_text("main")
    assert page.locator(".gauge").count() == 0
