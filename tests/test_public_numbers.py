"""Compiled code is strict about types, but what users call takes numpy's numbers too."""

import math
import weakref

import numpy as np

import sim


def test_numpy_numbers_serve_as_whole_numbers():
    scenario, one, two = sim.load_scenario("outpost"), np.int64(1), np.int32(2)
    battle, board = sim.Battle(scenario, two), scenario.board
    assert battle.events == sim.Battle(scenario, 2).events
    assert weakref.ref(battle)() is battle
    assert len(board.ring("0505", two)) == 12
    assert len(board.within("0505", one)) == 7
    assert board.scatter("0505", np.int8(3), two) == "0507"
    assert board.sight(505, "0509", [one, two]) == board.sight("0505", "0509", (1, 2))
    while battle.decision.kind != "move":
        battle.act(sim.Pass())
    view = battle.view()
    unit = view.unit(battle.decision.unit)
    assert view.sees(unit, unit.at, one)
    assert view.approach(unit, "0505", two) == view.approach(unit, "0505", 2)
    assert len(view.enemies_within(unit.at, math.inf)) == sum(bool(e.at) for e in view.enemies)
