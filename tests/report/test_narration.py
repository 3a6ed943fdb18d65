import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from sim import distance, load_scenario
from sim.board.terrain import Terrain
from sim.model import events as ev
from sim.model.figures import Modifier
from sim.model.orders import Fire
from sim.report.narration import describe, narrate, passages
from sim.report.sentences import _SENTENCES
from sim.report.short_story import short_story

BOTH = ("blue", "red")
NEEDS = (Modifier(4, "indirect.to-hit", "gunnery"), Modifier(7, "indirect.to-hit", "indirect fire"))


def story(*events, side=None, phase="fire"):
    stamped = [replace(e, turn=1, phase=phase, seen_by=e.seen_by or BOTH) for e in events]
    return [line.strip() for line in narrate(stamped, side)][2:]


def test_every_kind_of_event_has_words(fought):
    assert set(_SENTENCES) == set(ev.all_events())
    assert all(describe(event).strip() for event in fought.battle.events)


def test_a_number_to_hit_comes_with_its_reasons():
    roll = ev.ToHitRolled("tom", "indirect.to-hit", "long-tom", 11, NEEDS, (3, 4), at="0507")
    assert describe(roll) == (
        "tom's long tom at 0507 needs 11 or more (gunnery 4, indirect fire +7); rolls 3+4=7: miss"
    )


def test_a_whole_move_is_one_line():
    steps = [ev.UnitMoved("a", "asl.movement", at) for at in ("0102", "0102", "0103")]
    placed = ev.UnitPlaced("a", "blue", "squad", "0101")
    assert story(placed, steps[0], ev.Sighted("red", "a"), *steps[1:])[1:] == [
        "a moves 0101 > 0102 > 0103"
    ]


def test_the_hits_of_one_attack_stand_together():
    hits = [
        ev.UnitHarmed("mek", "blast.units", "tom", 5, place, armour=left)
        for place, left in (("left-arm", 95), ("head", 90), ("left-arm", 85))
    ]
    assert story(*hits) == [
        "mek takes 15 damage from tom: left arm 10, head 5 (85 armour and structure left in all)"
    ]


def test_refusals_explanations_and_the_ending_are_told():
    points = {"blue": {"hexes": 2, "exits": 0, "destroyed": 3}, "red": {"hexes": 0}}
    assert story(
        ev.Refused("blue", Fire("tom", "0507"), "direct.min-range", "it is too near"),
        ev.Explained("blue", "tom", (("shell 0507", 2.5), ("wait", 0))),
        ev.BattleEnded("blue", "turn-limit", points, 9, "turn.end"),
    ) == [
        "blue is refused tom fire (at 0507): it is too near [direct.min-range]",
        "blue weighs for tom: shell 0507 (2.5); wait (0)",
        "",
        "The battle ends on turn 1: blue wins at the turn limit; "
        "points: blue 5 (hexes 2, destroyed 3), red 0.",
    ]


def test_a_fire_table_result_is_spelt_out_after_how_it_came_about():
    roll = ev.Rolled("fire-table", "asl.fire-table", (3, 3), 6, "cowers, -", "post")
    assert describe(roll).endswith("the firer cowers and loses firepower, no effect")


@pytest.mark.parametrize(
    ("purpose", "clause", "total", "outcome", "ending"),
    [
        ("to-hit", "asl.gun-to-hit", 12, "hit", "hits half the time, whatever the total)"),
        ("to-hit", "asl.gun-to-hit", 12, "miss", ": miss"),
        ("to-hit", "asl.gun-to-hit", 6, "hit", ": hit"),
        ("morale", "asl.morale", 6, "pinned", ": pinned, as it passed with nothing to spare"),
        ("pin", "asl.morale", 7, "pinned", ": pinned"),
    ],
)
def test_a_result_that_the_total_does_not_explain_has_its_reason(
    purpose, clause, total, outcome, ending
):
    roll = ev.Rolled(purpose, clause, (1, 1), total, outcome, "post", against=6)
    assert describe(roll).endswith(ending)


def test_a_shot_at_a_unit_destroyed_earlier_in_the_phase_says_so():
    shot = ev.ShotFired(unit="mek", manner="weapon", weapon="ppc", target="tank")
    lines = story(shot, ev.UnitDestroyed("tank", "tacops.damage", "mek", "0507"), shot)
    assert ["already destroyed" in line for line in lines] == [False, False, True]


def test_ranging_in_is_not_set_under_another_guns_shell():
    events = (
        ev.ShellLanded("bess@1", "red", "he", "0101"),
        ev.FireAdjusted("tom", "0507", "indirect.ranged-in", "eyes", ranged_in=True),
    )
    assert [passage.result for passage in passages(events)] == [False, False]


