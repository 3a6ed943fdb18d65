"""Infantry with guns behind it and no ground to take: it watches, and lets the shells work."""

from typing import Final

from sim import Hex, Move, Unit, distance

from . import prediction
from .picture import SCATTER, Option, Picture, is_fit, is_rooted

_TIME_TO_STORM: Final = 3  # turns left, at which it goes in whatever the guns have done
_HEXES_TRIED: Final = 8
_MARKS_TRIED: Final = 3
_STROLL: Final = 3  # hexes that a unit will go for a view


def to_a_vantage(picture: Picture, unit: Unit, marks: list[Hex], least: int = 3) -> Move | None:
    """A move to a hex close by that sees one of the nearest marks, from `least` hexes or more."""
    view = picture.view
    marks = sorted(marks, key=lambda at: distance(at, unit.at))[:_MARKS_TRIED]
    hexes = [at for at in view.board.within(unit.at, _STROLL) if at != unit.at]
    hexes.sort(key=lambda at: (-view.board.terrain[at].level, distance(at, marks[0])))
    for at in hexes[:_HEXES_TRIED]:
        there = prediction.placed(unit, at)
        if any(least <= distance(at, mark) and view.sees(there, mark) for mark in marks):
            move = view.approach(unit, at)
            if move and move.path[-1:] == (at,):
                return move
    return None


def _to_see(picture: Picture, unit: Unit, post: Hex, score: float) -> list[Option]:
    move = to_a_vantage(picture, unit, [post], SCATTER + 1)
    return [(score, move)] if move else []


def observation_posts(picture: Picture, unit: Unit) -> list[Option]:
    """Keep the nearest dug-in enemy in sight, from just beyond where the shells may stray."""
    if not (picture.guns and unit.type.on_foot) or unit.inside:
        return []
    posts = [e for e, _ in picture.contacts() if e.on_ground and is_rooted(e) and is_fit(e)]
    if not posts or picture.turns_left <= _TIME_TO_STORM:
        return []
    view, post = picture.view, min(posts, key=lambda enemy: distance(enemy.at, unit.at)).at
    score = picture.doctrine["stand"] * picture.kill + picture.doctrine["hunt"]
    if distance(unit.at, post) > SCATTER:
        return (
            [(score, Move(unit.id))]
            if view.sees(unit, post)
            else _to_see(picture, unit, post, score)
        )
    ring = sorted(view.board.ring(post, SCATTER + 1), key=lambda at: distance(at, unit.at))
    for at in ring[:_HEXES_TRIED]:
        if view.sees(prediction.placed(unit, at), post) and (move := view.approach(unit, at)):
            return [(score, move)]
    return []
