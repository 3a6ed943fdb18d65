"""The planner, and the statistics that it decides by."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from sangar_agents.hold import Hold
from sangar_agents.planner import Planner, score, unseen
from sangar_agents.planner.intents import Follower, LastTurn, Posting
from sangar_agents.planner.luck import FirePhase
from sangar_agents.planner.trials import Belief, Estimate, _regress, _Trial, weigh
from sangar_agents.planner.worth import worth
from sangar_agents.scripted import Scripted
from sim import Battle, Fire, InputError, Pass, distance, load_scenario, play
from sim.model.events import Explained, Refused

RAID = """\
format: 1
name: Raid
turns: 2
first: blue
map: {size: 16x9, sangars: [0305]}
sides:
  blue:
    units:
      tank: {type: mastiff-tank, at: 0805, facing: SE}
      men: {type: british-squad, at: 0205}
  red:
    units:
      watch: {type: british-squad, at: 1601}
victory:
  hexes:
    - {at: 1006, points: 10, held_by: red}
"""
UNKNOWN = Belief(Estimate(0, 2), Estimate(0, 2))


@pytest.fixture
def raid(tmp_path):
    (tmp_path / "raid.yaml").write_text(RAID)
    return load_scenario(tmp_path / "raid.yaml")


def fought(scenario, blue, red, seed=1):
    battle = Battle(scenario, seed)
    play(battle, {"blue": blue, "red": red})
    return battle


def ideas(count):
    return [Posting(f"unit-{n // 2}", f"01{n + 1:02}") for n in range(count)]


def test_the_one_good_idea_is_found_under_luck_a_hundred_times_its_size():
    tried, noise = ideas(12), Random(1)

    def play_out(hand, seed, deep):
        gains = sum(3 if idea == tried[7] else -1 for idea in hand)
        value = Random(seed).gauss(0, 300) + gains + noise.gauss(0, 1)
        return value, value

    weighed = weigh(dict.fromkeys(tried, UNKNOWN), play_out, 96, Random(2))
    assert [idea for idea, (gain, error) in weighed.items() if gain > error] == [tried[7]]
    assert weighed[tried[7]].gain == pytest.approx(3, abs=1)


def test_a_gain_that_shows_only_in_later_turns_is_found():
    tried = ideas(4)

    def play_out(hand, seed, deep):
        return 0.0, 9.0 * (deep and tried[2] in hand)

    weighed = weigh(dict.fromkeys(tried, UNKNOWN), play_out, 128, Random(2))
    assert next(iter(weighed)) == tried[2]
    assert weighed[tried[2]].gain > 2


@pytest.mark.parametrize("budget", [1, 7, 8, 9, 50])
def test_the_budget_is_spent_exactly_and_no_unit_gets_two_postings(budget):
    hands = []

    def play_out(hand, seed, deep):
        hands.append(hand)
        return 0.0, 0.0

    weigh(dict.fromkeys(ideas(9), UNKNOWN), play_out, budget, Random(1))
    assert len(hands) == budget
    assert all(len({idea.unit for idea in hand}) == len(hand) for hand in hands)


def test_a_posting_puts_men_inside_the_work(raid):
    follower = Follower(Random(1))
    follower.follow([Posting("men", "0305", stays_until=0)])
    battle = Battle(raid, 1)
    while (decision := battle.decision) and battle.turn <= 1:
        agent = follower if decision.side == "blue" else Hold(Random(1))
        battle.act(agent.decide(battle.view(), decision))
    men = battle.view("blue").unit("men")
    assert (men.at, men.inside) == ("0305", True)


def test_a_battle_is_worth_to_one_side_what_it_costs_the_other(raid):
    battle = Battle(raid, 1)
    assert worth(battle, "blue") == pytest.approx(-worth(battle, "red"))
    ended = fought(raid, Hold(Random(1)), Hold(Random(1)))
    # Its objective, with nobody hurt, and 4 for a sure win.
    assert worth(ended, "red") == pytest.approx(14, abs=0.001)
    assert worth(ended, "red", {"blue": 10}) == 0
    assert worth(ended, "red", {"blue": 20}) == pytest.approx(-14, abs=0.001)


def test_a_side_reckons_the_score_from_what_it_has_seen(tmp_path):
    path = tmp_path / "raid.yaml"
    path.write_text(RAID.replace("turns: 2", "turns: 4").replace("red}", "red, each_turn: true}"))
    battle, ground = Battle(load_scenario(path), 1), Counter()
    for turn in (1, 2, 3):
        while battle.turn < turn:
            battle.act(Pass())
        ground += score.for_ground(battle.view("blue"))
    assert ground == {"red": 20}  # two turns have ended
    assert not score.announced(battle.view("blue"))


def test_a_sidestep_lasts_for_one_move(raid):
    follower = Follower(Random(1))
    follower.follow([Posting("tank", "0905", sidestep=True)])
    battle = Battle(raid, 1)
    while (decision := battle.decision) and battle.turn <= 1:
        agent = follower if decision.side == "blue" else Hold(Random(1))
        battle.act(agent.decide(battle.view(), decision))
    assert battle.view("blue").unit("tank").at == "0905"
    assert not follower.intents


def test_it_takes_an_objective_that_its_doctrine_would_not_and_says_why(raid, monkeypatch):
    monkeypatch.setattr(Scripted, "decide", Hold.decide)
    assert fought(raid, Scripted(Random(1)), Hold(Random(1))).result.winner == "red"
    planner = Planner(Random(1), {"playouts": 24})
    planner.explaining = True
    battle = fought(raid, planner, Hold(Random(1)))
    assert battle.result.winner == "blue"
    reasons = [o for event in battle.events if isinstance(event, Explained) for o in event.options]
    assert dict(reasons)["tank makes for 1006 (adopted)"] > 0


def test_the_same_generator_gives_the_same_battle_and_no_playouts_gives_scripteds():
    scenario = load_scenario("benchmark", overrides=["turns=3"])

    def digest(blue):
        return fought(scenario, blue, Scripted(Random(2))).result.digest

    rash = {"playouts": 3, "evidence": -9}
    assert digest(Planner(Random(1), rash)) == digest(Planner(Random(1), rash))
    assert digest(Planner(Random(1), rash)) != digest(Scripted(Random(1)))
    assert digest(Planner(Random(1), {"playouts": 0})) == digest(Scripted(Random(1)))


@pytest.mark.parametrize("name", ["outpost", "flak-alley", "desert-sangars", "rubble", "siege"])
def test_no_order_is_refused_even_when_every_idea_is_adopted(name):
    rash = {"playouts": 1, "depth": 1, "evidence": -9}
    battle = fought(load_scenario(name), Planner(Random(1), rash), Planner(Random(2), rash))
    assert not [event for event in battle.events if isinstance(event, Refused)]


def test_unseen_enemies_are_guessed_out_of_sight_until_the_forces_are_even(tmp_path):
    path = tmp_path / "ridge.yaml"
    path.write_text(
        "turns: 5\nmap: {size: 24x9, terrain: {1001-1009: {level: 4}}}\n"
        "sides:\n  blue: {units: {tank: {type: mastiff-tank, at: 0205},"
        " other: {type: mastiff-tank, at: 0206}}}\n"
        "  red: {units: {secret: {type: reeve-mek, at: 2401}}}\n"
        "victory: {hexes: [{at: 1805, held_by: red}]}\n"
    )
    view = Battle(load_scenario(path)).view("blue")
    guesses = [unseen.sample(view, {}, Random(seed)) for seed in range(20)]
    assert {len(guess) for guess in guesses} == {1, 2}  # 60% to 110% of two tanks
    for kind, at in [unit for guess in guesses for unit in guess]:
        assert kind == "mastiff-tank" and int(at[:2]) > 10 and distance(at, "1805") <= 5
    imagined = view.imagine(Random(1), guesses[0]).view("red").units
    assert [(unit.type_name, unit.at) for unit in imagined] == guesses[0]
    assert not unseen.sample(view, {unit.id: unit for unit in view.units}, Random(1))
    with pytest.raises(InputError, match="dragon"):
        view.imagine(Random(1), [("dragon", "1805")])


def test_the_regression_shrinks_a_gain_as_worked_by_hand():
    """Two play-outs 9 apart, with a prior of 0 give or take 3, and noise of 4.5 at first.

    Centred, x.x is 1/2 and x.y is 4.5, so the gain is 4.5 / (1/2 + noise^2 / 9): first 1.636.
    That leaves 27.11 of squares, so noise^2 is (27.11 + 81) / 5 = 21.62, and the gain 1.550.
    """
    idea = ideas(1)[0]
    fitted = _regress({idea: Estimate(0, 3)}, [_Trial(0, [idea], 109.0), _Trial(0, [], 100.0)], 4.5)
    assert fitted[idea].gain == pytest.approx(1.550, abs=0.001)


def test_an_imagined_mek_does_not_fire_from_a_limb_that_it_was_seen_to_lose(situation):
    """An enemy's lost limbs are plain to see, but not the critical hits that went with them."""
    one_armed = "state: {structure: {right-arm: 0}}"
    red = f"foe: {{type: talbot, at: 0505, facing: S, {one_armed}}}"
    guess = situation("mek: {type: gabion, at: 0511}", red).view().imagine(Random(1))
    while (guess.decision.side, guess.decision.kind) != ("red", "fire"):
        guess.act(Pass())
    volley = Scripted(Random(1)).decide(guess.view(), guess.decision)
    assert volley.shots and guess.view().refusal(volley) is None


