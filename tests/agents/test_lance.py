"""Record sheets in the hands of each agent."""

from random import Random

import pytest
from support import lances
from support.generated import load

import sim
from sangar_agents.planner import Planner
from sangar_agents.random_orders import RandomOrders
from sangar_agents.scripted import Scripted
from sim.model import events as ev
from sim.report.hand import choices, sheet_orders, typed
from sim.rules.meks.body import body_of

PASSIVE = {"type": "ravelin", "at": "0806", "facing": "S"}


def duel(blue, red=PASSIVE, terrain=None, size="16x24", more=None, turns=12):
    sides = {"blue": {"units": {"mek": blue}}, "red": {"units": {"foe": red, **(more or {})}}}
    ground = {"size": size, "terrain": terrain or {}}
    written = {"turns": turns, "first": "red", "map": ground, "sides": sides}
    return sim.Battle(load(written | {"victory": {"share": True}}), 1)


def until(battle, kind):
    """Everybody passes, up to blue's first decision of this kind."""
    while (battle.decision.side, battle.decision.kind) != ("blue", kind):
        battle.act(sim.Pass())
    return battle.view()


def choice(battle, kind):
    view = until(battle, kind)
    order = Scripted(Random(0)).decide(view, battle.decision)
    assert view.refusal(order) is None
    return order


def fight(battle, blue, red=None):
    """Red passes, unless it has a player."""
    while decision := battle.decision:
        agent = blue if decision.side == "blue" else red
        battle.act(agent.decide(battle.view(), decision) if agent else sim.Pass())
    return [event.order for event in battle.events if isinstance(event, ev.Ordered)]


def heat_of(battle, volley):
    items = battle.view().unit("mek").type.sheet.items
    return sum(items[aim.weapon].weapon.heat * aim.rounds for aim in volley.shots)


def test_a_cold_mek_fires_more_than_a_hot_one_which_keeps_below_shutdown():
    made = {}
    for heat in (0, 12):
        battle = duel({"type": "ravelin", "at": "0810", "facing": "N", "state": {"heat": heat}})
        made[heat] = heat_of(battle, choice(battle, "fire"))
    assert made[0] > made[12] > 0
    assert 12 + made[12] - 17 < 14  # it sheds 17


def test_it_fires_at_the_enemy_who_is_nearly_done_for():
    wreck = PASSIVE | {"at": "1007", "state": {"armour": {"centre-torso": 0}}}
    wreck["state"]["structure"] = {"centre-torso": 3}
    battle = duel({"type": "talbot", "at": "0812", "facing": "N"}, more={"wreck": wreck})
    assert {aim.target for aim in choice(battle, "fire").shots} == {"wreck"}


def test_it_twists_toward_an_enemy_on_its_flank():
    battle = duel({"type": "talbot", "at": "0406", "facing": "N"})
    assert choice(battle, "fire").twist == 1


def test_it_kicks():
    battle = duel({"type": "ravelin", "at": "0807", "facing": "N"})
    assert choice(battle, "physical") == sim.Strike("mek", "foe", "kick")


def test_it_stands_up():
    battle = duel({"type": "talbot", "at": "0816", "state": {"status": ["prone"]}, "piloting": 2})
    battle.act(choice(battle, "move"))
    assert "prone" not in battle.view("blue").unit("mek").status


def test_it_does_not_leave_its_back_to_the_enemy():
    battle = duel({"type": "ravelin", "at": "0810", "facing": "S"})
    battle.act(choice(battle, "move"))
    mek = battle.view("blue").unit("mek")
    off = (sim.bearing(mek.at, "0806") - 60 * mek.facing) % 360
    assert min(off, 360 - off) <= 120


@pytest.mark.parametrize(
    ("name", "start", "least", "most"), [("petard", "0810", 6, 21), ("ravelin", "0823", 1, 10)]
)
def test_a_missile_mek_opens_the_range_and_an_assault_mek_closes_it(name, start, least, most):
    battle = duel({"type": name, "at": start, "facing": "N"}, turns=4)
    fight(battle, Scripted(Random(0)))
    assert least <= sim.distance(battle.view("blue").unit("mek").at, "0806") <= most


def test_it_jumps_a_wall_of_rock_to_find_an_enemy_that_it_has_never_seen():
    ridge = {"0112-1612": {"level": 4}}
    battle = duel({"type": "talbot", "at": "0822", "facing": "N"}, terrain=ridge)
    orders = fight(battle, Scripted(Random(0)))
    assert any(isinstance(order, sim.Move) and order.jump for order in orders)
    assert battle.result.winner == "blue"


def test_a_carrier_fires_its_gun():
    battle = duel({"type": "saker", "at": "0820", "facing": "N"}, turns=2)
    fight(battle, Scripted(Random(0)))
    assert any(isinstance(event, ev.ShellFired) for event in battle.events)


