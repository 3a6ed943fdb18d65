"""The mace system, and what it adds to the game."""

from collections.abc import Iterable, Sequence
from typing import Final

from sim.errors import Refusal
from sim.model.bodies import MaceBody
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Move
from sim.model.records import Moving
from sim.model.ruleset import Ruleset
from sim.model.shots import Attack, Shot
from sim.model.system import System
from sim.model.unit import Unit
from sim.rules.mace import bands, flight, harm, machines
from sim.rules.shared import forecasts, strength


class Mace(System):
    def equip(self, unit: Unit) -> None:
        unit.body = MaceBody()

    def take_the_field(self, game: Game, unit: Unit) -> None:
        unit.mace.jammed_until = 1 if unit.spec.state else 0

    def plan_move(self, known: Game, unit: Unit, order: Move) -> Moving:
        return bands.plan(known, unit, order)

    def longest_shot(self, unit: Unit) -> int:
        return flight.reach(unit.rules, unit.type.range)

    def may_fire(self, known: Game, unit: Unit) -> bool:
        if unit.type.kind == "machine":
            return not unit.fired and unit.pace == "still" and "jammed" not in unit.status
        return super().may_fire(known, unit)

    def aim(self, known: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
        if unit.fired:
            raise Refusal("turn.simultaneous", f"{unit.id} has already shot this turn")
        return [(machines.aim if unit.type.kind == "machine" else bands.aim)(known, unit, order)]

    def strike(
        self, game: Game, fighters: list[Unit], foes: list[Unit], edge: Modifiers
    ) -> Iterable[Attack]:
        return bands.strike(fighters, foes)

    def harm(self, game: Game, attack: Attack, victims: Sequence[Unit], on_sangar: bool) -> None:
        harm.harm(game, strength.in_points(victims[0].rules, attack), victims)

    def expected_loss(self, known: Game, attack: Attack, unit: Unit) -> float:
        return forecasts.share_of_men(known, attack, unit, harm.soldiers_expected_dead)


SYSTEM: Final = Mace("mace")


def register(rules: Ruleset) -> None:
    rules.systems.append(SYSTEM)
    rules.shots["machine"], rules.shots["volley"] = machines.MachineFire(), bands.Volley()
    rules.after_attack.append(harm.batter)
