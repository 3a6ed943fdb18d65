"""Plans: chosen from the map, fixed by a doctrine, drawn among when equal, and told."""

from random import Random

import pytest

from sangar_agents.scripted import Scripted
from sim import Dig, Pass, coords, distance, load_scenario
from sim.lab.fight import fight
from sim.model.events import Explained

TANK = "tank: {type: skater-hovercraft, at: 0111, facing: SE}"
FAR_OFF = "far: {type: british-squad, at: 0101, hidden: true}"
OUT = "zones: {out: {edge: east, depth: 1}}\nvictory: {exits: [{side: blue, zone: out}]}"


def route(battle, seed=0):
    return Scripted(Random(seed)).plan(battle.view())["route"]


def rows(battle, doctrine):
    """The rows in which the tank ends each move, until it is out."""
    agent, found = Scripted(Random(0), doctrine), []
    while decision := battle.decision:
        order = agent.decide(battle.view(), decision) if decision.side == "blue" else Pass()
        found += [coords(at)[1] for at in getattr(order, "path", ())[-1:]]
        battle.act(order)
    assert battle.points["blue"] > 0
    return found


def test_it_draws_among_routes_that_are_as_good(situation):
    battle = situation(TANK, FAR_OFF, OUT)
    assert len({route(battle, seed) for seed in range(12)}) > 1


def test_with_no_time_to_spare_it_takes_only_the_shortest_way(situation):
    battle = situation("tank: {type: aurochs-tank, at: 0111, facing: SE}", FAR_OFF, OUT)
    assert {route(battle, seed) for seed in range(12)} == {"direct"}  # 39 hexes at 5 a turn, in 8


@pytest.mark.parametrize(("word", "edge"), [("far-left", {1, 2}), ("far-right", {20, 21})])
def test_a_doctrine_fixes_the_route(situation, word, edge):
    assert edge & set(rows(situation(TANK, FAR_OFF, OUT), {"route": word}))


def posts_along(battle, word, more=""):
    way = Scripted.plan_routes(battle.view().scenario, "blue", {"route": word})[0]
    return ", ".join(f"p{at}: {{type: sniper, at: {at}{more}}}" for at in way[16:28:2])


@pytest.mark.parametrize("word", ["far-left", "far-right"])
def test_it_keeps_away_from_a_flank_that_is_guarded(situation, word):
    battle = situation(TANK, posts_along(situation(TANK, FAR_OFF, OUT), word), OUT)
    assert not {route(battle, seed) for seed in range(12)} & {word, word.removeprefix("far-")}


def test_it_changes_its_route_when_it_finds_the_way_barred(situation):
    empty = situation(TANK, FAR_OFF, OUT)
    first = route(empty)
    battle = situation(TANK, f"{FAR_OFF}, {posts_along(empty, first, ', arrives: 2')}", OUT)
    agent, plans = Scripted(Random(0)), []
    while (decision := battle.decision) and battle.turn <= 3:
        if decision.side == "blue":
            plans.append(agent.plan(battle.view())["route"])
        battle.act(Pass())
    assert plans[0] == first != plans[-1]


@pytest.mark.parametrize(("effort", "goal"), [("left", "1504"), ("right", "1518")])
def test_a_main_effort_decides_between_equal_objectives(ask, effort, goal):
    men, goals = "men: {type: british-squad, at: 0511}", "victory: {hexes: [1504, 1518]}"
    order = ask("move", men, FAR_OFF, goals, doctrine={"effort": effort})
    assert distance(order.path[-1], goal) == distance("0511", goal) - 4


def test_a_rush_does_not_halt_to_shoot(ask):
    fight = (
        "move",
        "tank: {type: mastiff-tank, at: 0511, facing: SE}",
        "a: {type: sniper, at: 0805}",
    )
    goal = "victory: {hexes: [1511]}"
    assert type(ask(*fight, goal)) is Pass
    assert ask(*fight, goal, doctrine={"pace": "rush"}).path


