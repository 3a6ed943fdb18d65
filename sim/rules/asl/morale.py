"""Morale checks, and being pinned, broken, reduced or wounded."""

from collections.abc import Sequence
from typing import Final

from sim.model.events import UnitReduced
from sim.model.figures import Modifier, Modifiers
from sim.model.game import Game
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.shared import losses
from sim.rules.shared.rolls import Roll, roll

CLAUSE: Final = "asl.morale"


def morale_of(unit: Unit) -> int:
    level = unit.type.broken_morale if "broken" in unit.status else unit.type.morale
    return level - unit.rules.asl_wounds_worse if "wounded" in unit.status else level


def leadership_of(leader: Unit) -> int:
    worse = leader.rules.asl_wounds_worse if "wounded" in leader.status else 0
    return leader.type.leadership + int(worse)


def leader_with(game: Game, unit: Unit, rallying: bool = False) -> Unit | None:
    """The best in good order in its hex. Except to rally, a leader heeds only higher morale."""
    if game.knowledge[unit.side].stacks.get(unit.at) == (unit.id,):  # it is alone
        return None
    leaders = [
        other
        for other in game.units_at(unit.at)
        if other.type.kind == "leader"
        and other.side == unit.side
        and other is not unit
        and not other.status & {"broken", "pinned"}
        and (rallying or unit.type.kind != "leader" or morale_of(other) > unit.type.morale)
    ]
    return min(leaders, key=leadership_of, default=None)


def led_by(leader: Unit | None, clause: str) -> Modifier | None:
    return Modifier(leadership_of(leader), clause, "leadership") if leader else None


def leaders_first(units: Sequence[Unit]) -> Sequence[Unit]:
    if len(units) < 2:
        return units
    return sorted(units, key=lambda unit: -morale_of(unit) if unit.type.kind == "leader" else 0)


def by_house(game: Game, unit: Unit) -> Modifiers:
    """What the ruleset's hooks add to its checks."""
    hooks = game.ruleset.morale
    return counted(*[hook(game, unit) for hook in hooks]) if hooks else ()


def _check(game: Game, unit: Unit, purpose: str, modifiers: Modifiers) -> Roll:
    helped = counted(*modifiers, led_by(leader_with(game, unit), "asl.leaders"))
    return roll(game.dice(unit.id), purpose, helped + by_house(game, unit))


def morale_check(
    game: Game, unit: Unit, modifiers: Modifiers, by: str, clause: str = CLAUSE
) -> tuple[Roll, bool]:
    """Returns the roll, and whether it passed."""
    rolled, level = _check(game, unit, "morale", modifiers), morale_of(unit)
    broken = "broken" in unit.status
    casualty = rolled.original >= unit.rules.asl_morale_casualty_on
    passed = rolled.final <= level and not casualty
    pinned = passed and rolled.final == level and not broken
    outcome = "pinned" if pinned else "passes" if passed else "casualties" if casualty else "fails"
    rolled.tell(game, unit, clause, outcome, level, by)
    if casualty and broken:
        losses.destroy(game, unit, clause, by)
    elif not passed:
        if casualty:
            reduce(game, unit, clause, by)
        shatter(game, unit, clause, by)
    elif pinned:
        losses.set_status(game, unit, "asl.pinning", gain=["pinned"])
    return rolled, passed


def pin_check(game: Game, unit: Unit, modifiers: Modifiers, by: str, clause: str) -> bool:
    """Says whether it passed."""
    rolled, level = _check(game, unit, "pin", modifiers), morale_of(unit)
    passed = rolled.final <= level
    rolled.tell(game, unit, clause, "passes" if passed else "pinned", level, by)
    if not passed:
        losses.set_status(game, unit, "asl.pinning", gain=["pinned"])
    return passed


def shatter(game: Game, unit: Unit, clause: str, by: str) -> None:
    """Break a unit; one that is already broken is reduced."""
    if "broken" in unit.status:
        reduce(game, unit, clause, by)
    losses.set_status(game, unit, clause, gain=["broken", "desperate"], lose=["pinned"])


def reduce(game: Game, unit: Unit, clause: str, by: str) -> None:
    if not unit.in_play:
        return
    if unit.type.kind == "leader":
        _wound(game, unit, by)
    elif unit.type.kind == "squad" and unit.type.half_squad:
        halve(game, unit, "asl.reduction", by)
    else:
        losses.destroy(game, unit, clause, by)


def halve(game: Game, squad: Unit, clause: str, by: str = "") -> None:
    squad.type_name = squad.type.half_squad or squad.type_name
    squad.type = game.scenario.unit_types[squad.type_name]
    game.knowledge[squad.side].roll_call()
    game.report(squad, UnitReduced(squad.id, squad.type_name, clause, by))


def _wound(game: Game, leader: Unit, by: str) -> None:
    clause, rules = "asl.wounds", leader.rules
    again = (
        rules.modifier(f"{clause}.again", "already wounded") if "wounded" in leader.status else None
    )
    rolled = roll(game.dice(leader.id), "wound", counted(again), count=1)
    killed = rolled.final >= rules.asl_wounds_killed_on
    rolled.tell(
        game, leader, clause, "killed" if killed else "wounded", rules.asl_wounds_killed_on, by
    )
    if killed:
        losses.destroy(game, leader, clause, by)
    else:
        leader.speed = rules.asl_wounds_speed
        losses.set_status(game, leader, clause, gain=["wounded"])


def mourn(game: Game, leader: Unit, level: int, by: str) -> None:
    """A leader of this morale has just died or broken, and those below him feel it."""
    shock = counted(Modifier(max(0, -leader.type.leadership), "asl.leaders", "leader lost"))
    for unit in game.units_at(leader.at):
        follows = unit.side == leader.side and unit.plays_by.has_morale and unit.type.on_foot
        if not follows or unit is leader or not unit.in_play or morale_of(unit) >= level:
            continue
        if not leader.in_play:
            morale_check(game, unit, shock, by, "asl.leaders")
        elif "broken" not in unit.status:
            pin_check(game, unit, shock, by, "asl.leaders")


def at_random(game: Game, units: Sequence[Unit], count: int, by: str) -> list[Unit]:
    """A die for each; the highest are chosen, and a tie takes them all."""
    if len(units) <= count:
        return list(units)
    rolls = [roll(game.dice(by, unit.id), "random-selection", count=1) for unit in units]
    bar = sorted(rolled.final for rolled in rolls)[-count]
    for unit, rolled in zip(units, rolls, strict=True):
        rolled.tell(
            game, unit, "asl.fire-table", "chosen" if rolled.final >= bar else "spared", by=by
        )
    return [unit for unit, rolled in zip(units, rolls, strict=True) if rolled.final >= bar]
