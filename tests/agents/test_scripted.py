"""The doctrine, a tenet at a time, each in a situation small enough to judge by eye."""

import re
from pathlib import Path
from random import Random

from sangar_agents.scripted import Scripted
from sim import Battle, Deploy, Dig, Fire, Move, Pass, Radio, distance, load_scenario
from sim.board.board import Board
from sim.model.events import Ordered, ShellLanded

TOM = "tom: {type: long-tom, off_board: {edge: west, boards: 2}, %s}"
EYES = "eyes: {type: british-squad, at: 0511}"
FAR_OFF = "far: {type: british-squad, at: 4001, hidden: true}"


def crowd(hexes):
    return ", ".join(f"men{at}: {{type: rifle-platoon, at: {at}}}" for at in hexes)


def test_a_certain_miss_is_fired_among_enemies_and_held_among_friends(ask):
    gun, area = TOM % "gunnery: 6", Board(40, 21, {}).within("2011", 2)
    assert len(area) == 19
    order = ask("targeting", f"{gun}, {EYES}", crowd(area))
    assert isinstance(order, Fire) and order.at in area
    assert ask("targeting", f"{gun}, {EYES}, {crowd(area[1:])}", crowd(area[:1])) == Pass()


def test_it_aims_ahead_of_a_tank_that_is_making_for_an_objective(ask):
    tank = "tank: {type: mastiff-tank, at: 3011, facing: NW}"
    order = ask("targeting", f"{TOM % 'gunnery: 0'}, {EYES}", tank, "victory: {hexes: [1511]}")
    assert 5 <= distance(order.at, "3011") <= 12
    assert distance(order.at, "1511") < 15


def test_it_prefers_a_hex_that_it_has_ranged_in(ask):
    red = "a: {type: sniper, at: 2005}, b: {type: sniper, at: 2016}"
    for at in ("2005", "2016"):
        gun = TOM % f"state: {{ranged_in: [{at}]}}"
        assert ask("targeting", f"{gun}, {EYES}", red).at == at


def test_cluster_goes_on_a_trench_and_he_on_a_tank(ask):
    blue = f"{TOM % 'ammo: {he: 9, cluster: 9}'}, {EYES}"
    squad, tank = "a: {type: british-squad, at: 2011}", "a: {type: mastiff-tank, at: 2011}"
    assert ask("targeting", blue, squad, terrain="trenches: [2011]").ammo == "cluster"
    assert ask("targeting", blue, tank).ammo == "he"


def test_flares_go_up_only_in_the_dark(ask):
    blue, goal = f"{TOM % 'ammo: {illumination: 9}'}, {EYES}", "victory: {hexes: [2011]}"
    dark = ask("targeting", blue, FAR_OFF, goal + "\nweather: {light: moonless}")
    assert dark == Fire("tom", "2011", ammo="illumination")
    assert ask("targeting", blue, FAR_OFF, goal) == Pass()


def test_a_guided_round_needs_a_tag_near_its_target(ask):
    gun, red = TOM % "ammo: {copperhead: 9}", "a: {type: sniper, at: 1511}"
    assert ask("targeting", f"{gun}, car: {{type: lurcher-car, at: 0811}}", red).at == "1511"
    assert ask("targeting", f"{gun}, {EYES}", red) == Pass()


def test_a_vibrabomb_is_sown_ahead_of_a_mek_and_set_to_its_weight(ask):
    gun = "gun: {type: arrow-iv, off_board: {edge: west, boards: 1}, ammo: {vibrabomb: 5}}"
    blue, goal = f"{gun}, {EYES}", "victory: {hexes: [1511]}"
    mek = "mek: {type: sixty-tonner, at: 3011, facing: NW}"
    types = "unit_types: {sixty-tonner: {like: reeve-mek, tons: 60}}"
    order = ask("targeting", blue, mek, f"{goal}\n{types}")
    assert (order.ammo, order.setting) == ("vibrabomb", 60)
    assert distance(order.at, "1511") < 15
    tank = "tank: {type: mastiff-tank, at: 3011, facing: NW}"
    assert ask("targeting", blue, tank, goal) == Pass()  # only a Mek sets one off


def test_a_battery_is_called_with_a_spotting_round_and_then_for_effect(ask):
    leader = "fo: {type: leader-8-0, at: 0511, battery: {calibre: 100}, %s}"
    red = "a: {type: british-squad, at: 1511}"
    sangar = "sangars: [1511]"
    assert ask("targeting", leader % "", red, terrain=sangar) == Radio("fo", "1511")
    spotted = leader % "state: {spotting_round: 1512}"
    assert ask("targeting", spotted, red, terrain=sangar) == Radio("fo", "1511", effect=True)


