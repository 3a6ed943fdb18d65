"""Putting a unit on the map, and shifting it there."""

from sim.board.hexes import Hex
from sim.model.events import UnitExited, UnitMoved, UnitPlaced
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.shared import losses, seeing, victory


def set_elevation(unit: Unit, elevation: int) -> None:
    unit.elevation = elevation
    if unit.type.kind == "aircraft":
        elevation *= unit.rules["tacops.aircraft.levels-an-altitude"]
    unit.top = elevation + unit.type.height


def announce_arrival(game: Game, unit: Unit) -> None:
    game.knowledge[unit.side].roll_call()
    event = UnitPlaced(
        unit=unit.id,
        side=unit.side,
        type=unit.type_name,
        at=unit.at,
        sky=unit.sky,
        off_board=unit.off_board,
        facing=unit.facing,
        elevation=unit.elevation,
        inside=unit.inside,
        men=unit.men,
        armour=losses.armour_left(unit),
        status=tuple(sorted(unit.status)),
        crew=unit.crew,
    )
    game.emit(event, (unit.side,))


def relocate(game: Game, unit: Unit, at: Hex, clause: str, spent: float = 0) -> None:
    """Move a counter. An enemy that loses sight of it remembers where it was before this step."""
    was = unit.at
    game.knowledge[unit.side].shift(unit, at)
    watcher = seeing.find_watcher(game, unit)
    if watcher is None:
        seeing.record_watcher(game, unit, None)
    moved = UnitMoved(
        unit.id, clause, at, unit.sky, unit.facing, unit.elevation, unit.inside, spent
    )
    game.report(unit, moved)
    if watcher is not None:
        seeing.record_watcher(game, unit, watcher)
    objectives = game.scenario.objectives
    if at in objectives:
        victory.claim(game, at)
    if was in objectives and was != at:  # it may have left an enemy alone there
        victory.claim(game, was)


def leave_map(game: Game, unit: Unit, clause: str) -> None:
    unit.stage = "exited"
    game.report(unit, UnitExited(unit.id, clause))
    losses.leave_the_game(game, unit, clause)
    if unit.at in game.scenario.objectives:
        victory.claim(game, unit.at)