def test_a_side_is_not_told_of_an_unseen_gun():
    events = (
        ev.ShellFired("tom@1", "tom", "blue", "short", "long-tom", "he", 1, seen_by=("blue",)),
        ev.ShellLanded("tom@1", "blue", "he", "0507"),
        ev.UnitDestroyed("post", "blast.units", "tom", "0507"),
    )
    assert story(*events, side="red") == [
        "an enemy shell lands at 0507",
        "post is destroyed at 0507",
    ]
    assert story(*events)[-1] == "post is destroyed at 0507 by tom"


def test_names_put_no_control_code_in_a_terminal():
    name = "a\x1b[2J\n\u202eż"
    lines = story(ev.UnitMoved(name, "asl.movement", "0101"), ev.UnitExited(name, "turn.zones"))
    assert len(lines) == 2
    assert all(line.startswith(r"a\x1b[2J\n\u202eż ") for line in lines)


def test_passages_keep_the_order_of_the_battle(fought):
    for side in (None, *BOTH):
        ends = [passage.end for passage in passages(fought.battle.events, side)]
        assert ends == sorted(set(ends))
        assert ends[-1] == len(fought.battle.events)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (ev.Rolled("to-hit", "asl.gun-to-hit", (2, 3), 5, "hit", "pak", against=6), "6 or less"),
        (ev.Rolled("volley", "mace.volley", (8,), 8, "hit", "band", against=6), "needs 6 or more"),
        (ev.Rolled("access", "asl.radio", (3,), 3, "black chit", "sam"), "sam draws a black chit"),
        (ev.UnitReduced("post", "half", "sangar.deploy"), "post splits into two half-squads"),
        (ev.ShellScattered("cat@1", "machine.drift", "long", 7 / 3), "2.33 inches long"),
        (ev.ShellLanded("arrows@1", "red", "he", "0101"), "arrows' shell"),
        (ev.UnitDestroyed("spearmen", "mace.melee"), "spearmen are destroyed"),
        (ev.ShotFired("archers-2", "volley", "bows"), "archers-2 fire their bows"),
        (ev.UnitExited("atlas", "turn.zones"), "atlas leaves"),
        (ev.ToHitRolled("men", "", "rifles", 6, NEEDS, (3, 4)), "rifles need 6 or more"),
        (ev.ShellScattered("a@1", "", "N", 4, (1, 4)), "1 for the direction, and 4 for the dist"),
        (ev.Rolled("machine-hit", "", (9,), 9, "hit", "cat", at="0507"), "cat, aiming at 0507"),
        (ev.TurnBegan("red", {"blue": (6, 6), "red": (1, 1)}), "red loses the initiative, so acts"),
        (ev.BattleEnded("a", "wipe-out", {"a": {"exits": 9}}, 9, ""), "one side gone from the map"),
    ],
)
def test_plain_words(event, words):
    assert words in describe(event)


def test_every_roll_against_a_number_says_which_way_is_wanted(fought):
    rolls = [e for e in fought.battle.events if isinstance(e, ev.Rolled) and e.against is not None]
    assert len({roll.purpose for roll in rolls}) > 5
    for roll in rolls:
        assert re.search(r"or less|or more|under \d|low is|any result|chit", describe(roll))


def test_a_lost_limb_and_a_death_have_their_causes():
    assert story(
        ev.UnitHarmed("mek", "blast.units", "tom", 5, "left-torso", armour=90),
        ev.UnitHarmed("mek", "tacops.damage", "tom", 35, "left-arm", armour=55),
        ev.UnitHarmed("mek", "blast.units", "tom", 3, "centre-torso", armour=52),
        ev.UnitDestroyed("mek", "tacops.damage", "tom", "0507"),
    ) == [
        "mek takes 8 damage from tom: left torso 5, centre torso 3, and loses its left torso and "
        "left arm (52 armour and structure left in all)",
        "mek is destroyed at 0507 by tom: its centre torso is shot through",
    ]


def test_only_a_gun_that_was_being_repaired_is_ruined_by_it():
    lost = ev.UnitDestroyed("pak", "asl.gun-to-hit", "", "0507")
    repair = ev.Rolled("repair", "asl.gun-to-hit", (6,), 6, "ruined", "pak", against=1)
    assert story(lost) == ["pak is destroyed at 0507"]  # by a gun that its side did not see
    assert story(repair, lost)[-1].endswith("ruined in the attempt to repair it")


def test_a_word_of_one_game_is_explained_once_and_in_its_own_number():
    broken = ev.StatusChanged("jaegers", "asl.morale", ("broken",))
    mines = ev.ShellFired("tom@1", "tom", "blue", "short", "long-tom", "fascam", 1, "0507")
    first, second, third, fourth = story(broken, mines, broken, mines)
    assert first == f"{third} (a broken unit cannot fight, and flees until it rallies)"
    assert second == f"{fourth} (FASCAM lays a minefield)"
    assert third == "jaegers are now broken"


