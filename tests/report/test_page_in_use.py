"""The replay page as people use it: by mouse, by touch, by keyboard alone, and on a large map."""

import re
from itertools import groupby

import pytest

from sim.formats.chances import Chances, TurningPoint
from sim.formats.log_file import read_log
from sim.formats.results import Interval
from sim.model import events as ev
from sim.report.narration import passages
from sim.report.replay_page import replay_page

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
LARGE = """
turns: 2
map: {size: 45x45, sangars: [2323]}
zones: {out: {edge: east, depth: 1}}
sides:
  blue: {agent: random, units: {walker: {type: german-squad, at: 0202}}}
  red:
    agent: hold
    units:
      post: {type: british-squad, at: 2323}
      picket: {type: british-squad, at: 2323, inside: false}
      lurker: {type: british-squad, at: 4444, hidden: true}
victory: {exits: [{side: blue, zone: out}], needs: {side: blue, points: 22}}
"""
# Keeps what is written on the canvas inside its frame, from the last time that it was painted.
WATCH_THE_CANVAS = """() => {
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const at = this.getTransform().transformPoint({ x, y }), { width, height } = this.canvas;
    if (at.x > 0 && at.y > 0 && at.x < width && at.y < height) written.push(text);
    fillText.call(this, text, x, y);
  };
}"""


@pytest.fixture
def large(sangar, tmp_path):
    (tmp_path / "large.yaml").write_text(LARGE)
    sangar("run", tmp_path / "large.yaml", "--log", tmp_path / "log.jsonl")
    sangar("replay", tmp_path / "log.jsonl", "--html", tmp_path / "page.html")
    return tmp_path / "page.html"


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    page.evaluate("new Promise(requestAnimationFrame)")


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def counter(page, name):
    return middle(page, f"#map [data-unit='{name}'] .face")


def on_screen(page, selector):
    box, screen = page.locator(selector).bounding_box(), page.viewport_size
    across, down = box["x"] + box["width"], box["y"] + box["height"]
    return min(box["x"], box["y"]) >= 0 and across <= screen["width"] and down <= screen["height"]


def test_the_page_says_how_to_win_and_who_plays(visit, large):
    page = visit(large)
    assert re.search(r"blue \(random\).*red \(hold\)", page.inner_text("#score"), re.DOTALL)
    assert page.locator("#map [data-exit=blue]").count() == 1
    for key in ("Home", "End"):
        press(page, key)
        assert "blue needs 22 points" in page.inner_text("#victory")
        assert 'from the zone "out"' in page.inner_text("#victory")
    assert "blue needed 22 points and scored 0" in page.inner_text("#story .now")


def test_the_read_out_follows_the_moment_and_the_view(visit, large):
    page = visit(large)
    page.mouse.move(*counter(page, "lurker"))
    assert re.match("4444.*lurker", page.inner_text(".pointed"), re.DOTALL)
    press(page, "v")
    assert page.inner_text(".pointed") == "4444: open ground, level 0"
    press(page, "v")
    assert "lurker" in page.inner_text(".pointed")
    press(page, "Home")
    assert "lurker" not in page.inner_text(".pointed")


def test_it_is_plain_who_is_inside_a_sangar(visit, large):
    page = visit(large)
    walls = {n: page.locator(f"#map [data-unit={n}] .parapet").count() for n in ("post", "picket")}
    assert walls == {"post": 2, "picket": 0}
    page.mouse.move(*middle(page, "#map [data-mark=sangar]"))
    assert re.search("post .* inside the sangar", page.inner_text(".pointed"))
    assert re.search("picket .* outside the sangar", page.inner_text(".pointed"))


def test_a_label_is_nearest_to_its_own_counter_or_is_joined_to_it(visit, battle_page):
    page = visit(battle_page, "#line=400")
    labels, astray = page.evaluate("""() => {
      const box = (one) => one.getBoundingClientRect();
      const gap = (a, b) => Math.hypot(Math.max(0, a.left - b.right, b.left - a.right),
        Math.max(0, a.top - b.bottom, b.top - a.bottom));
      const faces = [...document.querySelectorAll("#map .counter .face")];
      const groups = [...document.querySelectorAll("#map .name:has(.label):not(:has(.pointer))")];
      return [groups.length, groups.filter((group) => {
        const away = (face) => gap(box(face), box(group));
        const nearest = faces.toSorted((a, b) => away(a) - away(b))[0];
        const names = [...group.querySelectorAll(".label")].map((one) => one.textContent);
        return !names.includes(nearest.closest(".counter").dataset.unit);
      }).map((group) => group.textContent)];
    }""")
    assert labels > 8
    assert astray == []


