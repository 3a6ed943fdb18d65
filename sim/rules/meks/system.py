"""The system that plays record sheets, and what it adds to the game."""

from collections.abc import Iterable, Sequence
from typing import Final

from sim.model.figures import Modifiers
from sim.model.game import Game
from sim.model.orders import Decision, Fire, Move, Order, Strike, Unjam, Volley
from sim.model.records import NOTHING, Moving, Step, Tally
from sim.model.ruleset import PhaseStep, Ruleset
from sim.model.shots import Attack, Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.model.unit_type import UnitType
from sim.rules.meks import (
    condition,
    electronics,
    harm,
    heat,
    hits,
    mounted,
    movement,
    physical,
    piloting,
    rams,
    reach,
    start,
    steps,
    volleys,
    warrior,
)
from sim.rules.meks.body import Loadout, SheetBody, body_of, has_sheet
from sim.rules.shared import seeing, strength
from sim.rules.tacops import artillery, ordnance
from sim.rules.tacops.system import Tacops


class Meks(Tacops):
    def __init__(self) -> None:
        super().__init__("meks")
        self.has_sheets, self.cover_column = True, "tacops"

    def plays(self, unit_type: UnitType) -> bool:
        return unit_type.sheet is not None

    def equip(self, unit: Unit) -> None:
        sheet = unit.type.sheet
        assert sheet is not None
        loadout: Loadout | None = unit.rules._loadouts.get(unit.type_name)
        if loadout is None or loadout.sheet is not sheet:
            loadout = unit.rules._loadouts[unit.type_name] = Loadout(sheet)
        body = SheetBody(loadout)
        body.armour, body.structure = Tally(sheet.armour), Tally(sheet.structure)
        body.has_tag = bool(body.loadout.tags)
        unit.body, unit.piece = body, ordnance.piece_of(unit.rules, unit.type)

    def take_the_field(self, game: Game, unit: Unit) -> None:
        body, state = body_of(unit), unit.spec.state
        if state is not None:
            body.armour, body.heat = Tally(body.armour | state.armour), state.heat
            if "prone" in unit.status:
                unit.top = 1
            standing = {location: n for location, n in state.structure.items() if n}
            body.structure = Tally(body.structure | standing)

    def after_arrival(self, game: Game, unit: Unit) -> None:
        start.arrive(game, unit)

    def begin_turn(self, game: Game, unit: Unit) -> None:
        body = body_of(unit)
        body.shelled = body.skidded = body.spotting = False
        body.mode, body.heat_made, body.unlinked = "still", 0, NOTHING
        body.limbs_used, body.ams_used = frozenset(), frozenset()
        if body.loadout.is_mek:
            body.twist = 0
        if body.new_pods:
            body.pods += tuple([where for where in body.new_pods if where not in body.lost])
            body.new_pods = ()
            game.show(unit)

    def end_turn(self, game: Game, unit: Unit) -> None:
        """Its heat has a phase of its own."""

    def warm(self, game: Game, unit: Unit, points: int) -> None:
        heat.warm(game, unit, points)

    def can_spot(self, game: Game, unit: Unit) -> bool:
        return not (condition.why_idle(unit) or condition.is_stunned(game, unit))

    def signals(self, game: Game, unit: Unit) -> bool:
        if not body_of(unit).pods:
            return False
        return not electronics.is_jammed(game, game.enemy[unit.side], unit.at, unit.at)

    def piloting(self, unit: Unit) -> int:
        return total(condition.piloting_terms(unit))

    def takes_a_fall(self, game: Game, unit: Unit, levels: int) -> bool:
        if unit.type.kind == "mek":
            piloting.fall(game, unit, levels)
        return unit.type.kind == "mek"

    def allowance(self, unit: Unit) -> int:
        return condition.allowance(unit)

    def may_move(self, known: Game, unit: Unit) -> bool:
        return unit.speed > 0 or condition.jumping(known, unit) > 0

    def other_moves(self, known: Game, unit: Unit) -> Iterable[Order]:
        return reach.menu(known, unit)

    def plan_move(self, known: Game, unit: Unit, order: Move) -> Moving:
        return movement.plan(known, unit, order)

    def on_step(self, game: Game, unit: Unit, moving: Moving, step: Step) -> None:
        super().on_step(game, unit, moving, step)
        steps.before(unit, moving, step)

    def after_step(self, game: Game, unit: Unit, moving: Moving, step: Step) -> bool:
        return steps.after(game, unit, moving, step)

    def longest_shot(self, unit: Unit) -> int:
        return body_of(unit).loadout.reach

    def rounds(self, unit: Unit) -> dict[str, int]:
        return ordnance.shells_left(unit) if unit.piece and mounted.pieces(unit) else {}

    def may_fire(self, known: Game, unit: Unit) -> bool:
        if condition.why_silent(known, unit):
            return False
        return bool(volleys.clearable(unit)) or super().may_fire(known, unit)

    def aim(self, known: Game, unit: Unit, order: Fire, decision: Decision) -> list[Shot]:
        if decision.kind != "fire" or self.means_artillery(unit, order):
            return [artillery.aim(known, unit, order, decision)]
        return volleys.aim(known, volleys.meant_by(known, order))

    def tag_reach(self, unit: Unit) -> int:
        return max([tag.reach for tag in mounted.tags(unit)], default=-1)

    def aim_tag(self, known: Game, unit: Unit, target: str) -> Shot:
        return mounted.aim_tag(known, unit, target)

    def strike(
        self, game: Game, fighters: list[Unit], foes: list[Unit], edge: Modifiers
    ) -> Iterable[Attack]:
        fit = [unit for unit in fighters if not condition.why_silent(game, unit)]
        return super().strike(game, fit, foes, edge)

    def harm(self, game: Game, attack: Attack, victims: Sequence[Unit], on_sangar: bool) -> None:
        for unit in victims:
            harm.harm(game, strength.in_points(unit.rules, attack), unit)