def test_a_spotter_stands_clear_of_a_post_only_while_it_has_a_gun_behind_it(ask):
    post, gun = "post: {type: british-squad, at: 2011}", TOM % "gunnery: 4"

    def ends_from_the_post(at, guns):
        eyes = f"eyes: {{type: british-squad, at: {at}}}"
        order = ask("move", f"{guns}{eyes}", post, terrain="sangars: [2011]")
        return distance(order.path[-1] if isinstance(order, Move) else at, "2011")

    assert ends_from_the_post("1611", f"{gun}, ") == 8
    assert ends_from_the_post("1011", f"{gun}, ") == 10
    assert ends_from_the_post("1011", "") < 10


def test_a_sangar_is_sited_on_the_objective_and_given_to_the_dearer_squad(ask):
    more = "zones: {home: {edge: west, depth: 9}}\nvictory: {hexes: [0707]}"
    blue = "cheap: {type: british-squad}, dear: {type: british-squad, points: 6}"
    assert ask("dig", blue, FAR_OFF, more, side="zone: home, sangars: {count: 1},") == Dig("0707")
    side = "zone: home, sangars: [0707],"
    assert ask("deploy", blue, FAR_OFF, more, side=side) == Deploy("dear", "0707", inside=True)


def test_a_squad_takes_a_sangar_unless_that_choice_is_switched_off(ask):
    situation = ("move", EYES, FAR_OFF, "victory: {hexes: [0711]}")
    assert ask(*situation, terrain="sangars: [0711]").inside
    bare = ask(*situation, terrain="sangars: [0711]", doctrine={"sangars": 0})
    assert bare.path[-1] == "0711" and not bare.inside


def test_a_squad_leaves_a_sangar_that_a_tank_is_about_to_overrun(ask):
    tank, sangar = "tank: {type: panzer-4e, at: %s}", "sangars: [0511]"
    assert ask("move", EYES, tank % "2011", terrain=sangar) == Pass("eyes")
    assert distance(ask("move", EYES, tank % "0711", terrain=sangar).path[-1], "0711") > 2


def test_a_squad_leaves_a_sangar_that_has_been_ranged_in(tmp_path):
    path = tmp_path / "ranged.yaml"
    path.write_text(
        "turns: 8\nfirst: blue\nmap: {size: 20x20, sangars: [1010]}\n"
        "rules: {ordnance.table.thumper.he: [1, 0]}\n"
        "sides:\n  blue: {units: {men: {type: british-elite-squad, at: 1010}}}\n"
        "  red: {pre_designated: [1010], units: {gun: {type: thumper, at: 0101}}}\n"
    )
    battle, agent, hits = Battle(load_scenario(path)), Scripted(Random(0)), 0
    while not any(type(e) is Ordered and type(e.order) is Move for e in battle.events):
        hits = sum(type(event) is ShellLanded for event in battle.events)
        decision, shell = battle.decision, Fire("gun", "1010")
        if decision.side == "blue":
            battle.act(agent.decide(battle.view(), decision))
        else:
            battle.act(shell if decision.kind == "fire" else Pass())
    assert hits >= 2


def test_a_squad_splits_to_man_an_abandoned_gun(ask):
    blue = f"{EYES}, gun: {{type: 6-pounder, at: 0611, crew: none}}"
    assert ask("move", blue, FAR_OFF, terrain="sangars: [0611]").split


def test_a_tank_overruns_a_gun_in_a_sangar(ask):
    blue, red = "tank: {type: panzer-4e, at: 0511, facing: S}", "gun: {type: 2-pounder, at: 0514}"
    assert ask("move", blue, red, terrain="sangars: [0514]").overrun == "0514"


def test_pioneers_place_their_charge(ask):
    blue = "men: {type: german-elite-squad, at: 0511, charges: 1}"
    red = "a: {type: british-squad, at: 0514}"
    assert ask("move", blue, red, terrain="sangars: [0514]").charge == "0514"


def test_it_goes_for_the_objective_that_it_can_reach_in_time(ask):
    goals = "victory: {hexes: [{at: 3511, points: 9}, {at: 0505, points: 1}]}"
    assert distance(ask("move", EYES, FAR_OFF, goals).path[-1], "3511") == 26
    assert ask("move", EYES, FAR_OFF, goals, turn=6).path[-1] == "0507"


def test_it_leaves_by_its_exit(ask):
    more = "zones: {out: {edge: west, depth: 1}}\nvictory: {exits: [{side: blue, zone: out}]}"
    assert ask("move", "men: {type: british-squad, at: 0208}", FAR_OFF, more).exit


def test_the_manual_lists_every_weight_with_its_default():
    manual = (Path(__file__).parents[2] / "docs" / "doctrine.md").read_text("utf-8")
    listed = re.findall(r"^\| `(\w+)` \| ([\d.]+) \|", manual, re.MULTILINE)
    assert {name: float(value) for name, value in listed} == Scripted.DOCTRINE
