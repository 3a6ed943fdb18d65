from random import Random

import pytest

from sangar_agents.scripted import Scripted
from sim import Battle, Pass, load_scenario


@pytest.fixture
def situation(tmp_path):
    """A battle on open ground, from each side's units as they are written in a scenario."""

    def battle(blue, red, more="", side="", terrain="", seed=0):
        path = tmp_path / "situation.yaml"
        path.write_text(
            f"turns: 8\nfirst: blue\nmap: {{size: 40x21, {terrain}}}\n{more}\n"
            f"sides:\n  blue: {{{side} units: {{{blue}}}}}\n  red: {{units: {{{red}}}}}\n"
        )
        return Battle(load_scenario(path), seed)

    return battle


@pytest.fixture
def ask(situation):
    """Everyone passes up to the first such decision of blue's; then the doctrine answers it."""

    def answer(kind, blue, red, more="", turn=0, doctrine=None, side="", terrain=""):
        battle = situation(blue, red, more, side, terrain)
        while (battle.decision.side, battle.decision.kind) != ("blue", kind) or battle.turn < turn:
            battle.act(Pass())
        order = Scripted(Random(0), doctrine).decide(battle.view(), battle.decision)
        assert battle.view().refusal(order) is None
        return order

    return answer
