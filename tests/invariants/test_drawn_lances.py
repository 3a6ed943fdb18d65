"""A short run of the soak of record sheets, and proof that its checks can fail."""

import os

import pytest
from support import invariants
from support.sheet_invariants import check_lances

from sim.model import events as ev
from sim.rules.meks.body import SheetBody

HAS_REAL_FILES = "SANGAR_MEGAMEK" in os.environ and "SANGAR_BOARDS" in os.environ
NO_FILES = pytest.mark.skipif(not HAS_REAL_FILES, reason="it needs real units and boards")


@pytest.mark.parametrize("real", [False, pytest.param(True, marks=NO_FILES)])
def test_drawn_lances_keep_the_invariants(tmp_path, real):
    for seed in range(6):
        battle = check_lances(seed, tmp_path / "battle.jsonl", real)
        assert isinstance(battle.events[-1], ev.BattleEnded)


def load_a_round(body, index, shots):
    body.shots = tuple(left + (at == index) for at, left in enumerate(body.shots))


def seen_with_its_wounds(body, seen=SheetBody.seen):
    sighting = seen(body)
    sighting.parts = body.parts
    return sighting


@pytest.mark.parametrize(
    ("name", "fault", "complaint"),
    [("spend", load_a_round, "reloaded"), ("seen", seen_with_its_wounds, "reads")],
)
def test_a_planted_fault_is_caught(tmp_path, monkeypatch, name, fault, complaint):
    monkeypatch.setattr(SheetBody, name, fault)
    with pytest.raises(invariants.BrokenInvariant, match=complaint):
        for seed in range(4):
            check_lances(seed, tmp_path / "battle.jsonl")
