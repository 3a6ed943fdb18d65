"""Answering a gun that has given itself away (counter-battery.*)."""

import math

from msgspec.structs import replace

from sim.errors import Refusal
from sim.model.game import Game
from sim.model.orders import Fire
from sim.model.scenario import OffBoard
from sim.model.unit import Unit
from sim.rules.tacops import ordnance


def located(game: Game, gun: Unit, target: str) -> Unit:
    """An enemy gun out of sight, as far as this side has placed it."""
    enemy = game.knowledge[gun.side].observed.get(target)
    if enemy is None:
        reason = f"{gun.side} neither sees {target} nor has seen one of its shells land"
        raise Refusal("counter-battery.observed", reason)
    if ordnance.is_cruise(enemy.piece or ""):
        raise Refusal("counter-battery.cruise", "a cruise missile's launcher cannot be answered")
    return enemy


def close_by(game: Game, gun: Unit, order: Fire) -> Fire:
    """In the fire phase, a gun on the map that has been placed by its shells stands for its hex."""
    enemy = game.knowledge[gun.side].observed.get(order.target or "")
    if enemy is None or enemy.off_board:
        return order
    return replace(order, target=None, at=located(game, gun, enemy.id).at)


def range_to(game: Game, gun: Unit, enemy: OffBoard) -> int:
    board: int = game.rules.map_geometry_board_hexes
    if gun.off_board is None:
        return game.board.edge_distance(gun.at, enemy.edge) + enemy.boards * board
    span = game.board.width if enemy.edge in ("east", "west") else game.board.height
    return (gun.off_board.boards + math.ceil(span / board) + enemy.boards) * board