SYSTEM: Final = Meks()


def _sheets(game: Game) -> list[Unit]:
    return [unit for unit in game.units.values() if has_sheet(unit)]


class _Settling(PhaseStep):
    """The piloting rolls that wait for the end of a phase."""

    def opens(self, game: Game) -> None:
        for unit in game.units.values():
            if isinstance(unit.body, SheetBody):
                piloting.end_phase(game, unit)


class _Probing(PhaseStep):
    """Probes and Narc pods work whether or not their units have moved."""

    def opens(self, game: Game) -> None:
        for unit in _sheets(game):
            electronics.probe(game, unit)
            if body_of(unit).pods and unit.stage == "map":
                seeing.watch(game, unit)


class _Physical(PhaseStep):
    def take_part(self, game: Game, side: str) -> list[str]:
        return [unit.id for unit in game.knowledge[side].afield if physical.can_strike(unit)]

    def has_choice(self, game: Game, unit: Unit) -> bool:
        return game.knowledge[unit.side].spots_within(unit.at, 1)

    def closes(self, game: Game) -> None:
        units = _sheets(game)
        physical.resolve(game, units)
        for unit in units:
            rams.resolve(game, unit)
        for unit in units:
            piloting.end_phase(game, unit)


class _Heat(PhaseStep):
    def opens(self, game: Game) -> None:
        for unit in _sheets(game):
            if unit.in_play and unit.type.kind == "mek":
                heat.heat_phase(game, unit)
                piloting.end_phase(game, unit)


class _Recovering(PhaseStep):
    def opens(self, game: Game) -> None:
        for unit in _sheets(game):
            if unit.in_play:
                piloting.end_phase(game, unit)
                warrior.try_to_wake(game, unit)
                volleys.finish_clearing(game, unit)


def register(rules: Ruleset) -> None:
    rules.systems.append(SYSTEM)
    rules.add_order(Volley, volleys.VolleyRule(), "fire")
    rules.add_order(Unjam, volleys.UnjamRule(), "fire")
    rules.add_order(Strike, physical.StrikeRule(), "physical")
    rules.shots["salvo"] = hits.SalvoRule()
    mounted.register(rules)
    rules.turn += [
        _Probing(54, "movement"),
        _Settling(55, "movement"),
        _Settling(75, "impact"),
        _Settling(83, "fire"),
        _Physical(85, "physical", "physical"),
        _Heat(87, "heat"),
        _Recovering(125, "end"),
    ]
