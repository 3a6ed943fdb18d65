"""Where a unit is bound when it has nothing to shoot at: after the enemy, or in search of him."""

from typing import Final

from sim import Hex, Unit, coords, distance

from ..picture import Picture

_SPACING: Final = 7  # hexes between the places that it searches
_LOOKS: Final = 9  # hexes at which it is satisfied that a place is empty
_CLOSE: Final = 3  # and where a trail ends, since he may be just round the corner
_WARM: Final = 12  # turns for which a trail is worth following
_HEXES_A_TURN: Final = 2  # allowed for a search, after which the place is given up


def quarry(picture: Picture, unit: Unit) -> Hex:
    """The nearest place where an enemy was known to be, or else the next place to look."""
    view = picture.view
    known = [enemy for enemy in (*view.last_seen, *view.observed) if enemy.stage == "map"]
    trails = [enemy.at for enemy in known if _is_open(picture, unit, enemy)]
    return min(trails, key=lambda at: distance(at, unit.at)) if trails else _searched(picture, unit)


def _is_open(picture: Picture, unit: Unit, enemy: Unit) -> bool:
    """Whether nobody has been there since, and it has not had ample time to try."""
    searched, away = picture.lance.searched, distance(unit.at, enemy.at)
    if away <= 1 or (away <= _CLOSE and picture.view.sees(unit, enemy.at)):
        searched[enemy.at] = picture.turn
    return searched.get(enemy.at, -1) <= enemy.seen and picture.turn - enemy.seen <= _WARM


def _searched(picture: Picture, unit: Unit) -> Hex:
    """They search together, the middle of the map first, and then what they have seen least."""
    memory, view, places = picture.lance, picture.view, _places(picture, unit)
    for at in places:
        away = distance(at, unit.at)
        if away <= 2 or (away <= _LOOKS and view.sees(unit, at)):
            memory.searched[at] = picture.turn
    if memory.goal and picture.turn <= memory.due and memory.searched.get(memory.goal, 0) < 1:
        return memory.goal
    if memory.goal:
        memory.searched[memory.goal] = picture.turn
    middle = places[len(places) // 2]

    def appeal(at: Hex) -> float:
        unseen = picture.turn - memory.searched.get(at, -2 * _SPACING)
        central = distance(at, middle) if memory.goal else 9 * distance(at, middle)
        return unseen - 0.3 * (distance(at, unit.at) + central) + 2 * picture.rng.random()

    memory.goal = max(places, key=appeal)
    memory.searched.pop(memory.goal, None)
    memory.due = picture.turn + 1 + distance(unit.at, memory.goal) // _HEXES_A_TURN
    return memory.goal


def _places(picture: Picture, unit: Unit) -> list[Hex]:
    memory, board = picture.lance, picture.view.board
    if not memory.places:
        columns, rows = _spread(board.width), _spread(board.height)
        memory.places = [
            at for at in board.hexes if (place := coords(at))[0] in columns and place[1] in rows
        ]
    return memory.places


def _spread(length: int) -> set[int]:
    count = max(1, length // _SPACING) | 1
    return {length * (2 * step + 1) // (2 * count) + 1 for step in range(count)}
