"""What a kind of ground means to a kind of unit, cached for the search of its moves."""

from sim.board.terrain import Terrain, wading_depth
from sim.model.derived import derived
from sim.model.figures import Figures
from sim.model.terms import total
from sim.model.unit import Unit
from sim.rules.meks import movement
from sim.rules.shared import ground
from sim.rules.tacops import weapons


class Going:
    """`level` is that of the unit's feet there, and `top` its height for sight."""

    def __init__(self, unit: Unit, terrain: Terrain) -> None:
        kind, aloft = unit.type, unit.elevation
        self.depth = wading_depth(terrain) if kind.kind == "mek" else 0
        rise = aloft or terrain.deck - self.depth
        self.level, self.top = terrain.level + rise, kind.height + rise
        cover = weapons.cover_in(unit.rules, ground.around(terrain, self.top), False, False)
        self.cover = 0 if aloft or terrain.deck else total(cover)  # added to a shot at it
        rubble = kind.kind == "mek" and "rubble" in terrain.ground
        self.rolls = int(not aloft and (self.depth > 0 or rubble or terrain.building is not None))
        self.slides = movement.slides_on(unit, terrain, True) != ""  # if it turns there at speed
        self.roof = movement.roof(terrain)
        self.lands = not terrain.building and ground.can_stand(unit.rules, kind, terrain)


class Goings:
    def __init__(self, unit: Unit) -> None:
        kind = unit.type
        self._unit = unit
        self._known = _known(unit.rules, (kind.kind, kind.gait, kind.height, unit.elevation))

    def of(self, terrain: Terrain) -> Going:
        found = self._known.get(terrain)
        if found is None:
            found = Going(self._unit, terrain)
            if terrain.bears is None:  # a bridge also goes by its weight
                self._known[terrain] = found
        return found


@derived
def _known(rules: Figures, sort: tuple[str, str, int, int]) -> dict[Terrain, Going]:
    return {}
