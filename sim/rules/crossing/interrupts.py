"""Who is offered a shot at an enemy on the move."""

from collections.abc import Callable
from math import inf
from typing import Final

from sim.board.hexes import distance
from sim.model.game import Game
from sim.model.orders import Decision, DecisionKind
from sim.model.records import Step
from sim.model.unit import Unit
from sim.rules.asl import guns, readiness
from sim.rules.shared import seeing
from sim.rules.tacops import direct, ordnance

_DRAW_FIRE: Final = ("go", "bare-belly", "overrun")


def provoked(game: Game, mover: Unit, step: Step, new_hex: bool, moving: bool) -> list[Decision]:
    """The questions that one step raises, the one to be asked first last.

    A rout or an advance is not `moving`: it springs an ambush, but draws no defensive fire.
    """
    side = game.enemy[mover.side]
    known = game.knowledge[side]
    if mover.id not in known.spotted or step.action not in _DRAW_FIRE or mover.elevation:
        return []
    if known.sentries is None:
        known.sentries = {u.id: hexes for u in known.afield if (hexes := _farthest(game, u))}
    game.provoked_at = len(game.events)
    defenders, ambushers = [], []
    for name in known.in_range(known.sentries, mover.at):
        unit = game.units[name]
        if (away := distance(unit.at, mover.at)) > known.sentries[name]:
            continue
        if unit.piece:
            if new_hex and _can_ambush(game, unit, mover, away):
                ambushers.append(unit.id)
        elif moving and _can_defend(game, unit, mover, away):
            defenders.append(unit.id)
    questions = []
    if defenders:
        questions.append(Decision(side, "defensive-fire", defenders[0], tuple(defenders), mover.id))
    if ambushers:
        questions.append(Decision(side, "point-blank", ambushers[0], tuple(ambushers), mover.id))
    return questions


def _farthest(game: Game, unit: Unit) -> float:
    """The range of its interrupts, or 0 if it has none. A turn can only shorten it."""
    if unit.piece:
        return 1 if game.ask_all or "hidden" in unit.status else 0
    if not unit.plays_by.fires_defensively:
        return 0
    return inf if game.ask_all else max(1, unit.plays_by.longest_shot(unit))


def still_open(game: Game, question: Decision) -> Decision | None:
    """An earlier answer may have stopped the mover, or the others."""
    if game.provoked_at == len(game.events):
        return question
    mover = game.units[question.target or ""]
    if not mover.on_ground or mover.id not in game.knowledge[question.side].watchers:
        return None
    able = _ABLE[question.kind]
    units = [unit for name in question.units if (unit := game.units[name]).stage == "map"]
    names = tuple([u.id for u in units if able(game, u, mover, distance(u.at, mover.at))])
    return Decision(question.side, question.kind, names[0], names, mover.id) if names else None


def _can_defend(game: Game, unit: Unit, mover: Unit, away: int) -> bool:
    if game.ask_all or unit.fired:
        return game.ask_all
    if (beyond := unit.holds_fire_beyond) is not None and away > beyond:
        return False
    men = game.units[unit.crew] if unit.crew else unit
    if men.type.kind == "gun" or not readiness.UNFIT.isdisjoint(men.status):
        return False
    if unit.charges and away == 1:
        return True
    if not unit.type.calibre and mover.type.kind == "tank" and "exposed" not in mover.status:
        return False
    if unit.type.calibre and guns.sight_of_belly(game, unit, mover):
        return True
    return away <= unit.plays_by.longest_shot(unit) and seeing.sees(game, unit, mover.at, mover.top)


def _can_ambush(game: Game, unit: Unit, mover: Unit, away: int) -> bool:
    piece = unit.piece
    if piece is None or away != 1:
        return False
    loaded = ordnance.rounds_left(unit, ordnance.standard_round(piece))
    return game.ask_all or bool(direct.in_ambush(unit) and loaded and not ordnance.is_cruise(piece))


_ABLE: Final[dict[DecisionKind, Callable[[Game, Unit, Unit, int], bool]]] = {
    "defensive-fire": _can_defend,
    "point-blank": _can_ambush,
}
