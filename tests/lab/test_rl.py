"""The PettingZoo environment, and the encoding that brings a policy back as an agent."""

import re
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from support.generated import load, scenario_for

import sim
from sim.lab.fight import fight
from sim.lab.players import agent_class

EXAMPLES = Path(__file__).parents[2] / "examples"
POLICY = f"{EXAMPLES / 'policy_agent.py'}:Policy"


def duel(blue="0502", red="0508"):
    units = {"blue": ("mastiff-tank", blue), "red": ("british-squad", red)}
    return load(
        {
            "turns": 3,
            "map": {"size": "9x9"},
            "sides": {
                side: {"units": {f"{side}-1": {"type": kind, "at": at}}}
                for side, (kind, at) in units.items()
            },
        }
    )


@pytest.fixture
def zoo():
    return pytest.importorskip("pettingzoo.test")


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice on names and masked observations
@pytest.mark.parametrize("opponent", [None, "random"])
def test_pettingzoos_own_tests_pass(zoo, capsys, opponent):
    zoo.api_test(sim.rl_env(duel(), opponent=opponent), num_cycles=50)
    zoo.seed_test(lambda: sim.rl_env(duel(), opponent=opponent), num_cycles=50)
    assert "Passed API test" in capsys.readouterr().out


def episode(env, seed, choose):
    env.reset(seed)
    rewards = {}
    for side in env.agent_iter():
        seen, rewards[side], over, _, _ = env.last()
        assert env.observation_space(side).contains(seen)
        env.step(None if over else choose(side, seen))
    return rewards


@pytest.mark.parametrize("seed", range(0, 40, 4))
def test_any_unmasked_action_is_legal_and_the_reward_is_the_result(zoo, seed):
    env, rng = sim.rl_env(scenario_for(seed)), Random(seed)
    rewards = episode(env, seed, lambda _, seen: rng.choice(np.flatnonzero(seen["action_mask"])))
    by_winner = {"blue": (1, -1), "red": (-1, 1), None: (0, 0)}
    assert (rewards["blue"], rewards["red"]) == by_winner[env.battle.result.winner]


def test_a_policy_plays_the_same_battle_in_the_environment_and_as_an_agent(zoo):
    scores = sys.modules[agent_class(POLICY).__module__].scores
    scenario = duel(blue="0505", red="0507")
    env = sim.rl_env(scenario, opponent="random", side="Red")

    def choose(side, seen):
        return np.where(seen["action_mask"], scores(seen["observation"]), -np.inf).argmax()

    episode(env, 5, choose)
    sides = {
        name: replace(side, agent=POLICY if name == "red" else "random")
        for name, side in scenario.sides.items()
    }
    assert fight(replace(scenario, sides=sides), 5).result == env.battle.result
    assert any(getattr(event, "manner", "") == "small-arms" for event in env.battle.events)


def first_move(scenario, side):
    battle = sim.Battle(scenario)
    while battle.decision.side != side:
        battle.act(sim.Pass())
    return sim.Encoding(battle.view(), battle.decision)


def test_both_sides_of_a_mirrored_battle_look_the_same():
    tanks = {"blue": "0502", "red": "0508"}
    scenario = load(
        {
            "turns": 3,
            "map": {"size": "9x9"},
            "sides": {
                side: {"units": {f"{side}-1": {"type": "mastiff-tank", "at": at}}}
                for side, at in tanks.items()
            },
        }
    )
    blue, red = (first_move(scenario, side) for side in tanks)
    # The map's ragged edge is not the same from both ends, so compare all that precedes the window.
    assert np.array_equal(blue.observation[:969], red.observation[:969])
    ahead = sim.Encoding.ACTIONS.index(("go", 6 * 15 + 7))
    assert blue.order(ahead) == sim.Move("blue-1", ("0503",))
    assert red.order(ahead) == sim.Move("red-1", ("0507",))


