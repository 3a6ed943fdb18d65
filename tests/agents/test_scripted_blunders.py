"""Blunders that a wargamer would correct, each beside the play that differs only in being sound."""

from random import Random

import pytest

from sangar_agents.scripted import Scripted
from sim import Advance, Fire, Lay, Move, Pass, Radio, Tag, distance
from sim.model.events import Ordered

FAR_OFF = "far: {type: british-squad, at: 4001, hidden: true}"
SANGAR = "sangars: [0514]"
OBSERVER = "fo: {type: leader-8-0, at: 0511, battery: {calibre: 100}, %s}"


def orders(battle, turns, red=lambda view: Pass(), doctrine=None, kind=Scripted):
    """Blue's, by turn, with one agent throughout."""
    agent, given = kind(Random(0), doctrine), []
    while (decision := battle.decision) and battle.turn <= turns:
        view = battle.view()
        order = agent.decide(view, decision) if decision.side == "blue" else red(view)
        given += [(battle.turn, order)] * (decision.side == "blue" and type(order) is not Pass)
        battle.act(order)
    assert any(type(event) is Ordered for event in battle.events)
    return given


def test_a_barrage_is_not_called_down_beside_its_own_men(ask):
    observer, red = OBSERVER % "state: {spotting_round: 1512}", "a: {type: british-squad, at: 1511}"
    men = "men: {type: british-squad, at: %s}"
    assert ask("targeting", f"{observer}, {men % '0911'}", red) == Radio("fo", "1511", effect=True)
    assert ask("targeting", f"{observer}, {men % '1411'}", red) == Pass()


def test_a_stone_is_not_thrown_into_a_melee(ask):
    blue = "sow: {type: trebuchet, at: 0511}, men: {type: spearmen, at: %s}"
    red = "guard: {type: men-at-arms, at: 1711}"
    assert ask("fire", blue % "0611", red).at == "1711"
    assert ask("fire", blue % "1711", red) == Pass()


def test_men_stop_short_of_their_own_falling_shell(ask):
    blue = (
        "gun: {type: long-tom, off_board: {edge: west, boards: 2}, ammo: {he: 1}},"
        "men: {type: rifle-section, at: 1007}"
    )
    goal, side = "victory: {hexes: [1010]}", "pre_designated: [1010],"

    def end(shells):
        order = ask("move", blue, FAR_OFF, f"{goal}\nshells: [{shells}]", side=side)
        return order.path[-1] if isinstance(order, Move) else "1007"

    assert end("") == "1010"
    assert distance(end("{gun: gun, at: 1010, lands: 1}"), "1010") > 2  # a Long Tom reaches 2


def test_a_second_unit_keeps_out_of_a_hex_that_has_just_been_shelled(situation):
    blue = (
        "first: {type: mastiff-tank, at: 1011}, second: {type: mastiff-tank, at: 0811, arrives: 2}"
    )
    gun = "gun: {type: thumper, at: 2411, state: {ranged_in: [1011]}}"
    battle = situation(blue, gun, "victory: {hexes: [1011]}")

    def shell(view):
        return Fire("gun", "1011") if view.decision.kind == "fire" else Pass()

    moves = [order for _, order in orders(battle, 3, shell) if type(order) is Move and order.path]
    assert battle.view("blue").impacts
    assert "1011" not in [move.path[-1] for move in moves if move.unit == "second"]


def test_a_gun_that_is_laid_keeps_to_its_own_target(situation):
    blue = "gun: {type: long-tom, at: 0511, hidden: true}"
    red = "near: {type: mastiff-tank, at: 1808}, far: {type: mastiff-tank, at: 2114}"
    given = orders(situation(blue, red), 4)
    assert [order for _, order in given if type(order) is Lay] == [Lay("gun", "far")]
    turn, shot = next((turn, order) for turn, order in given if type(order) is Fire)
    assert shot.at == "2114" and turn >= 3


