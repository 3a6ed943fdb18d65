"""A short run of the soak, and proof that its checks can fail."""

from dataclasses import replace

import pytest
from support import invariants
from support.generated import TYPES, scenario_for

from sim.engine import fog, vetting
from sim.errors import Refusal
from sim.model import events as ev
from sim.model.game import Game
from sim.model.knowledge import Knowledge
from sim.rules.crossing import moving
from sim.rules.shared import works
from sim.rules.tacops import ordnance

BATTLES = 120
CHUNK = 20


@pytest.mark.parametrize("first", range(0, BATTLES, CHUNK))
def test_generated_battles_keep_the_invariants(tmp_path, first):
    for seed in range(first, first + CHUNK):
        battle = invariants.check_battle(seed, tmp_path / "battle.jsonl")
        assert isinstance(battle.events[-1], ev.BattleEnded)


def test_the_generated_scenarios_field_every_kind_of_unit():
    scenarios = [scenario_for(seed) for seed in range(0, BATTLES, 4)]
    fielded = {kind.kind for scenario in scenarios for kind in scenario.unit_types.values()}
    assert fielded == {kind.kind for kind in TYPES.values()}


def vet_and_spoil(known, decision, order, vet=vetting.vet):
    for unit in known.units.values():
        unit.heaves += 1
    return vet(known, decision, order)


def copy_sharing_points(game, copy=Game.copy):
    return replace(copy(game), points=game.points)


def catch_up_on_all_shells(veil, catch_up=fog.Fog.catch_up):
    catch_up(veil)
    veil.known.delayed = dict(veil._game.delayed)


def shift_unrecorded(known, unit, at):
    unit.at = at


def room_for_all(game, unit, at, *party):
    return None if at in game.works else Refusal("sangar.foxhole", "there is no work")


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (ordnance, "spend", lambda unit, ammo: None, "should have"),
        (works, "entry_fault", room_for_all, "fill|inside|share"),
        (moving, "_is_fit", lambda unit, move: True, "the dead"),
        (Knowledge, "shift", shift_unrecorded, "mislaid"),
        (fog.Fog, "catch_up", catch_up_on_all_shells, "aim point"),
        (fog, "redacted", lambda event, known: event, "is told"),
        (vetting, "vet", vet_and_spoil, "changed the game"),
        (Game, "copy", copy_sharing_points, "a fork"),
    ],
)
def test_a_planted_fault_is_caught_with_its_seed(
    tmp_path, monkeypatch, owner, name, fault, complaint
):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(invariants.BrokenInvariant, match=rf"seed \d+: .*({complaint})"):
        for seed in range(BATTLES):
            invariants.check_battle(seed, tmp_path / "battle.jsonl")
