"""A battle or an environment, copied or pickled at any decision, plays on as its original does."""

import copy
import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

import sim
from sim.engine.driver import take_go
from sim.lab.players import make_agents

EXAMPLES = Path(__file__).parents[2] / "examples"
COPIERS = (copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing)))
# The far gun's shells take two turns to come, and the men walk into fire.
FIELD = """\
turns: 4
map: {size: 12x8, sangars: [0904]}
victory: {hexes: [{at: 0904, points: 9}]}
sides:
  blue:
    units:
      tom: {type: long-tom, off_board: {edge: west, boards: 5}}
      men: {type: german-squad, at: 0304}
      tank: {type: mastiff-tank, at: 0106}
  red:
    units:
      post: {type: british-squad, at: 0904}
      gun: {type: thumper, at: 1207}
"""
# A copy that lost its count of turns would shoot worse.
PRACTICE = """\
from sim import HouseRule

rule = HouseRule("house.practice", "Every unit shoots 1 better each turn.")


@rule.phase_end
def count_turns(game):
    for unit in game.units:
        game.remember(unit, "turns", game.recall(unit, "turns", 0) + 1)


@rule.to_hit
def practice(game, unit, shot):
    return -game.recall(unit, "turns", 0)
"""
FINISH = """\
import pickle, sys
env = pickle.load(sys.stdin.buffer)
for _ in env.agent_iter():
    seen, _, over, _, _ = env.last()
    env.step(None if over else seen["action_mask"].nonzero()[0][-1])
print(env.battle.result.digest)
"""


@pytest.fixture
def field(tmp_path):
    (tmp_path / "field.yaml").write_text(FIELD)
    (tmp_path / "practice.py").write_text(PRACTICE)
    return sim.load_scenario(tmp_path / "field.yaml", rules=tmp_path / "practice.py")


@pytest.mark.parametrize("copier", COPIERS, ids=["deepcopy", "pickle"])
def test_a_battle_and_its_agents_copied_at_every_decision_end_the_same(field, copier):
    whole = sim.play(sim.Battle(field, 3), make_agents(field, 3))
    battle, agents, in_the_air, kinds = sim.Battle(field, 3), make_agents(field, 3), 0, set()
    while decision := battle.decision:
        original, before = battle, list(battle.events)
        battle, agents = copier((battle, agents))
        in_the_air += bool(battle.view("blue").shells)
        kinds.add(decision.kind)
        take_go(battle, agents[decision.side], decision)
        assert (original.decision, original.events) == (decision, before)
    assert battle.result == whole
    assert in_the_air
    assert "defensive-fire" in kinds  # in the middle of a move
    assert any(
        m.clause.startswith("house.") for e in battle.events for m in getattr(e, "modifiers", ())
    )


@pytest.mark.parametrize("copier", COPIERS, ids=["deepcopy", "pickle"])
@pytest.mark.parametrize("opponent", [None, "random", "scripted"])
def test_an_environment_copied_at_every_step_keeps_in_step(field, copier, opponent):
    pytest.importorskip("pettingzoo")
    env, rng = sim.rl_env(field, opponent=opponent, points_reward=0.1), Random(1)
    env.reset(seed=2)
    twin = env
    for side in env.agent_iter():
        twin = copier(twin)
        (seen, *rest), (also_seen, *same) = env.last(), twin.last()
        assert (side, rest) == (twin.agent_selection, same)
        assert all(np.array_equal(seen[part], also_seen[part]) for part in seen)
        action = None if rest[1] else rng.choice(np.flatnonzero(seen["action_mask"]))
        env.step(action)
        twin.step(action)
    assert twin.battle.result == env.battle.result
    env.reset()
    twin.reset()
    assert twin.battle.events == env.battle.events


def test_another_process_plays_on_with_the_files_of_the_rules_and_the_opponent(field, tmp_path):
    pytest.importorskip("pettingzoo")
    env = sim.rl_env(field, opponent=f"{EXAMPLES / 'my_agent.py'}:Rusher")
    env.reset(seed=1)
    stored = None
    for _ in env.agent_iter():
        if stored is None and env.battle.view("blue").shells:
            stored = pickle.dumps(env)
        seen, _, over, _, _ = env.last()
        env.step(None if over else seen["action_mask"].nonzero()[0][-1])
    there = subprocess.run(
        [sys.executable, "-c", FINISH],
        input=stored,
        capture_output=True,
        cwd=tmp_path,
        env={**os.environ, "PYTHONHASHSEED": "7"},
    )
    assert there.stdout.decode().strip() == env.battle.result.digest, there.stderr


def test_an_order_from_another_process_gives_the_same_digest(field):
    """Its default `vertex` is then an equal string, and not the very same one."""
    digests = set()
    for vertex in ("left", "LEFT".lower()):
        battle = sim.Battle(field)
        while decision := battle.decision:
            goes = (battle.turn, decision.kind, decision.unit) == (1, "move", "men")
            battle.act(sim.Move("men", ("0404",), vertex=vertex) if goes else sim.Pass())
        digests.add(battle.result.digest)
    assert len(digests) == 1