def test_a_gun_by_the_road_stops_waiting_when_the_enemy_leaves_it(situation):
    def shots(at):
        blue, red = (
            "gun: {type: long-tom, at: 0512, hidden: true}",
            f"a: {{type: sniper, at: {at}}}",
        )
        battle = situation(blue, red, terrain="terrain: {0111-4011: {road: true}}")
        return [order for _, order in orders(battle, 4) if type(order) is Fire]

    assert not shots("1611")
    assert shots("1604")[0].at == "1604"


def test_an_observer_who_sees_nothing_climbs_to_where_he_does(situation):
    hill = "terrain: {0601-0621: {level: 1}, 0701-0721: {level: 2}}"
    blue, red = OBSERVER % "", "a: {type: british-squad, at: 1811}"
    battle = situation(blue, red, "victory: {hexes: [1811]}", terrain=hill)
    assert not battle.view("blue").enemies
    assert Radio("fo", "1811") in [order for _, order in orders(battle, 2)]


def test_an_observer_finds_another_mark_when_friends_are_at_the_best(ask):
    red = ", ".join(f"m{at}: {{type: british-squad, at: {at}, points: 9}}" for at in (1503, 1519))
    men = ", ".join(f"f{at}: {{type: british-squad, at: {at}}}" for at in (1403, 1419))
    order = ask("targeting", f"{OBSERVER % ''}, {men}", f"{red}, a: {{type: archers, at: 1511}}")
    assert order == Radio("fo", "1511")


def test_no_shell_is_spent_on_ranging_that_cannot_hit(ask):
    gun = "tom: {type: long-tom, off_board: {edge: west, boards: 2}, gunnery: %d}"
    eyes, goal = "eyes: {type: sniper, at: 0101, ammo: {}}", "victory: {hexes: [3511]}"
    assert ask("targeting", f"{gun % 4}, {eyes}", FAR_OFF, goal).at == "3511"  # 4 + 7 is 11
    assert ask("targeting", f"{gun % 6}, {eyes}", FAR_OFF, goal) == Pass()  # 13 on two dice


def test_a_gun_does_not_risk_a_jam_on_a_hopeless_shot(ask):
    gun, trench = "gun: {type: 2-pounder, at: 0511, facing: SE}", "trenches: [2511]"
    assert ask("fire", gun, "a: {type: british-squad, at: 2511}", terrain=trench) == Pass()
    assert ask("fire", gun, "a: {type: m13-40, at: 1511}").target == "a"


def test_a_sangar_is_not_dug_on_the_objective_that_the_enemy_will_reach_first(ask):
    more = "zones: {home: {edge: east, depth: 2}, all: 0101-4021}\nvictory: {hexes: [1011, 3011]}"
    side = "zone: home, sangars: {count: 1, zone: all},"
    assert (
        ask("dig", "men: {type: british-squad}", "a: {type: archers, at: 0101}", more, side=side).at
        == "3011"
    )


def test_a_tank_is_not_deployed_where_it_cannot_get_out(ask):
    pit = "terrain: {0201-0218: {level: 3}, 0119: {level: 3}, 0219: {level: 3}}"
    more = "zones: {home: {edge: west, depth: 1}}\nvictory: {hexes: [1005]}"
    order = ask("deploy", "a: {type: mastiff-tank}", FAR_OFF, more, side="zone: home,", terrain=pit)
    assert order.at in ("0120", "0121")


def test_a_gun_comes_within_a_board_of_the_fight_whatever_its_stand_off(situation):
    blue = "gun: {type: badger-sniper, at: 0111, facing: SE}, eyes: {type: british-squad, at: 1511}"
    battle = situation(blue, "a: {type: british-squad, at: 2411}", "victory: {hexes: [2411]}")
    orders(battle, 4, doctrine={"stand_off": 22})
    assert 7 <= distance(battle.view("blue").unit("gun").at, "2411") <= 17  # direct fire's limits


def test_a_subclass_that_keeps_its_guns_far_off_is_obeyed(situation):
    class Shy(Scripted):
        DOCTRINE = {**Scripted.DOCTRINE, "stand_off": 22}

    blue = "gun: {type: badger-sniper, at: 0211, facing: SE}, eyes: {type: british-squad, at: 1511}"
    battle = situation(blue, "a: {type: british-squad, at: 2411}", "victory: {hexes: [2411]}")
    orders(battle, 3, kind=Shy)
    assert distance(battle.view("blue").unit("gun").at, "2411") >= 20


