"""The tacops system, and what it adds to the game."""

from collections.abc import Iterable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from sim.model.bodies import TacopsBody
from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Lay, Move, Tag
from sim.model.records import Moving, Step, Tally
from sim.model.ruleset import Ruleset
from sim.model.shots import Attack, Shot
from sim.model.system import System
from sim.model.unit import Unit
from sim.rules.shared import forecasts, strength
from sim.rules.tacops import (
    aircraft,
    armour,
    artillery,
    boresight,
    direct_fire,
    harm,
    heat,
    movement,
    ordnance,
    scars,
    shellfire,
    tag,
    weapons,
)

# A vehicle dies when any one side is holed, so only part of its armour need be shot away.
_ARMOUR_THAT_COUNTS: Final = {"mek": 0.65, "aircraft": 1.0}
_VEHICLE_ARMOUR_THAT_COUNTS: Final = 0.45


@mypyc_attr(allow_interpreted_subclasses=True)
class Tacops(System):
    def __init__(self, name: str = "tacops") -> None:
        super().__init__(name)
        self.digs_in = True

    def equip(self, unit: Unit) -> None:
        kind, body = unit.type, TacopsBody()
        if not kind.men:
            body = TacopsBody(Tally(kind.armour), Tally(armour.structure(unit.rules, kind)))
        body.has_tag, body.bombs = bool(weapons.armament(unit, True)), unit.spec.bombs
        unit.body, unit.piece = body, ordnance.piece_of(unit.rules, kind)

    def unseen_body(self) -> TacopsBody:
        return TacopsBody()

    def take_the_field(self, game: Game, unit: Unit) -> None:
        body = unit.tacops
        body.route = aircraft.flight_path(unit.at or unit.sky, unit.spec.route)
        if start := unit.spec.state:
            body.armour = Tally(body.armour | start.armour) if body.structure else body.armour
            body.heat, body.criticals = start.heat, start.criticals

    def begin_turn(self, game: Game, unit: Unit) -> None:
        body = unit.tacops
        body.heated, body.shelled = 0, False

    def end_turn(self, game: Game, unit: Unit) -> None:
        if unit.tacops.heat:
            heat.cool(unit)

    def allowance(self, unit: Unit) -> int:
        return movement.allowance(unit)

    def move_costs(self, unit: Unit) -> tuple[float, float]:
        if unit.type.holds_works or unit.type.men:
            return super().move_costs(unit)
        return 0, unit.rules.tacops_movement_turn

    def plan_move(self, known: Game, unit: Unit, order: Move) -> Moving:
        return movement.plan(known, unit, order)

    def on_step(self, game: Game, unit: Unit, moving: Moving, step: Step) -> None:
        boresight.spoil(game, unit)
        unit.tacops.ranged_in = ()
        if moving.manner == "move" and step.spent > unit.speed + moving.paved:
            unit.pace = "ran"

    def longest_shot(self, unit: Unit) -> int:
        return weapons.longest_range(unit.rules, unit.type.weapons)

    def rounds(self, unit: Unit) -> dict[str, int]:
        return ordnance.shells_left(unit)

    def tag_reach(self, unit: Unit) -> int:
        return weapons.armament(unit, tags=True)[0].ranges[-1]

    def aim_tag(self, known: Game, unit: Unit, target: str) -> Shot:
        return weapons.aim_tag(known, unit, target)

    def may_fire(self, known: Game, unit: Unit) -> bool:
        return ordnance.has_shell(unit) or super().may_fire(known, unit)

    def aim(self, known: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
        if self.means_artillery(unit, order):
            return [artillery.aim(known, unit, order, decision)]
        return weapons.aim(known, unit, order)

    def means_artillery(self, unit: Unit, order: Fire) -> bool:
        """A gun that also has direct weapons uses them when the order names just a target."""
        piece = unit.piece
        if piece is None or order.weapon not in (None, piece):
            return False
        only_a_target = order.target and not (order.ammo or order.mode or order.weapon)
        return not (only_a_target and self.longest_shot(unit) >= 0)

    def strike(
        self, game: Game, fighters: list[Unit], foes: list[Unit], edge: Modifiers
    ) -> Iterable[Attack]:
        return [direct_fire.strike(game, unit, foes) for unit in fighters]

    def harm(self, game: Game, attack: Attack, victims: Sequence[Unit], on_sangar: bool) -> None:
        for unit in victims:
            harm.harm(game, strength.in_points(unit.rules, attack), unit)

    def warm(self, game: Game, unit: Unit, points: int) -> None:
        heat.take_at_once(game, unit, points)

    def expected_loss(self, known: Game, attack: Attack, unit: Unit) -> float:
        if unit.type.men:
            return forecasts.share_of_men(known, attack, unit, harm.troopers_lost)
        if attack.blow == "flechette":
            return 0.0
        left = unit.body.armour_left()
        if not unit.tacops.armour:  # a gun that is known only by its shells
            left += sum(unit.type.armour.values())
        counts = _ARMOUR_THAT_COUNTS.get(unit.type.kind, _VEHICLE_ARMOUR_THAT_COUNTS)
        return min(1.0, attack.strength / (left * counts or 1))


SYSTEM: Final = Tacops()


def register(rules: Ruleset) -> None:
    rules.systems.append(SYSTEM)
    rules.add_order(Lay, boresight.LayRule(), "targeting")
    rules.add_order(Tag, tag.TagRule(), "tag")
    rules.turn.append(tag.Marking(60, "impact", "tag"))
    for manner in shellfire.MANNERS:
        rules.shots[manner] = shellfire.Shellfire()
    rules.shots["weapon"] = rules.shots["tag"] = direct_fire.DirectFire()
    rules.to_hit.append(boresight.bonus)
    rules.after_attack.append(scars.scar)