@pytest.mark.parametrize(("light", "pace"), [("day", "steady"), ("full-moon", "rush")])
def test_it_attacks_at_a_rush_in_the_dark(situation, light, pace):
    more = f"weather: {{light: {light}}}\nvictory: {{hexes: [{{at: 1511, held_by: red}}]}}"
    assert Scripted(Random(0)).plan(situation(TANK, FAR_OFF, more).view())["pace"] == pace


def test_sangars_are_spread_across_the_ways_to_the_enemys_exit(situation):
    more = "zones: {out: {edge: west, depth: 1}, line: 1001-1221}\n"
    more += "victory: {exits: [{side: red, zone: out}]}"
    side = "zone: line, sangars: {count: 2},"
    battle = situation("men: {type: british-squad}", FAR_OFF, more, side)
    agent, sites = Scripted(Random(0)), []
    while battle.decision.kind == "dig":
        order = agent.decide(battle.view(), battle.decision)
        assert type(order) is Dig
        sites.append(order.at)
        battle.act(order)
    assert len(sites) == 2 and all(4 <= coords(at)[1] <= 18 for at in sites)
    assert distance(*sites) > 1


def test_explain_tells_the_plan_in_a_sentence():
    settings = ["turns=1", "sides.blue.doctrine.route=far-left"]
    battle = fight(load_scenario("breakthrough", overrides=settings), 1, explain=True)
    told = [text for e in battle.events if type(e) is Explained for text, _ in e.options]
    (plan,) = [text for text in told if text.startswith("plan: blue")]
    assert plan.startswith("plan: blue goes round by the north edge, does not halt")


@pytest.mark.parametrize(
    "side", ["", "pre_designate: 1,"]
)  # with a set-up, it plans blind at first
@pytest.mark.parametrize(("row", "facing", "hand"), [(13, "SW", "left"), (9, "NW", "direct")])
def test_an_attacker_comes_in_by_the_flank_that_the_guns_do_not_cover(
    situation, side, row, facing, hand
):
    guns = ", ".join(
        f"g{n}: {{type: 2-pounder, at: {n}{row:02}, facing: {facing}}}" for n in (21, 23)
    )
    blue = "tank: {type: panzer-4e, at: 0311}, gun: {type: thumper, at: 0101}"
    battle = situation(blue, guns, "victory: {hexes: [{at: 2211, held_by: red}]}", side)
    agent = Scripted(Random(0))
    while not battle.turn or battle.decision.side != "blue":
        battle.act(agent.decide(battle.view(), battle.decision))
    # On open ground its own shortest way bends south, so only guns that face there turn it.
    assert agent.plan(battle.view())["route"].endswith(hand)


@pytest.mark.parametrize(
    ("guns", "objective", "pace"),
    [
        (2, "1011", "late"),
        (1, "1011", "steady"),
        (2, "{at: 1011, each_turn: true}", "steady"),
        (2, "{at: 1011, held_by: red}", "steady"),
    ],
)
def test_gunners_are_in_no_hurry_for_ground_that_counts_only_at_the_end(
    situation, guns, objective, pace
):
    blue = f"{TANK}, gun: {{type: long-tom, count: {guns}, off_board: {{edge: west, boards: 2}}}}"
    battle = situation(blue, FAR_OFF, f"victory: {{hexes: [{objective}]}}")
    assert Scripted(Random(0)).plan(battle.view())["pace"] == pace


@pytest.mark.parametrize("kind", ["british-squad", "mastiff-tank"])
def test_a_late_unit_stays_back_and_still_takes_its_objective(situation, kind):
    battle = situation(f"a: {{type: {kind}, at: 0611}}", FAR_OFF, "victory: {hexes: [1011]}")
    agent = Scripted(Random(0), {"pace": "late"})
    while decision := battle.decision:
        view = battle.view("blue")
        assert battle.turn > 3 or view.unit("a").at == "0611"
        battle.act(agent.decide(view, decision) if decision.side == "blue" else Pass())
    assert battle.held == {"1011": "blue"}
