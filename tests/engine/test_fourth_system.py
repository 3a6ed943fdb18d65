"""A system that the engine has never heard of: one unit, with a body and an order of its own."""

from dataclasses import dataclass

import msgspec
import pytest
from support.generated import load

import sim
from sim.model.bodies import Body
from sim.model.dice import SeededDice
from sim.model.ruleset import OrderRule, Ruleset
from sim.model.shots import Attack
from sim.model.system import System
from sim.rules import standard
from sim.rules.crossing import muster
from sim.rules.crossing.delivery import deliver
from sim.rules.shared import losses


@dataclass
class WizardBody(Body):
    spells: int = 0

    def copy(self):
        return WizardBody(self.spells)

    def seen(self):
        return WizardBody()


class Wizardry(System):
    def plays(self, unit_type):
        return unit_type.description == "a wizard"

    def equip(self, unit):
        unit.body = WizardBody(spells=1)

    def may_fire(self, known, unit):
        return True

    def harm(self, game, attack, victims, on_sangar):
        for unit in victims:
            losses.destroy(game, unit, attack.clause, attack.by)

    def expected_loss(self, known, attack, unit):
        return 1.0


class Smite(msgspec.Struct, frozen=True, tag="smite", tag_field="order"):
    unit: str
    at: str


class SmiteRule(OrderRule):
    def options(self, known, decision, unit):
        return [Smite(unit, at) for at in known.knowledge[decision.side].spotted.values()]

    def check(self, known, decision, order):
        if not getattr(known.units[order.unit].body, "spells", 0):
            raise sim.Refusal("wizardry.spells", f"{order.unit} has no spell left")
        return order

    def apply(self, game, decision, plan):
        game.units[plan.unit].body.spells -= 1
        bolt = Attack(by=plan.unit, side=decision.side, clause="wizardry.smite", blow="shot",
                      at=plan.at, strength=30)  # fmt: skip
        deliver(game, [bolt])


def register(rules):
    rules.systems.append(Wizardry("wizardry"))
    rules.add_order(Smite, SmiteRule(), "fire")


DUEL = {
    "turns": 2,
    "first": "blue",
    "map": {"size": "9x9"},
    "unit_types": {
        "wizard": {"kind": "band", "men": 1, "description": "a wizard"},
        "platoon": {"kind": "infantry", "men": 28, "speed": 1},
    },
    "sides": {
        "blue": {"units": {"merlin": {"type": "wizard", "at": "0101"}}},
        "red": {"units": {"foot": {"type": "platoon", "at": "0105"}}},
    },
}


def at_blues_fire(battle):
    while (battle.decision.side, battle.decision.kind) != ("blue", "fire"):
        battle.act(sim.Pass())
    return battle


def test_it_plays_without_a_change_to_the_engine():
    game = muster.new_game(load(DUEL), SeededDice(0), Ruleset((*standard.PARTS, register)))
    battle = at_blues_fire(sim.Battle._resumed(game))
    assert battle.view().legal_orders() == [sim.Pass(), Smite("merlin", "0105")]
    (wizard,) = battle.view("red").enemies
    assert wizard.body.spells == 0, "its spells are its own secret"
    assert battle.view("red").blast_harm(wizard, 1) == 1
    twin = battle.fork()
    battle.act(Smite("merlin", "0105"))
    # A trooper falls for each 10 points of a direct shot, and twice as many in the open.
    assert battle.view("red").unit("foot").men == 28 - 6
    assert twin.view().unit("merlin").body.spells == 1
    with pytest.raises(sim.Refusal, match="no spell left"):
        at_blues_fire(battle).act(Smite("merlin", "0105"))