def test_following_a_unit_shows_its_path_its_state_and_only_its_events(visit, battle_page, fought):
    steps = [e for e in fought.battle.events if isinstance(e, ev.UnitPlaced | ev.UnitMoved)]
    path = [at for at, _ in groupby(e.at for e in steps if e.unit == "mek")]
    page = visit(battle_page)
    page.click("#tabs button:text-is('Forces')")
    page.click("#forces [data-unit=mek]")
    press(page, "End")
    assert len(path) > 3
    assert page.get_attribute("[data-trail]", "data-trail").split() == path
    assert path[-1] in page.inner_text("#unit")
    lines = page.locator("#story [data-line]").all_inner_texts()
    assert len(lines) > 3
    assert all(re.search(r"\bmek\b", line) for line in lines)
    press(page, "ArrowLeft")
    assert "mek" in page.inner_text("#working b >> nth=0")
    press(page, "Escape")
    assert page.is_hidden("#unit")


def test_a_landing_leads_to_its_firing_and_back(visit, battle_page, fought):
    events = fought.battle.events
    fired = next(e for e in events if isinstance(e, ev.ShellFired) and e.lands > e.turn)
    lines = [passage.events[-1] for passage in passages(events)]
    landing = next(
        n for n, e in enumerate(lines) if type(e) is ev.ShellLanded and e.shell == fired.shell
    )
    page = visit(battle_page, f"#line={landing + 1}")
    page.click("#story .now button")
    assert page.inner_text("#story .now").startswith(f"{fired.unit} fires")
    assert page.inner_text("#clock").startswith(f"Turn {fired.turn} ")
    press(page, "f")
    assert page.input_value("#scrub") == str(landing)


def test_the_working_is_always_that_of_the_line_chosen(visit, battle_page, fought):
    shown = visit(battle_page).evaluate("""() => view.story.map((line) => {
      showWorking(line);
      return [...document.querySelectorAll("#working .die")].map((die) => +die.textContent);
    })""")
    for passage, faces in zip(passages(fought.battle.events), shown, strict=True):
        rolls = [e for e in passage.events if getattr(e, "purpose", "") != "access"]
        dice = [getattr(e, "dice", ()) for e in rolls]
        throws = dice[0].values() if dice and isinstance(dice[0], dict) else dice
        assert faces == [face for throw in throws for face in throw], passage.text


