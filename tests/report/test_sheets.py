"""Record sheets in the story and on the page."""

from pathlib import Path

import pytest

import sim
from sim.engine import fog
from sim.formats.log_file import Log, header_for
from sim.formats.megamek import find_unit
from sim.lab.fight import fight
from sim.model import events as ev
from sim.report import sheet_words
from sim.report.fold import fold
from sim.report.narration import describe, narrate
from sim.report.replay_page import replay_page
from sim.report.sheet_marks import Inside, Outside, boxes, fresh, marked

SCENARIO = sim.load_scenario(Path(__file__).with_name("lances.yaml"))
SECRETS = (ev.CriticalHit, ev.WarriorHit, ev.AmmoChanged, ev.JamChanged)


@pytest.fixture(scope="module", params=range(4))
def battle(request):
    return fight(SCENARIO, request.param)


def hit(location, points, armour, structure, clause="meks.weapons", unit="anvil"):
    return ev.UnitHarmed(unit, clause, "mule", points, location, (), 0, 99, armour, structure)


def story(*events, side=None):
    placed = [ev.UnitPlaced("anvil", "blue", "ravelin"), ev.UnitPlaced("mule", "red", "gabion")]
    for event in (*placed, *events):
        event.turn, event.phase = 1, "fire"
        event.seen_by = ("blue",) if isinstance(event, SECRETS) else ("blue", "red")
    return [line.strip() for line in narrate([*placed, *events], side, SCENARIO, victory=False)][4:]


def test_a_story_says_where_each_hit_struck_and_what_is_left():
    assert story(hit("left-arm", 5, 24, 15), hit("head", 10, 0, 2), hit("left-arm", 2, 22, 15)) == [
        "anvil takes 17 damage from mule: left arm 7 (22 armour left), "
        "head 10 (no armour, 2 structure left)"
    ]
    assert story(hit("left-arm", 5, 21, 14, unit="mule"))[0].startswith(
        "mule takes 5 damage to the front left leg"
    )


def test_it_says_what_broke_and_tells_of_a_lost_location_once():
    events = (
        hit("left-torso", 20, 0, 0),
        ev.CriticalHit("anvil", "meks.critical", "left-torso", "LRM 10", 1, 2),
        hit("left-torso-rear", 10, 0, 0, sheet_words.LOST),
        hit("left-arm", 44, 0, 0, sheet_words.LOST),
        ev.CriticalHit("anvil", "meks.critical", "left-leg", "upper-leg", 2),
    )
    assert story(*events) == [
        "anvil takes 20 damage to the left torso from mule, and loses its left torso",
        "anvil takes a critical hit on the LRM 10 in its left torso (slot 1)",
        "anvil loses its left arm",
        "anvil takes a critical hit on the upper leg actuator in its left leg (slot 2)",
    ]
    assert not any("critical" in line for line in story(*events, side="red"))


def test_shots_are_not_counted_until_a_bin_is_empty():
    bin_ = find_unit("ravelin").sheet.in_slot("left-torso 4")
    fired = [ev.AmmoChanged("anvil", "tacops.ammunition", ((bin_, left),)) for left in (1, 0)]
    assert story(*fired) == ["anvil uses the last of the LRM 10 ammunition in its left torso"]


def test_every_event_of_a_battle_has_plain_words(battle):
    lines = [*narrate(battle.events, scenario=SCENARIO), *map(describe, battle.events)]
    assert [line for line in lines if "{" in line or "None" in line or "against " in line] == []
    assert all(map(describe, battle.events))


def as_the_engine_has_it(unit, secrets):
    body = unit.body
    flooded = frozenset(place for place in body.lost if body.structure[place])
    outside = Outside(dict(body.armour), dict(body.structure), unit.speed, body.heat, flooded)
    inside = Inside(
        shots=dict(enumerate(body.shots)),
        slots=frozenset((place.split()[0], int(place.split()[1])) for place in body.slots_hit),
        broken=body.broken,
        jammed=body.jammed,
        wounds=body.wounds,
        awake=body.out_since is None,
    )
    return boxes(body.sheet, outside, inside if secrets else None)


@pytest.mark.parametrize("side", [None, "blue", "red"])
def test_a_folded_sheet_is_the_engines_as_that_side_knows_it(battle, side):
    game, sheets = battle._game, fold(SCENARIO, battle.events, side).sheets
    units = [u for u in (fog.known_to(game, side) if side else game).units.values() if u.in_play]
    for unit in units:
        for box, expected in as_the_engine_has_it(unit, side in (None, unit.side)).items():
            folded = sheets[f"{box} {unit.id}"]
            if box == "facts":  # the engine keeps a vehicle's critical hits in another form
                folded = tuple(line for line in folded if not line.text.startswith("Critical"))
            assert folded == expected, (unit.id, box)
    assert side or units


def test_jams_floods_and_a_vehicles_critical_hits_are_pencilled_in():
    sheet = find_unit("redan").sheet
    marks, gun = fresh(sheet, None), sheet.having("autocannon")[0]
    for event in (
        ev.JamChanged("tank", "", "AC/10", gun, jammed=True),
        ev.CriticalHit("tank", "", "turret", "turret-jam"),
        ev.CriticalHit("tank", "", "front", "stabiliser"),
        ev.JamChanged("tank", "", "turret"),
    ):
        marks = marked(marks, event)
    shown = boxes(sheet, marks.outside, marks.inside)
    assert [line.text for line in shown["facts"]][1:] == ["Critical hits: front stabiliser"]
    assert "AC/10, turret: jammed" in [line.text for line in shown["weapons"]]


def log_of(events):
    return Log(header_for(SCENARIO, 0), list(events), [], None)


def test_a_sides_page_is_the_same_without_all_that_happened_inside_the_enemy(battle):
    blue = SCENARIO.sides["blue"].units
    bare = [e for e in battle.events if not (isinstance(e, SECRETS) and e.unit in blue)]
    assert len(bare) < len(battle.events)
    assert replay_page(log_of(bare), "red") == replay_page(log_of(battle.events), "red")
    assert replay_page(log_of(bare), "blue") != replay_page(log_of(battle.events), "blue")


def test_the_page_shows_a_sheet_as_it_stands(visit, tmp_path):
    path = tmp_path / "page.html"
    path.write_text(replay_page(log_of(fight(SCENARIO, 0).events), turn=0), encoding="utf-8")
    own, enemy = (visit(path, f"#view={side}&unit=anvil&turn=0") for side in ("blue", "red"))
    for page in (own, enemy):
        page.click("#tabs [value=sheet]")
        assert "2/28" in page.locator("#sheet section", has_text="right torso").inner_text()
    assert own.locator("#sheet s").all_inner_texts() == ["Lower arm actuator"]
    assert "LRM 10 ammunition, left torso: 1 of 12" in own.inner_text("#sheet")
    assert enemy.locator("#sheet s").count() == 0
    assert " of 12" not in enemy.inner_text("#sheet")
