"""What stands in the way of sight in one hex, and what a look comes to."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

import msgspec

from sim.board.hexes import Hex
from sim.board.lines import Side
from sim.board.terrain import Terrain


class Optics(msgspec.Struct, frozen=True, kw_only=True, cache_hash=True):
    """The figures of the sight rules: heights in levels, the rest in points of hindrance."""

    woods_height: int = 2
    ultra_height: int = 3
    smoke_height: int = 2
    low_height: int = 1
    light: int = 1
    heavy: int = 2
    ultra: int = 3
    light_smoke: int = 1
    heavy_smoke: int = 2
    block: int = 3
    low_points: int = 1
    low_block: int = 6
    fields_a_point: int = 2
    fields_block: int = 6
    industry_points: int = 1
    industry_block: int = 3


class Sight(msgspec.Struct, frozen=True):
    """Whether a line is blocked and, if not, its hindrance with the parts of that."""

    blocked: bool = False
    hindrance: int = 0
    woods: int = 0
    smoke: int = 0
    low: int = 0
    fields: int = 0
    industry: int = 0


STANDARD: Final = Optics()
BLOCKED: Final = Sight(blocked=True)


class Screen(NamedTuple):
    """Something in a hex that a line may have to pass through."""

    what: str
    top: int
    kind: Literal["solid", "woods", "smoke", "low", "fields", "industry"]
    points: int = 0


class Obstacle(NamedTuple):
    """A screen that intervenes in a particular line."""

    hex: Hex
    what: str
    top: int
    points: float | None  # None where it blocks outright
    clause: str
    side: Side | None  # of a divided line; None counts for both

    @property
    def blocks(self) -> bool:
        return self.points is None


def screens(terrain: Terrain, optics: Optics) -> tuple[Screen, ...]:
    """All that stands in a hex, the ground first (sight.height, sight.blocked, sight.low)."""
    level = terrain.level
    found = [Screen("ground", level, "solid")]
    if terrain.building:
        what = "wall" if terrain.building == "wall" else f"{terrain.building} building"
        found.append(Screen("fuel tank" if terrain.fuel else what, level + terrain.height, "solid"))
    if trees := _trees(terrain, optics):
        found.append(trees)
    if terrain.smoke:
        points = optics.light_smoke if terrain.smoke == "light" else optics.heavy_smoke
        found.append(Screen(f"{terrain.smoke} smoke", level + optics.smoke_height, "smoke", points))
    if crop := next((name for name in terrain.ground if name in ("brush", "grain")), None):
        found.append(Screen(crop, level + optics.low_height, "low", optics.low_points))
    if "planted-fields" in terrain.ground:
        found.append(Screen("planted fields", level + optics.low_height, "fields", 1))
    if terrain.industry:
        top = level + terrain.industry
        found.append(Screen("heavy industry", top, "industry", optics.industry_points))
    return tuple(found)


def _trees(terrain: Terrain, optics: Optics) -> Screen | None:
    """A hex given both woods and jungle counts once, as the denser."""
    for density, points, usual in (
        ("ultra", optics.ultra, optics.ultra_height),
        ("heavy", optics.heavy, optics.woods_height),
        ("light", optics.light, optics.woods_height),
    ):
        if density in (terrain.woods, terrain.jungle):
            what = f"{density} {'woods' if terrain.woods == density else 'jungle'}"
            height = usual if terrain.foliage is None else terrain.foliage
            return Screen(what, terrain.level + height, "woods", points)
    return None


@lru_cache(maxsize=4096)
def hindered(woods: int, smoke: int, low: int, fields: int, industry: int) -> Sight:
    """The one shared answer for an open line with these points."""
    return Sight(
        False, woods + smoke + low + fields + industry, woods, smoke, low, fields, industry
    )