def test_on_a_phone_a_tap_reads_a_hex_and_a_pinch_zooms(visit, large):
    page = visit(large, **PHONE)
    page.touchscreen.tap(*counter(page, "walker"))
    assert re.match("0202.*walker", page.inner_text(".pointed"), re.DOTALL)
    assert "walker" in page.inner_text("#unit")

    def spread():
        return counter(page, "lurker")[0] - counter(page, "walker")[0]

    before, (x, y), screen = spread(), middle(page, "#map"), page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 30), ("touchMove", 45), ("touchMove", 90), ("touchEnd", 0)):
        fingers = [{"x": x + way * reach, "y": y, "id": way + 1} for way in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        press(page)
    assert spread() / before == pytest.approx(3, rel=0.1)
    assert page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize(("width", "height"), [(390, 700), (700, 900), (844, 390)])
def test_a_small_screen_holds_the_map_the_event_and_the_controls(visit, battle_page, width, height):
    page = visit(battle_page, **PHONE | {"viewport": {"width": width, "height": height}})
    page.tap("#ticks button:text-is('2')")
    page.tap("[data-step=phase][value='1']:visible, [data-step=event][value='1'] >> nth=-1")
    assert page.inner_text("#clock").startswith("Turn 2 ")
    assert all(on_screen(page, one) for one in ("#map", "#story .now", "#play", "#ticks"))
    assert page.locator("#map").bounding_box()["height"] > 200
    boxes = [tick.bounding_box() for tick in page.locator("#ticks button").all()]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 40
    page.tap("#tabs button:text-is('Forces')")
    assert on_screen(page, "#caption")
    assert page.locator("#caption").bounding_box()["width"] > 200


def test_on_a_phone_no_counter_of_a_large_map_starts_under_a_button(visit, large):
    page = visit(large, **PHONE)
    buttons = page.locator(".zoom").bounding_box()
    counters = [one.bounding_box() for one in page.locator("#map [data-unit]").all()]
    assert min(box["y"] for box in counters) > buttons["y"] + buttons["height"]


def test_the_keyboard_alone_pans_reads_a_hex_and_follows_a_unit(visit, large):
    page = visit(large)
    while not page.evaluate("document.activeElement.matches('#map > svg')"):
        press(page, "Tab")
    column, row = map(int, re.match(r"(\d\d)(\d\d)", page.inner_text(".pointed")).groups())
    across, down = ("ArrowRight", "ArrowLeft")[column > 23], ("ArrowDown", "ArrowUp")[row > 23]
    press(page, *[across] * abs(23 - column), *[down] * abs(23 - row), "Enter", "Enter", "ArrowUp")
    assert page.inner_text(".pointed").startswith("2322")
    assert page.inner_text("#unit b") == "post"
    before = counter(page, "post")
    press(page, "Shift+ArrowRight")
    assert counter(page, "post") == pytest.approx((before[0] - 80, before[1]), abs=1)
    press(page, "Escape", "ArrowDown")
    assert page.inner_text("#clock").startswith("Turn 1 ")


def test_space_plays_from_the_speed_menu_and_presses_a_button_reached_by_tab(visit, battle_page):
    page = visit(battle_page)
    page.focus("#pace")
    press(page, "ArrowUp", "Space")
    assert (page.input_value("#pace"), page.inner_text("#play")) == ("900", "Pause")
    press(page, "Space")
    page.click("#views button >> nth=1")
    press(page, "Space")
    assert page.inner_text("#play") == "Pause"
    press(page, "Space")
    page.focus("#views button >> nth=2")
    press(page, "Space")
    assert page.inner_text("#views [aria-pressed=true]") == "red knows"
    assert page.inner_text("#play") == "Play"


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desk", "phone"])
def test_a_large_map_has_coordinates_however_it_is_zoomed(visit, large, device):
    page = visit(large, **device)
    page.evaluate(WATCH_THE_CANVAS)
    press(page, "0")
    assert page.evaluate("written").count("40") == 2
    press(page, *"++++")
    page.evaluate("written.length = 0")
    press(page, "+")
    assert page.evaluate("written").count("24") == 2


def test_the_address_keeps_the_moment(visit, battle_page):
    def moment():
        texts = [
            page.inner_text(one) for one in ("#working", "#unit", "#views [aria-pressed=true]")
        ]
        return texts, page.input_value("#scrub")

    page = visit(battle_page)
    press(page, "v", "ArrowDown", "ArrowDown", "u", "ArrowRight", "+", "+")
    before, place = moment(), middle(page, "#map [data-mark=objective]")
    page.reload()
    assert moment() == before
    assert middle(page, "#map [data-mark=objective]") == pytest.approx(place, abs=4)
    page = visit(battle_page, "#line=nonsense&view=green&unit=nobody&map=1,2")
    assert page.inner_text("#clock") == "Set-up"


def test_the_chances_are_drawn_for_the_whole_truth_alone(visit, large):
    line = [Interval(0.5, 0.4, 0.6), Interval(0.2, 0.1, 0.3), Interval(0, 0, 0)]
    turning = [TurningPoint(1, Interval(-0.3, -0.5, -0.1), ("<b>lurker</b> waits",))]
    chances = Chances(side="blue", chances=line, turning_points=turning, battles=9, agents={})
    large.write_text(replay_page(read_log(large.with_name("log.jsonl")), turn=1, chances=chances))
    page = visit(large)
    assert re.search(r"turn 1: 20% \(10% to 30%\).*<b>lurker", page.inner_text("#chances"))
    assert page.locator("#chances .turning").count() == 1
    press(page, "v")
    assert page.inner_html("#chances") == ""
