"""The asl system, and what it adds to the game."""

from collections.abc import Iterable, Sequence
from typing import Final

from sim.board.hexes import distance
from sim.model.bodies import AslBody
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Move, Radio, Rout
from sim.model.records import Mission, Moving, Step
from sim.model.ruleset import Ruleset
from sim.model.shots import Attack, Shot
from sim.model.system import System
from sim.model.unit import Unit
from sim.rules.asl import (
    close_combat,
    expected,
    fire,
    harm,
    movement,
    radio,
    rally,
    rout,
    small_arms,
)


class Asl(System):
    def __init__(self) -> None:
        super().__init__("asl")
        self.has_morale = self.fires_defensively = self.advances_freely = True

    def equip(self, unit: Unit) -> None:
        battery = unit.spec.battery
        mission = Mission(battery.black, battery.red) if battery else None
        unit.body = AslBody(0, unit.spec.charges, mission)

    def begin_turn(self, game: Game, unit: Unit) -> None:
        unit.asl.holds_fire_beyond = None

    def move_costs(self, unit: Unit) -> tuple[float, float]:
        if unit.type.kind != "tank":
            return super().move_costs(unit)
        return unit.rules.asl_tank_movement_start_and_stop, unit.rules.asl_tank_movement_turn

    def plan_move(self, known: Game, unit: Unit, order: Move) -> Moving:
        return movement.plan(known, unit, order)

    def on_step(self, game: Game, unit: Unit, moving: Moving, step: Step) -> None:
        unit.asl.acquired = None

    def longest_shot(self, unit: Unit) -> int:
        return unit.reach if unit.type.calibre else small_arms.longest_range(unit)

    def may_fire(self, known: Game, unit: Unit) -> bool:
        if unit.fired or unit.abandoned:
            return False
        if unit.asl.charges or super().may_fire(known, unit):
            return True
        # A gun may also shell a sangar that seems empty.
        sites = known.works if unit.type.calibre else ()
        return any(distance(unit.at, at) <= unit.reach for at in sites)

    def aim(self, known: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
        return fire.aim(known, unit, order, decision)

    def strike(
        self, game: Game, fighters: list[Unit], foes: list[Unit], edge: Modifiers
    ) -> Iterable[Attack]:
        return close_combat.strike(fighters, foes, edge)

    def harm(self, game: Game, attack: Attack, victims: Sequence[Unit], on_sangar: bool) -> None:
        harm.harm(game, attack, victims, on_sangar)

    def expected_loss(self, known: Game, attack: Attack, unit: Unit) -> float:
        return expected.loss(known, attack, unit)


SYSTEM: Final = Asl()


def register(rules: Ruleset) -> None:
    rules.systems.append(SYSTEM)
    rules.add_order(Radio, radio.RadioRule(), "targeting")
    rules.add_order(Rout, rout.RoutRule(), "rout")
    rules.turn += [rally.Rally(20, "rally"), rout.Routing(90, "close-combat", "rout")]
    rules.shots["small-arms"], rules.shots["ordnance"] = fire.SmallArms(), fire.Gunfire()
    rules.shots["placed"] = rules.shots["thrown"] = fire.Charge()
    rules.shots["spotting-round"] = rules.shots["fire-for-effect"] = radio.Barrage()
