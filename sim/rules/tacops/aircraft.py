"""Aircraft fly the route that the scenario gives them, and bomb along it."""

from typing import Final

from sim.board.hexes import Hex, heading, line
from sim.model.game import Game
from sim.model.shots import Attack, Shot
from sim.model.unit import Unit
from sim.rules.shared import placing, seeing
from sim.rules.shared.shells import announce, fall_at
from sim.rules.tacops import blast, flak

CLAUSE: Final = "tacops.aircraft"


def flight_path(start: Hex, waypoints: tuple[Hex, ...]) -> tuple[Hex, ...]:
    legs = zip((start, *waypoints), waypoints, strict=False)
    return tuple(at for here, there in legs for at in line(here, there))


def fly(game: Game, plane: Unit) -> list[Attack]:
    """A turn's flying: its speed over the map, or one hex on a layer. With no route it circles."""
    if plane.spec.route and not plane.tacops.route:
        placing.leave_map(game, plane, CLAUSE)
        return []
    attacks: list[Attack] = []
    dropped = False
    for there in plane.tacops.route[: 1 if plane.layer else plane.speed]:
        plane.facing = heading(plane.sky or plane.at, there)
        plane.tacops.route = plane.tacops.route[1:]
        plane.hexes_moved += 1
        if plane.layer:
            plane.sky = there
        placing.relocate(game, plane, "" if plane.layer else there, CLAUSE, plane.hexes_moved)
        if not dropped and (mark := _mark_below(plane)):
            attacks, dropped = _bomb(game, plane, mark), True
    seeing.look_around(game, plane)
    return attacks


def _mark_below(plane: Unit) -> Hex | None:
    if plane.layer:
        return next(
            (at for at in plane.tacops.bombs if flak.layer_hex(plane.rules, at) == plane.sky), None
        )
    return plane.at if plane.at in plane.tacops.bombs else None


def _bomb(game: Game, plane: Unit, at: Hex) -> list[Attack]:
    """One stick a turn, which always finds its hex."""
    index = plane.tacops.bombs.index(at)
    plane.tacops.bombs = plane.tacops.bombs[:index] + plane.tacops.bombs[index + 1 :]
    rings = plane.rules.tacops_aircraft_bomb
    shot = Shot(
        unit=plane.id,
        side=plane.side,
        turn=game.turn,
        manner="bomb",
        weapon="bomb",
        ammo="bomb",
        origin=at,
        at=at,
        sure=CLAUSE,
    )
    announce(game, shot)
    fall_at(game, shot, at, len(rings) - 1)
    return blast.ground_burst(game, shot, at, rings)
