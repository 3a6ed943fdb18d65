"""Objectives and points (turn.victory)."""

from typing import Final

from sim.board.hexes import Hex
from sim.model.events import HexHeld, Scored
from sim.model.game import Game
from sim.model.scenario import Start
from sim.model.unit import Unit

CLAUSE: Final = "turn.victory"


def score(game: Game, side: str, condition: str, points: int, seen_by: tuple[str, ...]) -> None:
    if points:
        game.points[side][condition] += points
        game.emit(Scored(side, condition, points, CLAUSE), seen_by)


def claim(game: Game, at: Hex) -> None:
    """An unbroken ground unit alone on an objective takes it; the enemy learns so on seeing it."""
    there = [unit for unit in game.units_at(at) if not unit.abandoned]
    holders = [unit for unit in there if "broken" not in unit.status and unit.type.kind != "gun"]
    if not holders or any(unit.side != holders[0].side for unit in there):
        return
    side = holders[0].side
    watchers = game.knowledge[game.enemy[side]].watchers
    seen = any(unit.id in watchers for unit in holders)
    hold(game, at, side, game.sides if seen else (side,))


def hold(game: Game, at: Hex, side: str, seen_by: tuple[str, ...]) -> None:
    news_to = tuple([s for s in seen_by if game.knowledge[s].held.get(at) != side])
    if news_to or game.held.get(at) != side:
        game.held[at] = side
        for told in news_to:
            game.knowledge[told].held[at] = side
        game.emit(HexHeld(at, side), news_to)


def claim_all(game: Game) -> None:
    if _is_settled(game):
        return
    objectives = game.scenario.objectives
    for unit in game.units.values():
        if unit.at in objectives and unit.stage == "map":
            enemy = game.knowledge[game.enemy[unit.side]]
            news = unit.id in enemy.watchers and enemy.held.get(unit.at) != unit.side
            if news or game.held.get(unit.at) != unit.side:
                claim(game, unit.at)


def _is_settled(game: Game) -> bool:
    """Whether whoever stands on an objective holds it already, and the enemy knows."""
    for side, known in game.knowledge.items():
        told = game.knowledge[game.enemy[side]].held
        for at in game.scenario.objectives.intersection(known.stacks):
            if game.held.get(at) != side or told.get(at) != side:
                return False
    return True


def score_hexes(game: Game, each_turn: bool) -> None:
    """Nobody is told: the score would betray an objective taken unseen."""
    for objective in game.scenario.victory.hexes:
        side = game.held.get(objective.at)
        if side and objective.each_turn == each_turn and objective.side in (None, side):
            score(game, side, "hexes", objective.points, ())


def score_shares(game: Game) -> None:
    """At the end, make each side's points for losses up to the share of its enemy that is gone.

    Both shares are of the larger force's points, so a side that is wiped out cannot win.
    """
    whole = dict.fromkeys(game.sides, 0)
    lost = dict.fromkeys(game.sides, 0.0)
    for unit in game.units.values():
        whole[unit.side] += unit.points
        lost[unit.side] += unit.points * _part_lost(unit)
    scale = max(whole.values()) * game.scenario.victory.destroyed
    for side in game.sides:
        enemy = game.enemy[side]
        due = int(scale * (lost[enemy] / max(whole[enemy], 1)))
        score(game, side, "destroyed", due - game.points[side]["destroyed"], game.sides)


def _part_lost(unit: Unit) -> float:
    """Of a unit with a record sheet, the part of the armour and structure that it came with."""
    sheet = unit.type.sheet
    if unit.stage == "destroyed":
        return 1.0
    if sheet is None:
        return 0.0
    start = unit.spec.state or Start()
    had = sum((sheet.armour | start.armour).values()) - start.damage
    had += sum((sheet.structure | start.structure).values())
    left = sum(unit.armour.values()) + sum(unit.structure.values())
    return max(had - left, 0) / max(had, 1)


def winner(game: Game) -> str | None:
    totals = {side: sum(points.values()) for side, points in game.points.items()}
    if needs := game.scenario.victory.needs:
        return needs.side if totals[needs.side] >= needs.points else game.enemy[needs.side]
    first, second = game.sides
    if totals[first] == totals[second]:
        return None
    return first if totals[first] > totals[second] else second
