"""A whole turn's fire: which weapons, at which targets, with the torso or turret how turned."""

import re
from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.events import JamChanged
from sim.model.figures import Modifier, Modifiers
from sim.model.forecast import Forecast
from sim.model.game import Game
from sim.model.orders import Aim, Decision, Fire, Order, Unjam, Volley
from sim.model.ruleset import OrderRule
from sim.model.shots import Shot
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.meks import arcs, condition, estimates, hits, salvos
from sim.rules.meks.body import ARMS, Mount, body_of, confide, has_sheet
from sim.rules.meks.families import CLAUSE
from sim.rules.meks.marks import TO_HIT, Mark
from sim.rules.shared import aiming, forecasts
from sim.rules.shared.rolls import roll

RAPID: Final = "meks.rapid-fire"
_TURRET: Final = -1  # as a jammed item


def firer(known: Game, name: str) -> Unit:
    """The unit, if it is fit to fire."""
    unit = known.units[name]
    if not has_sheet(unit):
        raise Refusal("turn.refusal", f"{unit.id} has no record sheet")
    if unit.done:
        raise Refusal("point-blank.who", f"{unit.id} does nothing more after its point-blank shot")
    if unit.fired:
        raise Refusal("turn.simultaneous", f"{unit.id} has already fired this turn")
    if fault := condition.why_silent(known, unit):
        raise Refusal(fault[0], fault[1])
    return unit


