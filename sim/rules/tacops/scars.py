"""Woods thin and fall, buildings collapse, and bridges and ice weaken (blast.terrain)."""

import math
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex
from sim.board.terrain import Density, Terrain
from sim.model.game import Game
from sim.model.shots import Attack
from sim.model.terms import band
from sim.rules.shared import ground

_DENSITIES: Final[tuple[Density, ...]] = ("light", "heavy", "ultra")


def building_strength(game: Game, at: Hex) -> int:
    terrain = game.board.terrain[at]
    printed = terrain.strength or game.rules[f"blast.terrain.building.{terrain.building}"]
    return game.strengths.get(at, printed)


def absorbed(game: Game, at: Hex) -> int:
    """What a building stops of each group of damage meant for a unit inside."""
    if not at or not game.board.terrain[at].building:
        return 0
    one_in: int = game.rules.blast_terrain_stops_one_in
    return math.ceil(building_strength(game, at) / one_in)


def scar(game: Game, attack: Attack) -> None:
    if not attack.scars:
        return
    at, damage = attack.at, int(attack.strength)
    terrain = game.board.terrain[at]
    if terrain.bridge and terrain.bears and damage:
        terrain = replace(terrain, bears=max(0, terrain.bears - damage))
        ground.change_terrain(game, {at: terrain}, "map.bridge")
    if ground.is_bare_ice(terrain):
        left = game.strengths.get(at, game.rules.map_ice_strength)
        left, after = left - damage * game.rules.blast_terrain_times, terrain
    elif terrain.building:
        left = building_strength(game, at) - damage
        after = terrain if left > 0 else ground.in_ruins(terrain)
    elif density := terrain.woods or terrain.jungle:
        growth = "woods" if terrain.woods else "jungle"
        factors = game.rules[f"blast.terrain.{growth}"]
        left = game.strengths.get(at, factors[_DENSITIES.index(density)])
        left -= damage * game.rules.blast_terrain_times
        after = _thinned(game, terrain, growth, left)
    else:
        return
    game.strengths = {**game.strengths, at: left}
    if after is not terrain:
        ground.change_terrain(game, {at: after}, "blast.terrain")


def _thinned(game: Game, terrain: Terrain, growth: str, left: int) -> Terrain:
    """Jungle starts out tougher than woods, but thins at the same figures."""
    if left <= 0:
        rough = terrain.ground if "rough" in terrain.ground else (*terrain.ground, "rough")
        return replace(terrain, woods=None, jungle=None, foliage=None, ground=rough)
    density = _DENSITIES[band(left, game.rules.blast_terrain_woods[:-1])]
    if _DENSITIES.index(density) >= _DENSITIES.index(getattr(terrain, growth)):
        return terrain
    foliage = min(terrain.foliage, game.board.optics.woods_height) if terrain.foliage else None
    return replace(terrain, foliage=foliage, **{growth: density})