@pytest.mark.parametrize("tank", ["panzer-4e", "reeve-mek"])
@pytest.mark.parametrize(("ammo", "lands"), [("he", 1), ("he", 2), ("copperhead", 1)])
def test_a_hex_that_its_own_shell_is_meant_for_is_not_overrun(ask, tank, ammo, lands):
    blue = (
        f"tank: {{type: {tank}, at: 0512, facing: S}},"
        "gun: {type: thumper, off_board: {edge: west, boards: 2}, ammo: {he: 1, copperhead: 1}}"
    )

    def overrun(at):
        shells = f"shells: [{{gun: gun, at: {at}, ammo: {ammo}, lands: {lands}}}]"
        order = ask("move", blue, "a: {type: 2-pounder, at: 0514}", shells, terrain=SANGAR)
        return getattr(order, "overrun", None)

    assert (overrun("3001"), overrun("0514")) == ("0514", None)


def test_a_tank_does_not_overrun_under_its_own_barrage(situation):
    def moves(observer):
        blue = f"{observer} tank: {{type: m13-40, at: 1509, facing: S}}"
        battle = situation(blue, "a: {type: 2-pounder, at: 1512}", terrain="sangars: [1512]")
        if observer:
            battle.act(Radio("fo", "1512", effect=True))
        return [order.overrun for _, order in orders(battle, 1) if type(order) is Move]

    assert "1512" in moves("")
    assert "1512" not in moves(OBSERVER % "state: {spotting_round: 1512}" + ",")


def test_tag_does_not_bring_a_round_down_on_its_own_men(ask):
    blue = (
        "gun: {type: arrow-iv, off_board: {edge: west, boards: 2}},"
        "eyes: {type: stoat-mek, at: 1011}, men: {type: british-squad, at: %s}"
    )
    red, shells = (
        "a: {type: british-squad, at: 1311}",
        "shells: [{gun: gun, at: 1311, ammo: homing}]",
    )
    assert ask("tag", blue % "1211", red, shells) == Tag("eyes", "a")
    assert ask("tag", blue % "1311", red, shells) == Pass()


def test_a_mek_does_not_walk_onto_an_objective_under_its_own_sure_shell(ask):
    blue = (
        "mek: {type: talbot, at: 0511, facing: S},"
        "gun: {type: long-tom, off_board: {edge: west, boards: 2}, ammo: {he: 1}}"
    )

    def path(at):
        more = f"victory: {{hexes: [0514]}}\nshells: [{{gun: gun, at: {at}}}]"
        order = ask("move", blue, FAR_OFF, more, side="pre_designated: [0514],", terrain=SANGAR)
        return getattr(order, "path", ())

    assert "0514" in path("3001") and "0514" not in path("0514")


def test_an_anti_tank_gun_picks_the_tank_that_one_hit_can_kill(ask):
    blue = "gun: {type: 6-pounder, at: 0511, facing: SE}"
    worn_down = [f"m{row}: {{type: aurochs-tank, at: 10{row}}}" for row in range(10, 15)]
    red = ", ".join([*worn_down, "panzer: {type: panzer-4e, at: 1114, facing: S}"])
    assert ask("fire", blue, red, doctrine={"targets": 1}).target == "panzer"


def test_the_last_squad_on_an_objective_does_not_leave_it_open_for_a_melee(ask):
    blue, weak = "men: {type: british-squad, at: 0511}", "a: {type: leader-8-0, at: 0611}"
    other, ours = (
        "b: {type: german-squad, at: 0508}",
        "victory: {hexes: [{at: 0511, held_by: blue}]}",
    )
    assert ask("advance", blue, f"{weak}, {FAR_OFF}", ours) == Advance("men", "0611")
    assert not isinstance(ask("advance", blue, f"{weak}, {other}", ours), Advance)