def test_an_imagined_gunner_remembers_who_has_stood_still(situation):
    """A tank that is newly seen is led toward the objective; one seen there before is not."""
    blue = (
        "gun: {type: long-tom, off_board: {edge: west, boards: 1}}, eyes: {type: archers, at: 1511}"
    )
    view = situation(
        blue, "tank: {type: mastiff-tank, at: 2011}", "victory: {hexes: [3911]}"
    ).view()

    def marks(seen):
        gunner = Follower(Random(1))
        gunner.last_turn = LastTurn(seen, {}, {})
        return [order.at for _, order in gunner.missions(view, view.unit("gun"))]

    assert "2011" in marks({"tank": view.unit("tank")})
    assert "2011" not in marks({})


def test_every_turn_nearer_to_its_exit_is_worth_something_even_with_time_to_spare(situation):
    out = "zones: {out: {edge: east, depth: 1}}\nvictory: {exits: [{side: blue, zone: out}]}"
    tank, red = "a: {type: mastiff-tank, at: %s}", "b: {type: archers, at: 0101}"
    near, far = (worth(situation(tank % at, red, out), "blue") for at in ("3611", "3011"))
    assert near > far > 0


def test_a_hit_is_good_luck_and_a_miss_bad_and_the_two_cancel_out(tmp_path):
    path = tmp_path / "duel.yaml"
    path.write_text(
        "turns: 1\nmap: {size: 9x9}\nvictory: {destroyed: 1}\nsides:\n"
        "  blue: {units: {a: {type: mastiff-tank, at: 0205, facing: SE}}}\n"
        "  red: {units: {b: {type: thumper, at: 0705, points: 10}}}\n"
    )
    scenario, lucks = load_scenario(path), {True: [], False: []}
    for seed in range(100):
        battle = Battle(scenario, seed)
        while battle.decision.kind != "fire":
            battle.act(Pass())
        phase = FirePhase(battle, "blue")
        while not phase.is_over():
            order = Fire("a", target="b") if battle.decision.side == "blue" else Pass()
            phase.note(battle.view(), order)
            battle.act(order)
        lucks[not battle.view("red").units].append(phase.luck())
    assert min(lucks[True]) > 0 > max(lucks[False])
    assert fmean(lucks[True] + lucks[False]) == pytest.approx(0, abs=1.5)
