"""The ground as the deciding unit has it: itself in the middle, and the enemy's way up."""

from functools import lru_cache
from itertools import product
from typing import Final

from sim.board.hexes import DIRECTIONS, STEPS, Axial, Hex, axial, distance, from_axial, heading
from sim.board.hexes import label as hex_at
from sim.engine.view import View
from sim.model.orders import Decision
from sim.model.unit import IN_PLAY, Unit

RADIUS: Final = 7
WIDTH: Final = 2 * RADIUS + 1
ENEMIES: Final = 12
FRIENDS: Final = 12
OBJECTIVES: Final = 6


def turned(step: Axial, sixths: int) -> Axial:
    """Clockwise."""
    q, r = step
    for _ in range(sixths % len(STEPS)):
        q, r = -r, q + r
    return q, r


_SPAN: Final = range(-RADIUS, RADIUS + 1)
# For each direction ahead, the step on the map from the middle to each cell of the window.
WINDOWS: Final = [
    [turned((q, r), ahead) for r, q in product(_SPAN, _SPAN)] for ahead in range(len(STEPS))
]
_AXES: Final = [(*turned((1, 0), -ahead), *turned((0, 1), -ahead)) for ahead in range(len(STEPS))]
_WINDOWS_CACHED: Final = 1024  # about one for each hex of a usual map


@lru_cache(_WINDOWS_CACHED)
def _cells(centre: Hex, ahead: int) -> dict[Hex, int]:
    q, r = axial(centre)
    hexes = (from_axial(q + across, r + down) for across, down in WINDOWS[ahead])
    return {at: cell for cell, at in enumerate(hexes) if at}


class Frame:
    """The window is in axial coordinates, turned so that the middle of the map lies ahead.

    Its units are the side's own records, not the view's copies, and are only read.
    """

    def __init__(self, view: View, decision: Decision | None) -> None:
        self.view, self.known = view, view._known
        units, self.knowledge = self.known.units, self.known.knowledge[view.side]
        self.unit = units[decision.unit] if decision and decision.unit else None
        middle = hex_at((view.board.width + 1) // 2, (view.board.height + 1) // 2)
        self.centre = self._centre(decision) or middle
        self.origin = axial(self.centre)
        self.ahead = heading(self.centre, middle) if self.centre != middle else 0
        self.cells = _cells(self.centre, self.ahead)  # of the window, by row and column
        self.own = [u for u in units.values() if u.side == view.side and u.stage in IN_PLAY]
        self.in_sight = {name: units[name] for name in self.knowledge.watchers}
        enemies = {**self.knowledge.last_seen, **self.knowledge.observed, **self.in_sight}
        self.mover = decision.target if decision else None
        self.enemies = sorted(enemies.values(), key=self._nearness)[:ENEMIES]
        others = [unit for unit in self.own if unit is not self.unit]
        self.friends = sorted(others, key=self._nearness)[:FRIENDS]
        goals = [objective.at for objective in view.scenario.victory.hexes]
        self.objectives = sorted(goals, key=lambda at: distance(self.centre, at))[:OBJECTIVES]
        # The rows of those two tables, by the hex or the enemy that an order names
        self.rows_of = {enemy.id: [row] for row, enemy in enumerate(self.enemies)}
        self.rows_at: dict[Hex, list[int]] = {}
        for row, enemy in enumerate(self.enemies):
            if not enemy.airborne:
                self.rows_at.setdefault(enemy.at, []).append(row)
        for at in dict.fromkeys(self.objectives):
            self.rows_at.setdefault(at, []).append(ENEMIES + self.objectives.index(at))

    def _centre(self, decision: Decision | None) -> Hex | None:
        if self.unit and self.unit.at:
            return self.unit.at
        if self.unit and self.unit.off_board:
            return self.view.board.edge_middle(self.unit.off_board.edge)
        name = self.unit.spec.zone if self.unit else decision and decision.zone
        zone = self.view.scenario.zones.get(name or "")
        return zone[len(zone) // 2] if zone else None

    def _nearness(self, unit: Unit) -> tuple[bool, bool, int, str]:
        away = distance(self.centre, unit.at) if unit.at else 0
        return unit.id != self.mover, not unit.at, away, unit.id

    def offset(self, at: Hex) -> Axial:
        """Columns and rows from the middle of the window."""
        (q, r), (centre_q, centre_r) = axial(at), self.origin
        q, r, (qq, qr, rq, rr) = q - centre_q, r - centre_r, _AXES[self.ahead]
        return q * qq + r * rq, q * qr + r * rr

    def way(self, facing: int) -> int:
        """A direction on the map, counted clockwise from straight ahead."""
        return (facing - self.ahead) % len(DIRECTIONS)
