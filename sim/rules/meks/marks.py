"""A target as one firer sees it: the terms that are the same for every weapon."""

from typing import Final

from sim.board.hexes import distance
from sim.errors import Refusal
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import counted, total
from sim.model.unit import Unit
from sim.rules.meks import condition, electronics
from sim.rules.meks.body import SheetBody, body_of
from sim.rules.meks.condition import is_prone
from sim.rules.shared import aiming, seeing
from sim.rules.tacops import gunnery, weapons

TO_HIT: Final = "tacops.to-hit"
INDIRECT: Final = "meks.indirect"


def posture(unit: Unit, target: Unit) -> Modifiers:
    """What a target adds by having jumped, fallen or skidded."""
    body, rules = target.body, unit.rules
    if not isinstance(body, SheetBody):
        return ()
    terms: Modifiers = ()
    if target.pace == "jumped" and "immobile" not in target.status:
        terms += (rules.modifier("meks.jump.target", "target jumped"),)
    if is_prone(target):
        beside = bool(unit.at) and distance(unit.at, target.at) <= 1
        key = "meks.prone.adjacent" if beside else "meks.prone.farther"
        terms += (rules.modifier(key, "target prone"),)
    if body.skidded:
        terms += (rules.modifier("meks.skid.target", "target skidded"),)
    return terms


def evasion(unit: Unit, target: Unit) -> Modifiers:
    return gunnery.evasion(unit, target) + posture(unit, target)


def own_movement(unit: Unit) -> Modifiers:
    terms = gunnery.condition(unit, hot=False)
    if body_of(unit).skidded:
        terms += (unit.rules.modifier("meks.skid.attacker", "attacker skidded"),)
    return terms


def handicaps(unit: Unit) -> Modifiers:
    """What its damage and its posture add to every shot."""
    body, terms = body_of(unit), condition.firing_terms(unit)
    if body.skidded:
        terms += (unit.rules.modifier("meks.skid.attacker", "attacker skidded"),)
    steady = body.loadout.quad and not (body.legs_lost() or condition.hips_hit(body))
    if is_prone(unit) and not steady:
        terms += (unit.rules.modifier("meks.prone.attacker", "attacker prone"),)
    return terms


class Mark:
    """`terms` are those of direct fire if the firer sees the target, and otherwise of indirect."""

    def __init__(self, game: Game, unit: Unit, target: Unit) -> None:
        if unit.stage != "map" or target.stage != "map":
            raise Refusal("map.altitude", "direct weapons work only on the map itself")
        self.target = target
        self.away = self.linked_away = distance(unit.at, target.at)
        self.angle = aiming.off_the_bow(unit, target.at)
        self.under_water = unit.top < 1 and seeing.sees_under_water(game, unit, target)
        self.seen = self.under_water or seeing.sees(game, unit, target.at, target.top)
        self.twist = 0  # of the firer, once that is chosen
        self.spotter = ""
        self.legs_covered = False
        self.stealthy = isinstance(target.body, SheetBody) and target.body.stealthy
        self.terms: Modifiers = (
            gunnery.skill(unit, TO_HIT),
            *gunnery.condition(unit),
            *handicaps(unit),
            *evasion(unit, target),
        )
        if self.seen and not self.under_water:
            self._look(game, unit)

    def _look(self, game: Game, unit: Unit) -> None:
        target = self.target
        self.legs_covered = weapons.has_partial_cover(game, unit, target)
        self.linked_away = electronics.nearest_link(game, unit, target, self.away)
        self.terms += _in_the_way(game, unit, unit, target, self.legs_covered)
        self.terms += electronics.darkness(game, unit, target.at)

    def spotted_terms(self, game: Game, unit: Unit, homing: bool) -> Modifiers:
        """For indirect fire, by the best spotter. Missiles `homing` on a Narc pod need none."""
        terms = (unit.rules.modifier("meks.indirect.modifier", "indirect fire"),)
        best, self.spotter = None, ""
        for other in game.knowledge[unit.side].eyes:
            if other.id != unit.id and _can_spot(game, other, self.target):
                seen = _by_spotter(game, unit, other, self.target)
                if best is None or total(seen) < total(best):
                    best, self.spotter = seen, other.id
        if best is None and homing:
            best = weapons.cover(game, unit, self.target, False)
        if best is None:
            reason = f"{unit.id} cannot see {self.target.id}, and nobody can spot for it"
            raise Refusal(INDIRECT, reason)
        return terms + best + electronics.darkness(game, unit, self.target.at)


def _in_the_way(game: Game, unit: Unit, eye: Unit, target: Unit, partial: bool) -> Modifiers:
    sight = game.board.look(eye.at, target.at, eye.top, target.top)
    return seeing.hindrances(sight) + weapons.cover(game, unit, target, partial)


def can_watch(game: Game, unit: Unit) -> bool:
    """Whether its crew is fit to spot for others."""
    if not isinstance(unit.body, SheetBody):
        return "broken" not in unit.status and unit.type.kind != "aircraft"
    return not (condition.why_idle(unit) or condition.is_stunned(game, unit) or unit.body.ram)


def _can_spot(game: Game, other: Unit, target: Unit) -> bool:
    return can_watch(game, other) and seeing.sees(game, other, target.at, target.top)


def _by_spotter(game: Game, unit: Unit, spotter: Unit, target: Unit) -> Modifiers:
    rules = unit.rules
    still = spotter.pace == "still" or spotter.type.on_foot or spotter.men > 0
    moved = 0 if still else int(rules[f"{TO_HIT}.{spotter.pace}"])
    attacks = rules.modifier("meks.indirect.spotter-attacks", "spotter attacks")
    terms = counted(
        Modifier(moved, INDIRECT, f"spotter {spotter.pace}"), attacks if spotter.fired else None
    )
    partial = weapons.has_partial_cover(game, spotter, target)
    return terms + _in_the_way(game, unit, spotter, target, partial)
