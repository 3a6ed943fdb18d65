"""Rounds that do not simply burst: flechette, inferno, smoke and flares."""

from typing import Final, Literal

from msgspec.structs import replace

from sim.board.hexes import DIRECTIONS, Hex
from sim.board.terrain import Smoke
from sim.model.events import FlareChanged
from sim.model.game import Game
from sim.model.records import Cloud, Flare
from sim.model.shots import Attack, Shot
from sim.rules.shared import ground, weather
from sim.rules.shared.rolls import roll
from sim.rules.tacops import blast

FLARE: Final = "ordnance.illumination"


def release(game: Game, shot: Shot, at: Hex, cell: list[int]) -> list[Attack]:
    if shot.ammo == "flechette":
        return _flechette(game, shot, at, cell)
    if shot.ammo == "inferno":
        return _inferno(game, shot, at, cell[0])
    due = game.turn + game.units[shot.unit].rules[f"ordnance.{shot.ammo}.turns"]
    if shot.ammo == "illumination":
        game.delayed[_name(game, "flare", at)] = Flare(at, cell[0], due)
        return []
    kind: Literal["smoke", "laser-inhibiting"]
    kind = "smoke" if shot.ammo == "smoke" else "laser-inhibiting"
    lay_smoke(game, kind, at, cell[0], due)
    return []


def lay_smoke(
    game: Game, kind: Literal["smoke", "laser-inhibiting"], at: Hex, radius: int, due: int
) -> None:
    cloud = game.delayed[_name(game, kind, at)] = Cloud(kind, game.board.within(at, radius), due)
    settle_smoke(game, cloud)


def _name(game: Game, kind: str, at: Hex) -> str:
    """Both sides see a flare or a cloud, so its name must not tell who fired it."""
    name = f"{kind} {at} of turn {game.turn}"
    while name in game.delayed:
        name += "+"
    return name


def _flechette(game: Game, shot: Shot, at: Hex, dice_by_ring: list[int]) -> list[Attack]:
    attacks = []
    for away, count in enumerate(dice_by_ring):
        for near in game.board.ring(at, away):
            if count and (there := game.units_at(near)):
                rolled = roll(game.shell_dice(shot), "flechette", count=count)
                rolled.tell(
                    game, there[0], "ordnance.flechette", f"{rolled.final} points", by=shot.unit
                )
                origin = at if away else ""
                attack = blast.on_hex(game, shot, near, rolled.final, "ordnance.flechette", origin)
                darts = replace(attack, blow="flechette", he=False, scars=False)
                attacks += blast.at_the_surface(game, darts, False)
    return attacks


def _inferno(game: Game, shot: Shot, at: Hex, radius: int) -> list[Attack]:
    hexes, terrain = game.board.within(at, radius), game.board.terrain
    alight = {near: replace(terrain[near], fire=True) for near in hexes if not terrain[near].water}
    ground.change_terrain(game, alight, "ordnance.inferno")
    strength = game.units[shot.unit].rules.crossing_blast_inferno
    attacks = [blast.on_hex(game, shot, near, strength, "ordnance.inferno") for near in hexes]
    flames = [replace(attack, blow="inferno", he=False, scars=False) for attack in attacks]
    return [part for flame in flames for part in blast.at_the_surface(game, flame, False)]


def clouds(game: Game) -> list[Cloud]:
    return [thing for thing in game.delayed.values() if isinstance(thing, Cloud)]


def settle_smoke(game: Game, cloud: Cloud) -> None:
    """A cloud has come or gone; each of its hexes keeps the thickest smoke still over it."""
    hanging = clouds(game)

    def smoke(at: Hex) -> Smoke | None:
        kinds = [other.kind for other in hanging if at in other.hexes]
        printed = game.board.printed.terrain[at].smoke
        return "heavy" if "smoke" in kinds else printed or ("light" if kinds else None)

    changes = {at: replace(game.board.terrain[at], smoke=smoke(at)) for at in cloud.hexes}
    ground.change_terrain(game, changes, f"ordnance.{cloud.kind}")


def tend_flares(game: Game) -> None:
    """At the end of a turn, new flares light and the others drift downwind."""
    for name, flare in list(game.delayed.items()):
        if not isinstance(flare, Flare) or (flare.lit and flare.due == game.turn):
            continue
        hexes = game.rules[f"{FLARE}.drift.{weather.wind(game.rules)}"] if flare.lit else 0
        toward = DIRECTIONS.index(game.rules.weather_to_hit_wind_toward)
        at = game.board.scatter(flare.at, toward, hexes)
        if at is None:
            del game.delayed[name]
            relight(game, name, None)
        elif hexes or not flare.lit:
            game.delayed[name] = flare = replace(flare, at=at, lit=True)
            relight(game, name, flare)


def relight(game: Game, name: str, flare: Flare | None) -> None:
    """One flare has lit, drifted or gone out."""
    burning = [f for f in game.delayed.values() if isinstance(f, Flare) and f.lit]
    game.lit = frozenset(at for f in burning for at in game.board.within(f.at, f.radius))
    game.sight_stale = True
    game.emit(
        FlareChanged(name, FLARE, flare.at, flare.radius) if flare else FlareChanged(name, FLARE)
    )
