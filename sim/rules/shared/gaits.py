"""What a step costs each way of moving (map.terrain, map.bridge, map.cliff)."""

from msgspec.structs import replace

from sim.board.board import Board
from sim.board.terrain import (
    Terrain,
    beneath,
    cliff_between,
    deck_leads,
    features,
    is_deadly,
    is_paved,
    is_rubble,
    on_road,
    wading_depth,
)
from sim.model.derived import derived
from sim.model.figures import Figures
from sim.model.unit_type import UnitType


class Gait:
    """The cost of one step for one way of moving: what the board's routes are priced with.

    Routes know a hex by one level, so they take a raised bridge by its deck alone.
    """

    def __init__(self, rules: Figures, column: str, tight_cost: float, weak: int = -1) -> None:
        self.rules = rules
        self.column = column
        self.tight_cost = tight_cost  # what an asl tank pays in woods, buildings and rubble
        self.weak = weak  # from 0, it keeps off deadly ground and bridges that bear no more
        self._plain: dict[Terrain, float | None] = {}

    def __call__(self, here: Terrain, there: Terrain, direction: int) -> float | None:
        if self.column == "vtol":
            return 1
        if self.weak >= 0 and self._shuns(there):
            return None
        if here.deck and not deck_leads(here, direction):
            return None
        cost = self._entry(here, there, direction)
        rise = there.level + there.deck - here.level - here.deck
        if (here.water or there.water) and self.column == "mek":  # it walks on the bed
            rise += wading_depth(here) - wading_depth(there)
        if cost is None or not rise:
            return cost
        if cliff_between(here, there, direction):
            extra = self.rules[f"map.cliff.{self.column}.{'up' if rise > 0 else 'down'}"]
            if extra < 0:
                return None
            cost += extra
        return self._on_slope(cost, rise)

    def hex_cost(self, terrain: Terrain) -> float | None:
        """Off the road."""
        if terrain not in self._plain:
            self._plain[terrain] = self._price(terrain, features(terrain), is_tight(terrain))
        return self._plain[terrain]

    def road_cost(self, terrain: Terrain) -> float | None:
        """A road spares the ground, but not what is built on it."""
        if terrain.deck:
            return 1
        built = ("building", "wall", "impassable")
        rows = tuple([row for row in features(terrain) if row.endswith(built)])
        return self._price(terrain, rows, bool(terrain.building))

    def cost_beneath(self, here: Terrain, there: Terrain, direction: int) -> float | None:
        """A step along the ground, where a deck overhead must leave room."""
        if not there.deck:
            return self(here, there, direction)
        under = beneath(there)
        if self.column == "mek" and there.deck + wading_depth(under) < 2:
            return None
        return self(here, under, direction)

    def _shuns(self, terrain: Terrain) -> bool:
        weak = terrain.bridge and terrain.bears is not None and terrain.bears <= self.weak
        return weak or is_deadly(terrain)

    def _entry(self, here: Terrain, there: Terrain, direction: int) -> float | None:
        back = (direction + 3) % 6
        if there.deck:
            return 1 if deck_leads(there, back) else None
        cost = self.hex_cost(there)
        if cost == 1:
            return cost
        ramp = there.bridge and there.exits is not None and deck_leads(there, back)
        return self.road_cost(there) if ramp or on_road(here, there, direction) else cost

    def _price(self, terrain: Terrain, rows: tuple[str, ...], tight: bool) -> float | None:
        if self.column == "vtol":
            return 1
        extras: list[float] = [self.rules[f"map.terrain.{row}.{self.column}"] for row in rows]
        if any(extra < 0 for extra in extras):
            return None
        return self.tight_cost if self.tight_cost and tight else 1.0 + sum(extras)

    def _on_slope(self, cost: float, rise: int) -> float | None:
        slope = f"map.terrain.slopes.{self.column}"
        if abs(rise) > self.rules[f"{slope}.most"]:
            return None
        if rise < 0:
            return float(cost - rise * self.rules[f"{slope}.down"])
        return float(cost * self.rules[f"{slope}.times"] ** rise + rise * self.rules[f"{slope}.up"])


def is_tight(terrain: Terrain) -> bool:
    return bool(terrain.woods or terrain.jungle or terrain.building or is_rubble(terrain))


@derived
def _gait(rules: Figures, column: str, tank_speed: int, weak: int) -> Gait:
    share: float = rules.asl_tank_movement_tight_share if tank_speed else 0
    return Gait(rules, column, tank_speed * share, weak)


def gait(rules: Figures, unit_type: UnitType) -> Gait:
    """Where the rules let such a unit go."""
    return _gait(rules, unit_type.gait, unit_type.speed if unit_type.kind == "tank" else 0, -1)


def wary_gait(board: Board, rules: Figures, unit_type: UnitType) -> Gait:
    """Where it goes by choice: not into quicksand or magma, nor onto a bridge too weak for it."""
    plain, printed = gait(rules, unit_type), board.printed
    if not (printed.bridges or printed.deadly):
        return plain
    tons = weight(rules, unit_type)
    limits = [board.terrain[at].bears or 0 for at in printed.bridges]
    weak = max([limit for limit in limits if limit < tons], default=0)
    if not (weak or printed.deadly):
        return plain
    return _gait(rules, plain.column, unit_type.speed if unit_type.kind == "tank" else 0, weak)


def weight(rules: Figures, unit_type: UnitType) -> int:
    """In tons. Men on foot, and what they can push, count for nothing."""
    if unit_type.tons or unit_type.kind != "tank":
        return 0 if unit_type.on_foot else unit_type.tons
    return rules.map_bridge_asl_tank_tons


def can_stand(rules: Figures, unit_type: UnitType, terrain: Terrain, named: bool = False) -> bool:
    """Whether such a unit may set up here.

    A gun that is dug in need not have driven there, nor a Mek have walked into the woods of a hex
    that the scenario has `named` for it.
    """
    if named and unit_type.kind == "mek":
        terrain = replace(terrain, woods=None, jungle=None)
    if terrain.bridge and terrain.bears is not None and weight(rules, unit_type) > terrain.bears:
        return False
    way = _gait(rules, "infantry" if unit_type.kind == "towed" else unit_type.gait, 0, -1)
    if is_paved(terrain) and way.road_cost(terrain) is not None:
        return True
    if unit_type.kind == "vtol":
        return not (wading_depth(terrain) or is_deadly(terrain) or "impassable" in terrain.ground)
    return way.hex_cost(terrain) is not None and not is_deadly(terrain)