@pytest.mark.parametrize(
    ("name", "kind", "verb"),
    [
        ("dachs", "badger-sniper", "leaves"),
        ("guns-2", "long-tom", "leave"),
        ("panzers", "panzer-4e", "leave"),
    ],
)
def test_one_vehicle_with_a_name_in_s_is_singular(name, kind, verb):
    events = (ev.UnitPlaced(name, "red", kind, "0101"), ev.UnitExited(name, "turn.zones"))
    told = passages(events, None, load_scenario("outpost"))
    assert list(told)[-1].text == f"{name} {verb} the map"


def test_a_vibrabomb_names_the_mek_only_to_those_who_saw_it():
    events = (
        ev.UnitMoved("mek", "tacops.movement", "0505", seen_by=("blue",)),
        ev.MinesChanged("0507", "vibrabomb", 10, "ordnance.vibrabomb"),
    )
    ending = "heavy tread sets off the vibrabombs at 0507 (density now 10)"
    assert story(*events, phase="movement")[-1] == f"mek's {ending}"
    assert story(*events, phase="movement", side="red") == [f"a Mek's {ending}"]


def test_only_what_changes_in_a_hex_is_told():
    smoky = ev.TerrainChanged("1108", Terrain(road=True, smoke="heavy"), "ordnance.smoke")
    clear = replace(smoky, terrain=Terrain(road=True))
    assert story(smoky, clear) == ["heavy smoke covers 1108", "the smoke clears from 1108"]


def test_a_side_follows_an_enemy_in_and_out_of_sight():
    def step(at, seen_by=BOTH):
        return ev.UnitMoved("a", "asl.movement", at, seen_by=seen_by)

    seen, lost, unseen = ev.Sighted("red", "a"), ev.LostSight("red", "a"), ("blue",)
    events = [step("0101", unseen), seen, step("0102"), lost, step("0103", unseen)]
    events += [step("0104", unseen), seen, step("0105"), lost, step("0106", unseen), seen, lost]
    assert story(*events, side="red") == [
        "a is seen at 0101",
        "a moves 0101 > 0102",
        "a is lost to sight at 0102",
        "a is seen at 0104",
        "a moves 0104 > 0105",
        "a is lost to sight at 0105",
        "a is glimpsed at 0106",
    ]


@pytest.mark.parametrize("side", BOTH)
def test_every_move_that_a_side_hears_of_goes_from_hex_to_hex(fought, side):
    text = "\n".join(narrate(fought.battle.events, side))
    paths = re.findall(r"\d{4}(?: > \d{4})+", text)
    assert len(paths) > 20
    assert {distance(*step) for path in paths for step in pairwise(path.split(" > "))} == {1}


def test_a_side_hears_that_its_shell_fell_unseen_but_not_where():
    events = (
        ev.UnitPlaced("tom", "blue", "long-tom", "0101"),
        ev.ShellFired("tom@1", "tom", "blue", "short", "long-tom", "he", 1, "0507"),
        ev.ShellLanded("tom@1", "blue", "he", "0909", seen_by=("red",)),
    )
    assert story(*events, side="blue")[-1] == "tom's shell, aimed at 0507, falls unseen"


def test_the_story_says_what_was_needed_to_win(tmp_path):
    path = tmp_path / "dash.yaml"
    path.write_text(
        "turns: 5\nmap: {size: 8x8}\nzones: {out: {edge: east, depth: 1}}\n"
        "sides: {blue: {units: {a: {type: archers, at: 0101}}},\n"
        "  red: {units: {b: {type: archers, at: 0808}}}}\n"
        "victory: {exits: [{side: blue, zone: out}], needs: {side: blue, points: 22}}\n"
    )
    points = {"blue": {"exits": 21}, "red": {}}
    ended = ev.BattleEnded("red", "turn-limit", points, 9, "turn.end", turn=5, phase="end")
    for tell in (narrate, short_story):
        lines = list(tell([ended], None, load_scenario(str(path))))
        assert lines.count("  blue needs 22 points by the end of turn 5, or red wins") == 2
        assert "red wins at the turn limit, as blue needed 22 points and scored 21" in lines[-1]


def test_the_short_form_has_a_few_lines_a_turn_and_every_loss(fought):
    battle = fought.battle
    text = "\n".join(short_story(battle.events, None, battle.scenario))
    turns = re.findall(r"^Turn \d+\n((?:  .*\n)+)", text, re.MULTILINE)
    assert len(turns) == battle.events[-1].turn
    assert all(turn.count("\n") <= 3 for turn in turns)
    losses = [e for e in battle.events if isinstance(e, ev.UnitDestroyed) and e.turn]
    assert losses
    assert all(re.search(rf"loses .*({e.unit}|\d more)", turns[e.turn - 1]) for e in losses)
