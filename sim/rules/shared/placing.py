"""Putting a unit on the map, and shifting it there."""

from sim.board.hexes import Hex, direction
from sim.board.terrain import beneath, wading_depth
from sim.model.events import UnitExited, UnitMoved, UnitPlaced
from sim.model.figures import Amount
from sim.model.game import Game
from sim.model.unit import Unit
from sim.rules.shared import gaits, ground, losses, seeing, victory


def levels_up(unit: Unit, elevation: int) -> int:
    """An aircraft's elevation is an altitude, which is many levels."""
    if unit.type.kind != "aircraft":
        return elevation
    return int(elevation * unit.rules.tacops_aircraft_levels_an_altitude)


def set_elevation(unit: Unit, elevation: int) -> None:
    unit.elevation, unit.top = elevation, levels_up(unit, elevation) + unit.type.height


def stand(game: Game, unit: Unit, under_deck: bool = False) -> None:
    """Set its height for sight by what it stands on. Below 1 it is under water."""
    if unit.elevation:
        return
    terrain = game.board.terrain[unit.at]
    under = beneath(terrain) if under_deck else terrain
    depth = wading_depth(under) if unit.type.kind == "mek" else 0
    unit.top = ground.stature(unit) + under.deck - depth


def _goes_beneath(game: Game, unit: Unit, at: Hex) -> bool:
    """It stays under a bridge that it is under, and passes under one that it cannot mount."""
    there = game.board.terrain[at]
    if not there.deck or ground.is_beneath(game, unit):
        return there.deck > 0
    way = direction(unit.at, at)
    here = game.board.terrain[unit.at]
    return way is not None and gaits.gait(unit.rules, unit.type)(here, there, way) is None


def announce_arrival(game: Game, unit: Unit) -> None:
    if unit.at in game.board.printed.treacherous:
        stand(game, unit)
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


def relocate(game: Game, unit: Unit, at: Hex, clause: str, spent: Amount = 0) -> None:
    """Move a counter. An enemy that loses sight of it remembers where it was before this step."""
    was = unit.at
    treacherous = game.board.printed.treacherous
    uneven = at in treacherous or was in treacherous
    under_deck = uneven and _goes_beneath(game, unit, at)
    game.knowledge[unit.side].shift(unit, at)
    if uneven:
        stand(game, unit, under_deck)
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