def test_the_numbering_is_the_manuals():
    actions = sim.Encoding.ACTIONS
    assert (len(actions), sim.Encoding.SIZE) == (
        10 + 21 * 18 + 12 * 225 + 64 + 8 + 8 * 12,
        969 + 225 * 16,
    )
    assert [actions[n] for n in (0, 10, 388)] == [("pass", 0), ("fire", 0), ("go", 0)]
    manual = (Path(__file__).parents[2] / "docs" / "learning.md").read_text()
    listed = re.findall(
        r"`([a-z0-9-]+)`", "".join(re.findall(r"^\| \d+-?\d* \|[^|]*", manual, re.M))
    )
    assert listed == list(dict.fromkeys(verb for verb, _ in actions))


@pytest.mark.parametrize("seed", range(1, 40, 5))
def test_the_mask_is_what_vetting_each_order_would_give(monkeypatch, seed):
    battle, rng = sim.Battle(scenario_for(seed), seed), Random(seed)
    while decision := battle.decision:
        encoding = sim.Encoding(battle.view(), decision)
        quick = [encoding.order(number) for number in np.flatnonzero(encoding.mask)]
        with monkeypatch.context() as patch:
            patch.setattr("sim.lab.rl.actions.plain_moves", lambda view, unit, menu: ([], menu))
            slow = sim.Encoding(battle.view(), decision)
            assert quick == [slow.order(number) for number in np.flatnonzero(slow.mask)]
        assert all(battle.view().refusal(order) is None for order in quick)
        assert all(encoding.order(encoding.action(order)) == order for order in quick[:9])
        battle.act(rng.choice(quick))


def test_the_nearest_action_is_the_same_kind_of_order_at_the_nearest_place():
    blue = first_move(duel(), "blue")

    def nearest(order):
        return blue.order(blue.action(order))

    assert nearest(sim.Move("blue-1", ("0602", "0503"))) == sim.Move("blue-1", ("0503",))
    # It has 6 to spend, running.
    too_far = ("0503", "0504", "0505", "0506", "0507", "0608", "0509")
    assert nearest(sim.Move("blue-1", too_far)).path == (
        "0503",
        "0504",
        "0505",
        "0506",
        "0507",
        "0508",
    )
    assert blue.action(sim.Fire("blue-1", target="red-1")) == 0
    assert blue.action(sim.Move("red-1", ("0507",))) == 0


def test_points_are_rewarded_as_they_are_scored(zoo):
    """Blue stands on 2 points a turn, for three turns, and so wins."""
    scenario = load(
        {
            "turns": 3,
            "map": {"size": "30x3"},
            "victory": {"hexes": [{"at": "0102", "points": 2, "each_turn": True}]},
            "sides": {
                side: {"units": {side[0]: {"type": "british-squad", "at": at}}}
                for side, at in (("blue", "0102"), ("red", "3002"))
            },
        }
    )
    env, rewards = sim.rl_env(scenario, points_reward=0.25), {"blue": [], "red": []}
    env.reset(0)
    for side in env.agent_iter():
        _, reward, over, _, _ = env.last()
        rewards[side] += [reward] * bool(reward)
        env.step(None if over else env.action(sim.Pass()))
    assert rewards == {"blue": [0.5, 0.5, 1.5], "red": [-0.5, -0.5, -1.5]}


def test_the_example_learns_its_teachers_choices_and_plays(zoo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pupil = f"{EXAMPLES / 'imitate.py'}:Pupil"
    example = sys.modules[agent_class(pupil).__module__]
    monkeypatch.setattr(example, "BATCH", 32)  # more steps, from a single game
    example.train(1)
    seen, masks, taught = map(
        np.array, zip(*example.lessons(1, np.random.default_rng(0)), strict=True)
    )
    masks = np.unpackbits(masks, 1, len(sim.Encoding.ACTIONS))
    chosen = example.forward(example.trained(), seen, masks)[1].argmax(1)
    assert (chosen == taught).mean() > 0.15 + max((1 / masks.sum(1)).mean(), (taught == 0).mean())
    assert sim.run_batch("benchmark", 1, agents={"blue": pupil}, jobs=1).errors == 0


def test_a_masked_action_is_refused_and_changes_nothing(zoo):
    env = sim.rl_env(duel())
    env.reset(0)
    before = list(env.battle.events)
    with pytest.raises(sim.Refusal, match="masked"):
        env.step(10)
    assert env.battle.events == before


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "sim.lab.rl.environment", raising=False)
    with pytest.raises(sim.InputError, match=r"pip install .*\[rl\]"):
        sim.rl_env(duel())