def test_it_beats_a_lance_that_closes_and_fires_everything():
    lance = [{"type": name} for name in ("ravelin", "petard", "talbot", "whippet")]
    ground = {"generate": "hills", "size": "16x17", "seed": 2}
    scenario, wins = load(lances.written(Random(0), [lance, lance], ground)), 0
    for seed in range(6):
        battle = sim.Battle(scenario, seed)
        fight(battle, Scripted(Random(seed)), lances.Closer(Random(seed)))
        wins += battle.result.winner == "blue"
    assert wins >= 5


def test_two_meks_do_not_deploy_in_one_hex():
    lance = [{"type": "talbot"}, {"type": "petard"}]
    battle = sim.Battle(load(lances.written(Random(0), [lance, lance], {"size": "8x8"})), 1)
    first = until(battle, "deploy").legal_orders()[1]
    battle.act(first)
    refusal = until(battle, "deploy").refusal(sim.Deploy(battle.decision.unit, first.at))
    assert refusal.clause == "meks.movement"


def test_random_gives_the_new_orders():
    given = []
    for seed in range(4):
        battle = duel({"type": "talbot", "at": "0203"}, PASSIVE | {"at": "0202"}, size="3x4")
        given += fight(battle, RandomOrders(Random(seed)), RandomOrders(Random(seed)))
    moves = [order for order in given if isinstance(order, sim.Move)]
    assert {sim.Volley, sim.Strike} <= set(map(type, given))
    assert all(any(getattr(m, way) for m in moves) for way in ("jump", "backward", "ram", "prone"))


def test_the_planner_follows_even_its_worst_ideas_without_a_refusal():
    other = {"other": PASSIVE | {"at": "1007"}}
    battle = duel({"type": "talbot", "at": "0814", "facing": "N"}, more=other, turns=4)
    planner = Planner(Random(0), {"playouts": 2, "depth": 1, "evidence": -9})
    assert sim.Volley in map(type, fight(battle, planner, Scripted(Random(0))))


@pytest.mark.parametrize(
    ("kind", "at", "verbs"),
    [
        ("move", "0809", {"jump", "back", "lie-down", "ram", "jump-on", "go"}),
        ("fire", "0810", {"fire", "volley", "hot-volley"}),
        ("physical", "0807", {"kick", "punch", "shove"}),
    ],
)
def test_a_policy_has_the_new_orders_under_new_numbers(kind, at, verbs):
    battle = duel({"type": "talbot", "at": at, "facing": "N"})
    seen = sim.Encoding(until(battle, kind), battle.decision)
    numbers = [int(number) for number in seen.mask.nonzero()[0]]
    assert verbs <= {seen.ACTIONS[number][0] for number in numbers}
    for number in numbers:
        order = seen.order(number)
        new = isinstance(order, sim.Volley | sim.Strike) or (
            isinstance(order, sim.Move)
            and bool(order.jump or order.backward or order.ram or order.prone)
        )
        assert new == (number > 2476)


@pytest.mark.parametrize(
    ("kind", "at", "text", "order"),
    [
        ("move", "0810", "jump 1012 face NW", sim.Move("mek", ("1012",), facing="NW", jump=True)),
        ("move", "0810", "reverse 0811", sim.Move("mek", ("0811",), backward=("0811",))),
        ("move", "0810", "prone", sim.Move("mek", prone=True)),
        ("move", "0809", "ram foe 0808 0807", sim.Move("mek", ("0808", "0807"), ram="foe")),
        ("move", "0809", "dfa foe 0807", sim.Move("mek", ("0807",), jump=True, ram="foe")),
        ("physical", "0807", "kick foe", sim.Strike("mek", "foe", "kick")),
        ("physical", "0807", "punch foe left", sim.Strike("mek", "foe", "punch", "left")),
    ],
)  # fmt: skip
def test_a_person_types_the_new_orders(kind, at, text, order):
    view = until(duel({"type": "talbot", "at": at, "facing": "N"}), kind)
    assert sheet_orders.order_from(view, "mek", typed.split(text)) == order
    assert view.refusal(order) is None
    assert all(line.words(view) for line in choices.one_each(view, view.legal_orders()[-9:]))


def test_a_person_fires_weapons_by_the_numbers_that_look_gives():
    view = until(duel({"type": "talbot", "at": "0810", "facing": "N"}), "fire")
    line = next(one for one in sheet_orders.weapon_lines(view.unit("mek")) if "PPC" in one)
    volley = sheet_orders.order_from(view, "mek", ["volley", "foe", line.split()[0]])
    assert body_of(view.unit("mek")).sheet.items[volley.shots[0].weapon].name == "PPC"
    assert "foe with PPC (heat 0 after it)" in choices.Choice((volley,)).words(view)
    with pytest.raises(typed.Misread, match="not the number of a weapon"):
        sheet_orders.order_from(view, "mek", ["volley", "foe", "9"])