def _plain(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def _mounts(unit: Unit, aims: tuple[Aim, ...]) -> list[Mount]:
    """A name means the first weapon so called that works and has yet to fire."""
    loadout, mounts = body_of(unit).loadout, list[Mount]()
    for one in aims:
        if isinstance(one.weapon, int):
            called = [gun for gun in loadout.guns if gun.index == one.weapon]
        else:
            called = [gun for gun in loadout.guns if _plain(gun.name) == _plain(one.weapon)]
        if not called:
            raise Refusal(CLAUSE, f"{unit.id} has no weapon {one.weapon} to fire in a volley")
        free = [gun for gun in called if not _clashes(unit, gun, mounts)]
        if not free:
            raise Refusal(CLAUSE, f"the {called[0].name} fires only once a turn")
        mounts.append(next((gun for gun in free if not salvos.why_dead(unit, gun)), free[0]))
    return mounts


def _clashes(unit: Unit, gun: Mount, chosen: list[Mount]) -> bool:
    """A machine gun fires by itself or with its array, but not both."""
    arrayed = body_of(unit).loadout.arrayed
    for other in chosen:
        if other is gun or other.index == arrayed.get(gun.index):
            return True
        if gun.index == arrayed.get(other.index):
            return True
    return False


def aim(known: Game, order: Volley) -> list[Shot]:
    """The shots that an order means; or a refusal."""
    unit, marks = firer(known, order.unit), dict[str, Mark]()
    mounts = _mounts(unit, order.shots)
    for one in order.shots:
        if one.target not in marks:
            marks[one.target] = Mark(known, unit, aiming.enemy_in_sight(known, unit, one.target))
    pairs = list(zip(mounts, order.shots, strict=True))
    twist = arcs.chosen(unit, order.twist, order.flip)
    if twist is None:
        twist = arcs.best_twist(unit, [(gun, marks[one.target].angle) for gun, one in pairs])
    _check_prone(unit, mounts)
    _divide_attention(known, unit, list(marks.values()), twist)
    shots, drawn = [], list[int]()
    for mount, one in pairs:
        mark = marks[one.target]
        mark.twist = twist
        if fault := salvos.why_dead(unit, mount) or salvos.why_masked(known, unit, mount, mark):
            raise Refusal(fault[0], fault[1])
        shot = salvos.aim(known, unit, mount, mark, one, drawn)
        if (number := total(shot.modifiers)) > unit.rules.tacops_to_hit_most:
            raise Refusal(TO_HIT, f"the {mount.name} would need {number} to hit")
        drawn += hits.salvo_of(shot).draws
        shots.append(shot)
    return shots


def _check_prone(unit: Unit, mounts: list[Mount]) -> None:
    if condition.is_prone(unit) and {gun.location for gun in mounts}.issuperset(ARMS):
        raise Refusal("meks.prone", "a prone Mek leans on one arm, and fires only the other")


def _divide_attention(known: Game, unit: Unit, marks: list[Mark], twist: int) -> None:
    """The primary target is the first in the front arc, if any is (meks.secondary)."""
    if extra := estimates.spotting_terms(known, unit):
        for mark in marks:
            mark.terms += extra
    if len(marks) < 2:
        return
    ahead = [mark for mark in marks if arcs.is_ahead(unit, mark.angle, twist)]
    for mark in marks:
        if mark is (ahead or marks)[0]:
            continue
        if mark.stealthy:
            raise Refusal("meks.stealth", f"{mark.target.id} cannot be a secondary target")
        key = "meks.secondary.ahead" if mark in ahead else "meks.secondary.elsewhere"
        mark.terms += (unit.rules.modifier(key, "secondary target"),)


def meant_by(known: Game, order: Fire) -> Volley:
    """A plain fire order means every weapon that can hit, or all of the name that it gives."""
    unit = firer(known, order.unit)
    target = aiming.target_unit(known, unit, order)
    plan = estimates.Plan(known, unit, target)
    chances = plan.chances
    if order.weapon is not None:
        chances = [one for one in chances if _plain(one.name) == _plain(order.weapon)]
    volley = plan.volley(chances)
    if volley.shots:
        return volley
    guns = [gun.index for gun in body_of(unit).loadout.guns]
    if not guns:
        raise Refusal(CLAUSE, f"{unit.id} has no direct weapon")
    return Volley(unit.id, (Aim(order.weapon or guns[0], target.id),))  # for its refusal


class VolleyRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        """At each enemy, what it can fire without getting any hotter, and without overheating."""
        one, found = known.units[unit], list[Order]()
        if not has_sheet(one) or one.stage != "map" or condition.why_silent(known, one):
            return found
        for enemy in aiming.enemies(known, decision.side):
            if enemy.stage == "map":
                plan = estimates.Plan(known, one, enemy)
                volleys = [plan.within(most) for most in estimates.heat_limits(known, one)]
                found += [volley for volley in dict.fromkeys(volleys) if volley.shots]
        return found

    def check(self, known: Game, decision: Decision, order: Volley) -> list[Shot] | None:
        unit = known.units[order.unit]
        return [aiming.modified(known, unit, shot) for shot in aim(known, order)] or None

    def apply(self, game: Game, decision: Decision, plan: list[Shot]) -> None:
        for shot in plan:
            game.ruleset.shots[shot.manner].commit(game, game.units[shot.unit], shot)
        game.declare(tuple(plan))

    def forecast(self, known: Game, order: Volley, plan: list[Shot] | None) -> Forecast:
        if plan is None:
            raise Refusal("turn.refusal", "that volley attacks nobody")
        unit, rule = known.units[order.unit], known.ruleset.shots["salvo"]
        each = [rule.forecast(known, unit, shot) for shot in plan]
        return forecasts.together(each[0], each[1:])


def clearable(unit: Unit) -> list[int]:
    """An Ultra that has jammed itself stays so, as does a turret that is locked."""
    body = body_of(unit)
    found = []
    for index in sorted(body.jammed):
        if index == _TURRET:
            found += [] if body.hits("turret-lock") else [index]
        elif body.works(index) and not body.hits(f"seized {index}"):
            found.append(index)
    return found


def unjams(unit: Unit) -> list[Unjam]:
    return [Unjam(unit.id, None if index == _TURRET else index) for index in clearable(unit)]


class UnjamRule(OrderRule):
    def options(self, known: Game, decision: Decision, unit: str) -> Iterable[Order]:
        one = known.units[unit]
        return unjams(one) if has_sheet(one) else []

    def check(self, known: Game, decision: Decision, order: Unjam) -> tuple[str, int]:
        unit = firer(known, order.unit)
        index = next((one for one in clearable(unit) if _is_meant(unit, one, order.weapon)), None)
        if index is None:
            raise Refusal(RAPID, f"{unit.id} has no such jam that can be cleared")
        if _is_rotary(unit, index) and unit.pace in ("ran", "jumped"):
            raise Refusal(RAPID, "a rotary gun is not cleared in a turn of running or jumping")
        return unit.id, index

    def apply(self, game: Game, decision: Decision, plan: tuple[str, int]) -> None:
        unit = game.units[plan[0]]
        unit.fired, body_of(unit).clearing = True, plan[1]


def _is_meant(unit: Unit, index: int, weapon: int | str | None) -> bool:
    if index == _TURRET or weapon is None:
        return index == _TURRET and weapon is None
    if isinstance(weapon, int):
        return index == weapon
    return _plain(body_of(unit).loadout.mounts[index].name) == _plain(weapon)


def _is_rotary(unit: Unit, index: int) -> bool:
    return index != _TURRET and body_of(unit).loadout.mounts[index].family == "rotary"


def finish_clearing(game: Game, unit: Unit) -> None:
    body = body_of(unit)
    index, body.clearing = body.clearing, None
    if index is None:
        return
    if not _is_rotary(unit, index):
        _clear(game, unit, index, "meks.vehicle-critical")
        return
    terms: Modifiers = (
        Modifier(unit.spec.gunnery, RAPID, "gunnery"),
        unit.rules.modifier("meks.rapid-fire.clearing", "clearing a jam"),
    )
    rolled = roll(game.dice(unit.id), "unjam")
    cleared = rolled.final >= total(terms)
    event = rolled.event(unit.id, RAPID, "cleared" if cleared else "still jammed", total(terms))
    confide(game, unit, replace(event, terms=terms))
    if cleared:
        _clear(game, unit, index, RAPID)


def _clear(game: Game, unit: Unit, index: int, clause: str) -> None:
    body = body_of(unit)
    body.jammed -= {index}
    if index == _TURRET:
        confide(game, unit, JamChanged(unit.id, clause, "turret"))
    else:
        confide(game, unit, JamChanged(unit.id, clause, body.loadout.mounts[index].name, index))
