"""What each hex of a set-up zone is good for. A map's battles share the answers."""

from math import inf
from typing import Final
from weakref import WeakKeyDictionary

from sim import Hex, Unit, View, coords, distance

from . import routes
from .picture import NEAR

_WAYS: Final = 5  # across the width of the map
_EVERY: Final = 3  # hexes along each
_SITES: Final = 48  # the most that are weighed in a zone
_REACH: Final = 14  # hexes, at which a post's fire has fallen off to nothing
_UNSEEN: Final = 1.3  # a mark that a gun cannot see, against one that it can
_EACH_HEX: Final = 0.25  # likewise, each hex between the gun and the nearest mark
_ALREADY: Final = 0.4  # what covering a hex is worth, for each post that covers it now

Cover = dict[Hex, dict[Hex, float]]  # by site: how well it commands each hex of the approaches
_COVER: "WeakKeyDictionary[object, dict[tuple[object, ...], Cover]]" = WeakKeyDictionary()


def best_sites(
    view: View, zone: tuple[Hex, ...], exits: tuple[Hex, ...], posts: list[Hex]
) -> list[Hex]:
    """Hexes of a zone, by how much they command of the ways to the exits that `posts` do not."""
    cached = _COVER.setdefault(view.board.printed, {})
    if (zone, exits) not in cached:
        cached[zone, exits] = _cover(view, zone, exits)
    cover, need = cached[zone, exits], dict[Hex, float]()
    for post in posts:
        for at, share in cover[min(cover, key=lambda site: distance(site, post))].items():
            need[at] = need.get(at, 1.0) * (1 - share * (1 - _ALREADY))
    worth = {
        site: sum(share * need.get(at, 1.0) for at, share in commanded.items())
        for site, commanded in cover.items()
    }
    return sorted(worth, key=lambda site: -worth[site])


def gun_positions(view: View, zone: tuple[Hex, ...], marks: tuple[Hex, ...]) -> dict[Hex, float]:
    """Hexes of a zone from which shells land at once on all of the marks; more from dead ground.

    Only fire at what it cannot see ranges in, and there it is not seen either.
    """
    cached = _COVER.setdefault(view.board.printed, {})
    if (zone, marks) not in cached:
        sites = _spread(zone, _SITES)
        cached[zone, marks] = {site: _field_of_fire(view, site, marks) for site in sites}
    return {site: sum(fire.values()) for site, fire in cached[zone, marks].items() if fire}


def _field_of_fire(view: View, site: Hex, marks: tuple[Hex, ...]) -> dict[Hex, float]:
    """Empty unless every mark is in range. The farther off, the safer."""
    ranges = [distance(at, site) for at in marks]
    if max(ranges) > NEAR:
        return {}
    safety = _EACH_HEX * min(ranges) / len(marks)
    return {at: safety + (1.0 if routes.is_watched(view, at, site) else _UNSEEN) for at in marks}


def journeys(view: View, unit: Unit, starts: tuple[Hex, ...], goal: Hex) -> dict[Hex, float]:
    """The turns that a unit needs to reach a goal, from each start that has a route to it."""
    cached = _COVER.setdefault(view.board.printed, {})
    key = view.gait(unit), unit.type_name, unit.speed, starts, goal
    if key not in cached:
        there, turns = unit.copy(), dict[Hex, float]()
        for at in starts:
            there.at = at
            turns[at] = view.turns_to(there, [goal])[0]
        cached[key] = {goal: {at: needed for at, needed in turns.items() if needed < inf}}
    return cached[key][goal]


def _cover(view: View, zone: tuple[Hex, ...], exits: tuple[Hex, ...]) -> Cover:
    board = view.board.printed
    gates = _spread(exits, _WAYS)
    edges = [_spread(edge, _WAYS) for edge in _edges(board.hexes, board.width, board.height)]
    starts = max(edges, key=lambda edge: distance(edge[len(edge) // 2], gates[len(gates) // 2]))
    ways = [
        at
        for start in starts
        for at in board.crossed(start, min(gates, key=lambda gate: distance(gate, start)))[::_EVERY]
        if at in board
    ]
    return {
        site: {
            at: 1 - distance(at, site) / _REACH
            for at in ways
            if distance(at, site) < _REACH and routes.is_watched(view, at, site)
        }
        for site in _spread(zone, _SITES)
    }


def _spread(hexes: tuple[Hex, ...], count: int) -> tuple[Hex, ...]:
    """At most so many, evenly spaced."""
    if len(hexes) <= count:
        return hexes
    return tuple(hexes[(2 * index + 1) * len(hexes) // (2 * count)] for index in range(count))


def _edges(hexes: tuple[Hex, ...], width: int, height: int) -> list[tuple[Hex, ...]]:
    lines = ((0, 1), (0, width), (1, 1), (1, height))
    return [tuple(at for at in hexes if coords(at)[axis] == line) for axis, line in lines]
