"""The loop: forks, refusals, and that nothing outside a battle reaches into it."""

import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from support.generated import load
from support.orders import legal_order

import sim
from sangar_agents.random_orders import RandomOrders
from sim.engine.driver import AgentError
from sim.formats.log_file import read_log, write_log
from sim.model import events as ev
from sim.model.records import Moving

GUN = {"type": "long-tom", "off_board": {"edge": "west", "boards": 2}}
SKIRMISH = {
    "turns": 3,
    "map": {"size": "6x9", "sangars": ["0307"], "terrain": {"0105-0205": {"woods": "light"}}},
    "sides": {
        "blue": {
            "pre_designated": ["0205"],
            "units": {
                "tom": GUN | {"ammo": {"he": 3, "smoke": 1, "illumination": 1}},
                "tank": {"type": "panzer-3h", "at": "0302"},
                "rifles": {"type": "rifle-platoon", "at": "0402"},
            },
        },
        "red": {
            "units": {
                "gun": {"type": "6-pounder", "at": "0307"},
                "squad": {"type": "british-squad", "at": "0407"},
                "stones": {"type": "trebuchet", "at": "0509"},
            }
        },
    },
}


def played(scenario, seed, agent=RandomOrders):
    battle = sim.Battle(scenario, seed)
    sim.play(battle, {side: agent(Random(side)) for side in scenario.sides})
    return battle


def test_a_fork_at_each_decision_ends_with_its_parents_digest():
    scenario, mid_move, shells_up = load(SKIRMISH), 0, 0
    for seed in range(3):
        battle, rng, forks, orders = sim.Battle(scenario, seed), Random(seed), [], []
        while decision := battle.decision:
            forks.append(battle.fork())
            mid_move += any(isinstance(top, Moving) and top.steps for top in battle._game.stack)
            shells_up += bool(battle._game.shells())
            orders.append(legal_order(battle.view(), decision, rng))
            battle.act(orders[-1])
        for start, fork in enumerate([*forks, battle.fork()]):
            for order in orders[start:]:
                fork.act(order)
            assert fork.result == battle.result
    assert mid_move and shells_up


class Fidget(RandomOrders):
    """Gives the same orders as its parent class, after doing all else that a view allows."""

    def decide(self, view, decision):
        spare = Random(len(view.events))
        for _ in range(1000):
            spare.random()
        view.legal_orders()
        for unit in view.units:
            if unit.at:
                view.turns_to(unit, ["0101", "0609"])
        for unit in (*view.units, *view.enemies, *view.last_seen):
            unit.at = "0101"
            for record in (unit.ammo, unit.armour, unit.structure):
                with pytest.raises(TypeError):
                    record.clear()
        imagined = view.imagine(spare)
        for _ in range(5):
            if imagined.decision:
                imagined.act(legal_order(imagined.view(), imagined.decision, spare))
        return super().decide(view, decision)


def test_an_agent_cannot_disturb_the_game():
    assert played(load(SKIRMISH), 1, Fidget).events == played(load(SKIRMISH), 1).events


def shelled(scenario, ammo):
    battle = sim.Battle(scenario)
    while decision := battle.decision:
        fires = decision.kind == "targeting" and battle.turn == 2
        battle.act(sim.Fire("tom", "0205", ammo=ammo) if fires else sim.Pass())
    return battle


@pytest.mark.parametrize("ammo", ["he", "smoke"])
def test_what_one_battle_does_to_the_map_never_reaches_the_next(ammo):
    written = SKIRMISH | {"rules": {"ordnance.table.long-tom.he": [200, 200]}}
    used, fresh = load(written), load(written)
    assert any(isinstance(event, ev.TerrainChanged) for event in shelled(used, ammo).events)
    assert used.board.terrain == fresh.board.terrain
    for at in used.board.hexes:
        assert used.board.sight("0202", at) == fresh.board.sight("0202", at)
    assert played(used, 2).events == played(fresh, 2).events


SIX_UNDER_ONE_BLAST = """
turns: 3
map: {size: 5x6, sangars: [0303]}
sides:
  blue:
    agent: random
    units: {tom: {type: long-tom, off_board: {edge: west, boards: 2}}}
  red:
    agent: random
    units:
      squad: {type: british-squad, at: 0303}
      leader: {type: leader-8-1, at: 0303}
      tank: {type: mastiff-tank, at: 0303}
      mek: {type: reeve-mek, at: 0302}
      spears: {type: spearmen, at: 0304}
      rifles: {type: rifle-platoon, at: 0403}
shells: [{gun: tom, at: 0303, number: 2}]
"""
WRITE_LOGS = """
import sys
from pathlib import Path
from sim import load_scenario
from sim.lab.fight import fight

folder = Path(sys.argv[1])
random = ["sides.blue.agent=random", "sides.red.agent=random", "turns=4"]
fight(load_scenario(folder.parent / "blast.yaml"), 1, folder / "blast.jsonl")
fight(load_scenario("benchmark", overrides=random), 1, folder / "random.jsonl")
fight(load_scenario("benchmark"), 1, folder / "scripted.jsonl")
"""


def test_logs_are_the_same_bytes_in_any_process(tmp_path):
    (tmp_path / "blast.yaml").write_text(SIX_UNDER_ONE_BLAST)
    logs = []
    for hash_seed in "012":
        command = [sys.executable, "-c", WRITE_LOGS, tmp_path / hash_seed]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
        logs.append([path.read_bytes() for path in sorted((tmp_path / hash_seed).iterdir())])
    assert len(logs[0]) == 3
    assert logs[0] == logs[1] == logs[2]


def at_the_tanks_move():
    battle = sim.Battle(load(SKIRMISH))
    while (battle.decision.kind, battle.decision.unit) != ("move", "tank"):
        battle.act(sim.Pass())
    return battle


@pytest.mark.parametrize(
    "order",
    [sim.Move("tank", facing="north"), sim.Move("tank", "0303"), sim.Move("tank", [object()]), 7],
)
def test_a_malformed_order_is_refused(order):
    battle = at_the_tanks_move()
    before = list(battle.events)
    with pytest.raises(sim.Refusal, match=r"turn\.refusal"):
        battle.act(order)
    assert battle.events == before


def test_lists_and_numpy_strings_stand_for_tuples_and_text():
    loose, strict = at_the_tanks_move(), at_the_tanks_move()
    loose.act(sim.Move("tank", [np.str_("0303")]))
    strict.act(sim.Move("tank", ("0303",)))
    assert loose.events == strict.events


def test_a_log_with_a_malformed_order_can_still_be_read(tmp_path):
    class Muddled(sim.Agent):
        def decide(self, view, decision):
            return sim.Fire(decision.unit, mode=object())

    battle = sim.Battle(scenario := load(SKIRMISH))
    with pytest.raises(AgentError, match="not a well-formed order"):
        sim.play(battle, dict.fromkeys(scenario.sides, Muddled(Random())))
    write_log(tmp_path / "log.jsonl", scenario, 0, battle.events)
    assert read_log(tmp_path / "log.jsonl").events == battle.events
