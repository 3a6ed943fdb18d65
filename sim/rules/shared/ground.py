"""Where a unit stands in its hex, the cover there (map.terrain), and who fits (map.stacking)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from sim.board.hexes import Hex, distance
from sim.board.terrain import Terrain, beneath, features, is_paved, is_rubble, wading_depth, without
from sim.errors import Refusal
from sim.model.derived import derived
from sim.model.events import TerrainChanged
from sim.model.figures import Figures, Modifier
from sim.model.game import Game
from sim.model.unit import Unit
from sim.model.unit_type import UnitType
from sim.rules.shared.gaits import Gait as Gait
from sim.rules.shared.gaits import can_stand as can_stand
from sim.rules.shared.gaits import gait as gait
from sim.rules.shared.gaits import is_tight as is_tight

_SHELTER: Final = frozenset(
    {"rough", "ultra-rough", "rubble", "ultra-rubble", "swamp", "quicksand", "fortified"}
)


def is_beneath(game: Game, unit: Unit) -> bool:
    """Whether it is on the ground or the water under a bridge, and not on the deck."""
    deck = game.board.terrain[unit.at].deck
    return deck > 0 and unit.top - stature(unit) < deck and unit.type.gait != "vtol"


def underfoot(game: Game, unit: Unit) -> Terrain:
    """The terrain that a unit is in. One on a raised deck is clear of all that lies below."""
    terrain = game.board.terrain[unit.at]
    if not terrain.deck:
        return terrain
    return beneath(terrain) if is_beneath(game, unit) else on_top(game, unit.at)


def on_top(game: Game, at: Hex) -> Terrain:
    """The terrain that a route through a hex is in, since it keeps to any deck."""
    terrain = game.board.terrain[at]
    if not terrain.deck:
        return terrain
    return replace(terrain, woods=None, jungle=None, building=None, ground=(), industry=0)


def stature(unit: Unit) -> int:
    """Its own height, which is less if it lies prone."""
    return 1 if "prone" in unit.status else unit.type.height


def standing_level(game: Game, unit: Unit) -> int:
    """The level of its feet: on a deck, in the air or on a river's bed."""
    return game.board.terrain[unit.at].level + unit.top - stature(unit)


def surface(game: Game, at: Hex) -> int:
    """The height for sight of a bare hex, which is seen by its deck if it has one."""
    return 1 + game.board.terrain[at].deck


def around(terrain: Terrain, top: int) -> Terrain:
    """The terrain that covers something so high. It stands clear of lower trees."""
    if terrain.foliage is None or terrain.foliage >= top:
        return terrain
    return replace(terrain, woods=None, jungle=None)


def legs_covered(game: Game, firer: Unit, mek: Unit) -> bool:
    """Partial cover: water or a building up to its waist, or a rise as high just before it."""
    under, terrain = underfoot(game, mek), game.board.terrain
    if wading_depth(under) == 1 or (under.building and under.height == 1):
        return True
    eye = standing_level(game, mek) + 1
    if terrain[firer.at].level + firer.top - 1 > eye:
        return False
    away = distance(firer.at, mek.at)
    for at in game.board.neighbours(mek.at):
        rise = terrain[at].level + (terrain[at].height if terrain[at].building else 0)
        nearer = rise == eye and distance(at, firer.at) < away
        if nearer and at in game.board.crossed(firer.at, mek.at):  # the line is dear to find
            return True
    return False


def is_bare_ice(terrain: Terrain) -> bool:
    """Frozen water with nothing on it that a blast would spend itself on."""
    covered = terrain.bridge or terrain.building or is_wooded(terrain)
    return terrain.water > 0 and "ice" in terrain.ground and not covered


def can_hide(terrain: Terrain) -> bool:
    return not (is_paved(terrain) or terrain.water) or (is_tight(terrain) and not terrain.deck)


def squads(rules: Figures, types: Iterable[UnitType]) -> float:
    """Squads' worth. Leaders are free until there are too many, and then count as a half-squad."""
    kinds = [unit_type for unit_type in types if unit_type.holds_works]
    leaders = sum(unit_type.kind == "leader" for unit_type in kinds)
    crowd: int = leaders // (rules.map_stacking_leaders + 1)
    return sum(unit_type.size for unit_type in kinds) + crowd / 2


def stacking_fault(rules: Figures, types: Sequence[UnitType]) -> Refusal | None:
    """Why one side's ground units of these types cannot share a hex."""
    most = rules.map_stacking_squads
    if squads(rules, types) > most:
        return Refusal("map.stacking", f"a hex holds {most} squads' worth of a side's foot units")
    most = rules.map_stacking_vehicles
    if sum(not unit_type.holds_works for unit_type in types) > most:
        return Refusal("map.stacking", f"a hex holds {most} of a side's vehicles and Meks")
    if sum([one.kind == "mek" and one.sheet is not None for one in types]) > 1:
        return Refusal("meks.movement", "a hex holds one Mek")
    return None


def check_stacking(game: Game, side: str, at: Hex, comers: Mapping[str, UnitType]) -> None:
    """The first of the comers leads them, and the limits are those that bind it."""
    there = [u.type for u in game.units_at(at) if u.side == side and u.id not in comers]
    if not there:
        return
    if fault := stacking_fault(game.units[next(iter(comers))].rules, [*there, *comers.values()]):
        raise fault


@derived
def terrain_cover(rules: Figures, system: str, terrain: Terrain) -> Modifier | None:
    """The best cover that any one feature of the hex gives."""
    keys = {f"map.terrain.{row}.{system}-cover": row for row in features(terrain)}
    best = max(keys, key=rules.__getitem__, default=None)
    if best is None or not rules[best]:
        return None
    return rules.modifier(best, keys[best].replace("-", " "))


def is_wooded(terrain: Terrain) -> bool:
    return bool(terrain.woods or terrain.jungle)


def shelters_infantry(terrain: Terrain) -> bool:
    """Whether tacops infantry here is out of the open."""
    return is_wooded(terrain) or bool(terrain.building) or not _SHELTER.isdisjoint(terrain.ground)


def obstacle_height(game: Game, terrain: Terrain) -> int:
    """How many levels the woods, the building or the industry fill."""
    if terrain.building:
        return terrain.height
    if not is_wooded(terrain):
        return terrain.industry
    optics = game.board.optics
    ultra = "ultra" in (terrain.woods, terrain.jungle)
    return terrain.foliage or (optics.ultra_height if ultra else optics.woods_height)


def change_terrain(game: Game, changes: Mapping[Hex, Terrain], clause: str) -> None:
    """The map is common knowledge, so both sides learn of it."""
    changes = {at: new for at, new in changes.items() if new != game.board.terrain[at]}
    if not changes:
        return
    game.board = game.board.changed(changes)
    game.sight_stale = True
    for at, terrain in changes.items():
        game.emit(TerrainChanged(at, terrain, clause))


def with_rubble(terrain: Terrain) -> Terrain:
    return terrain if is_rubble(terrain) else replace(terrain, ground=(*terrain.ground, "rubble"))


def in_ruins(terrain: Terrain) -> Terrain:
    """A fallen building buries the trees, the road and the paving of its hex."""
    ruin = replace(without(terrain, "pavement"), building=None, height=1, strength=None, road=False)
    exits = terrain.exits if terrain.bridge else None
    return with_rubble(replace(ruin, woods=None, jungle=None, foliage=None, exits=exits))
