"""How a unit handles: the estimates that a player needs to fight a record sheet, or to face one."""

from sim.board.hexes import Hex
from sim.model.bodies import TacopsBody
from sim.model.game import Game
from sim.model.orders import Unjam
from sim.model.terms import band, total
from sim.model.unit import Unit
from sim.rules.meks import bins, condition, estimates, marks, reach, volleys
from sim.rules.meks.body import body_of, has_sheet
from sim.rules.meks.condition import reached
from sim.rules.meks.estimates import Plan
from sim.rules.meks.firepower import Firepower, firepower
from sim.rules.meks.reach import Stop
from sim.rules.shared import ground
from sim.rules.shared.forecasts import at_least
from sim.rules.tacops import gunnery


class Handling:
    """It takes the unit as given. Of an enemy, it knows what can be told by looking."""

    def __init__(self, known: Game, unit: Unit) -> None:
        self._known, self._unit = known, unit
        self._firepower: Firepower | None = None

    # For any unit

    def aim(self, skill: int) -> int:
        """What a gunner of this skill needs, by the unit's own pace, heat, damage and posture."""
        unit = self._unit
        if not isinstance(unit.body, TacopsBody):
            return skill
        own = total(marks.handicaps(unit)) if has_sheet(unit) else 0
        return skill + own + total(gunnery.condition(unit))

    def evasion(self) -> int:
        """What its move so far, and its posture, add to a shot at it from beyond the next hex."""
        unit = self._unit
        lying = unit.rules.meks_prone_farther if condition.is_prone(unit) else 0
        if "immobile" in unit.status:
            return lying + unit.rules.tacops_to_hit_immobile
        return lying + self.evading(unit.hexes_moved, unit.pace == "jumped")

    def evading(self, hexes: int, jumped: bool) -> int:
        """What a move of so many hexes would add."""
        rules = self._unit.rules
        number = band(hexes, rules.tacops_to_hit_target_hexes)
        number += rules.tacops_to_hit_flying if self._unit.elevation else 0
        return number + (rules.meks_jump_target if jumped else 0)

    def staying(self) -> Stop:
        """Where it is."""
        return reach.staying(self._known, self._unit)

    def jump(self) -> int:
        """How far it can jump now."""
        return condition.jumping(self._known, self._unit) if has_sheet(self._unit) else 0

    def costs_to(self, goal: Hex) -> dict[Hex, float]:
        """The movement points to a goal, by `[hex]`; infinite where it has no route."""
        board, unit = self._known.board.printed, self._unit
        return board.costs_by_goal(ground.gait(unit.rules, unit.type))[goal]

    # For a unit with a record sheet

    def stops(self, backing: bool = True) -> list[Stop]:
        """Where it can end its move, at each pace; without `backing`, not by walking backward."""
        return reach.stops(self._known, self._unit, backing)

    def firepower(self) -> Firepower:
        if self._firepower is None:
            self._firepower = firepower(self._unit)
        return self._firepower

    def plan(self, enemy: Unit) -> Plan:
        return Plan(self._known, self._unit, enemy)

    def unjams(self) -> list[Unjam]:
        return volleys.unjams(self._unit)

    def footing(self) -> float:
        """The chance that it passes a plain piloting roll."""
        return at_least(total(condition.piloting_terms(self._unit)))

    def spare_cooling(self) -> int:
        return estimates.spare_cooling(self._known, self._unit)

    def heat_effects(self, heat: int) -> tuple[int, int, float, float]:
        """The MP lost, what is added to its shots, and the chances of shutdown and explosion."""
        rules, body = self._unit.rules, body_of(self._unit)
        slowed = reached(heat, rules.meks_heat_slowing)
        aim, shutdown, explosion = band(heat, rules.tacops_heat_to_hit), 0.0, 0.0
        if step := reached(heat, rules.meks_shutdown_heats):
            shutdown = 1 - at_least(rules.meks_shutdown_avoid_on[step - 1])
        step = reached(heat, rules.meks_heat_explosion_heats)
        if step and any(bins.explosive(body, index) for index in body.working("ammo")):
            explosion = 1 - at_least(rules.meks_heat_explosion_on[step - 1])
        return slowed, aim, shutdown, explosion
