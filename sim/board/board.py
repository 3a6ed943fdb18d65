"""The map: its terrain, and every question about sight, routes and scatter on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import index
from typing import Any, Final, Literal, SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from sim.board.graph import Graph, graph_of, terrain_of
from sim.board.grid import grid_of
from sim.board.hexes import Hex, axial, coords, from_axial, label, offset, parse_label
from sim.board.lines import Touch, to_centre
from sim.board.memo import Memo
from sim.board.routes import Cost, Costs, Routes, Strides, detours, exits_of, strides_of
from sim.board.sight import STANDARD, Obstacle, Optics, Sight, screens
from sim.board.sightlines import Fans, Sightlines
from sim.board.squares import Squares
from sim.board.terrain import CLEAR, Terrain, is_deadly, is_treacherous
from sim.board.tracer import Overlay, Tracer, eye_bars
from sim.errors import Fault, InputError

Edge: TypeAlias = Literal["north", "south", "east", "west"]
# Compiled code refuses numpy's integers for an `int`, so what users call takes any index.
Heights: TypeAlias = Sequence[SupportsIndex]
Label: TypeAlias = str | SupportsIndex

_MOVERS_CACHED: Final = 16
_SIGHT_CLAUSES: Final = {"low": "sight.low", "fields": "sight.fields", "industry": "sight.industry"}


@mypyc_attr(serializable=True, weakrefs=True)
class Board:
    """A map that never changes, so that battles can share it and all that it has worked out.

    What it hands out, dicts included, is shared too and must only be read. A battle that burns
    a wood takes a `changed` board. Heights are elevation plus unit height.
    """

    def __init__(
        self, width: int, height: int, terrain: Mapping[Hex, Terrain], optics: Optics = STANDARD
    ) -> None:
        self.width = width
        self.height = height
        self.optics = optics
        graph = graph_of(width, height, terrain)
        self._grid = grid_of(graph)
        self.hexes = self._grid.hexes
        self.terrain = terrain_of(graph)
        for hex in terrain:
            if hex not in self.terrain:
                raise InputError(self._off_map(hex))
        self.printed = self
        self.fires = frozenset(hex for hex, ground in terrain.items() if ground.fire)
        # Kept for the printed map alone, since a battle adds no hex to them.
        self.treacherous = frozenset(hex for hex, at in terrain.items() if is_treacherous(at))
        unsound = [(hex, terrain[hex]) for hex in sorted(self.treacherous)]
        self.bridges = tuple([hex for hex, at in unsound if at.bridge and at.bears is not None])
        self.deadly = any(is_deadly(at) or "magma-crust" in at.ground for _, at in unsound)
        self._tracer = Tracer(width, height, self.terrain, optics)
        self._seen = self._tracer.seen
        self._fans = Fans(self._tracer, len(self.hexes))
        self._descents: dict[object, Any] = {}  # private: it would tell where a side is bound
        self._start_afresh({}, None)
        self._graph: Graph | None = graph

    def _start_afresh(self, changes: dict[Hex, Terrain], overlay: Overlay | None) -> None:
        """Set all that a changed board does not share with the printed one."""
        self._changes = changes
        self._overlay = overlay
        self.sightlines = Sightlines(self._fans, overlay)
        self._graph = None
        self._changed_hexes: frozenset[Hex] = frozenset()  # where exits may not be as printed
        self._movers = Memo(self._routes_for, _MOVERS_CACHED)
        # Each mover's routes on an earlier board, with the changes that held there.
        self._inherited: dict[Cost, tuple[Routes, dict[Hex, Terrain]]] = {}

    def __contains__(self, hex: object) -> bool:
        return hex in self.terrain

    def __repr__(self) -> str:
        return f"<Board {self.width}x{self.height}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._changes:
            return Board.changed, (self.printed, self._changes)
        given = {hex: terrain for hex, terrain in self.terrain.items() if terrain != CLEAR}
        return Board, (self.width, self.height, given, self.optics)

    def __deepcopy__(self, _: object) -> "Board":
        return self

    @property
    def graph(self) -> Graph:
        """The map in networkx: nodes carry `terrain` and edges `direction`."""
        if self._graph is None:
            self._graph = graph_of(self.width, self.height, self.terrain)
        return self._graph

    def changed(self, changes: Mapping[Hex, Terrain]) -> "Board":
        """This board with some hexes replaced. With none left altered, it is the printed one."""
        printed = self.printed
        altered = dict(self._changes)
        for hex, terrain in changes.items():
            if terrain.level != printed.terrain[hex].level:
                raise ValueError(f"the level of {hex} cannot change")
            altered[hex] = terrain
            if terrain == printed.terrain[hex]:
                del altered[hex]
        if not altered:
            return printed
        board = Board.__new__(Board)
        board.width, board.height, board.optics = self.width, self.height, self.optics
        board._grid, board.hexes = self._grid, self.hexes
        board.terrain = self.terrain.copy()
        board.terrain.update(changes)
        board.fires = frozenset(hex for hex in (*self.fires, *changes) if board.terrain[hex].fire)
        board.printed, board._tracer, board._seen = printed, self._tracer, self._seen
        board._fans = self._fans
        slots = self._tracer.altered(altered)
        board._start_afresh(altered, Overlay(self._tracer, slots) if slots else None)
        board._changed_hexes = self._changed_hexes.union(*[self.within(hex, 1) for hex in changes])
        if self._changes:
            asked = {cost: (routes, self._changes) for cost, routes in self._movers.items()}
            board._inherited = self._inherited | asked
        return board

    # Geometry

    @property
    def _squares(self) -> Squares:
        return self._grid.squares

    def neighbours(self, hex: Hex) -> tuple[Hex, ...]:
        """Clockwise from north."""
        return self._grid.neighbours[hex]

    def ring(self, hex: Hex, radius: SupportsIndex) -> tuple[Hex, ...]:
        """The hexes exactly so far away, clockwise from north."""
        return self._grid.rings[index(radius)][hex]

    def within(self, hex: Hex, radius: SupportsIndex) -> tuple[Hex, ...]:
        """The hex itself, then each ring out to the radius."""
        return self._grid.areas[index(radius)][hex]

    def scatter(self, hex: Hex, direction: SupportsIndex, count: SupportsIndex) -> Hex | None:
        """Where so many steps in one direction lead, or None once one leaves the map."""
        for _ in range(index(count)):
            if (ahead := self._grid.sides[hex].get(index(direction))) is None:
                return None
            hex = ahead
        return hex

    def edge_distance(self, hex: Hex, edge: Edge) -> int:
        """Hexes to that edge of the map, the outermost row counting 1."""
        column, row = coords(hex)
        south, east = self.height + 1 - row, self.width + 1 - column
        return {"north": row, "south": south, "west": column, "east": east}[edge]

    def edge_middle(self, edge: Edge) -> Hex:
        """Opposite middles swap when the map is turned round, so that neither side gains."""
        column, row = (self.width + 1) // 2, (self.height + 1) // 2
        middles = {
            "north": (column, 1),
            "south": (self.width + 1 - column, self.height),
            "west": (1, row),
            "east": (self.width, self.height + 1 - row),
        }
        return label(*middles[edge])

    # Sight

    def sight(self, a: Label, b: Label, heights: Heights = (1, 1)) -> Sight:
        """Sight between two hexes, however their labels are spelt."""
        return self.look(self._find(a), self._find(b), *map(index, heights))

    def look(self, a: Hex, b: Hex, height_a: int, height_b: int) -> Sight:
        """`sight` for the engine's own labels, unchecked."""
        if self._overlay is None:
            return self._seen[a, b, height_a, height_b]
        return self._overlay.look(a, b, height_a, height_b)

    def look_at_corner(self, a: Hex, b: Hex, corner: int, height_a: int, height_b: int) -> Sight:
        """Sight from a's centre to the corner of b between directions `corner` and the next."""
        relief = (self._overlay or self._tracer).relief
        return self._tracer.look_at_corner(relief, (a, b, height_a, height_b), corner % 6)

    def crossed(self, a: Hex, b: Hex) -> tuple[Hex, ...]:
        """The hexes strictly between, from a to b, with both sides of a divided line."""
        return tuple([hex for hex, _ in self._touches(a, b)])

    def obstacles(self, a: Label, b: Label, heights: Heights = (1, 1)) -> list[Obstacle]:
        """All that intervenes, in order from a. A hill that blocks hides what stands on it."""
        return self._obstacles(self._find(a), self._find(b), *map(index, heights))

    def _obstacles(self, a: Hex, b: Hex, height_a: int, height_b: int) -> list[Obstacle]:
        bars = eye_bars(self.terrain[a].level + height_a - 1, self.terrain[b].level + height_b - 1)
        found = []
        for hex, touch in self._touches(a, b):
            for what, top, kind, points in screens(self.terrain[hex], self.optics):
                if top > bars[touch.adjoins]:
                    clause = _SIGHT_CLAUSES.get(kind, "sight.blocked")
                    share = 1 / self.optics.fields_a_point if kind == "fields" else 1
                    counts = None if kind == "solid" else points * share
                    found.append(Obstacle(hex, what, top, counts, clause, touch.side))
                    if kind == "solid":
                        break
        return found

    def _touches(self, a: Hex, b: Hex) -> Iterator[tuple[Hex, Touch]]:
        q, r = axial(a)
        for touch in to_centre(*offset(a, b)):
            hex = from_axial(q + touch.q, r + touch.r)
            if hex and hex in self.terrain:
                yield hex, touch

    def _find(self, text: Label) -> Hex:
        if isinstance(text, str) and text in self.terrain:
            return text
        try:
            hex = parse_label(str(text))
        except ValueError as error:
            raise InputError(Fault(str(error))) from None
        if hex not in self.terrain:
            raise InputError(self._off_map(hex))
        return hex

    def _off_map(self, hex: Hex) -> Fault:
        return Fault(f"hex {hex} is off the map, which runs from 0101 to {self.hexes[-1]}")

    # Routes

    def exits(self, hex: Hex, cost: Cost) -> Costs:
        """The neighbours that can be entered, clockwise from north, with what each costs."""
        if hex in self._changed_hexes:
            return exits_of(hex, self._grid, self.terrain, cost)
        return self.printed._movers[cost].exits[hex]

    def strides(self, hex: Hex, cost: Cost) -> Strides:
        """The same, each with its direction."""
        if hex in self._changed_hexes:
            return strides_of(hex, self._grid, self.exits(hex, cost))
        return self.printed._movers[cost].strides[hex]

    def leads_as_printed(self, hexes: Iterable[Hex]) -> bool:
        """Whether the exits of all these hexes are sure to be those of the printed map."""
        return self._changed_hexes.isdisjoint(hexes)

    def costs_to(self, goal: Hex, cost: Cost) -> Costs:
        """The cost of the cheapest route to the goal, from each hex that has one."""
        return self._movers[cost].costs_to[goal].searched()

    def costs_by_goal(self, cost: Cost) -> Mapping[Hex, Costs]:
        """As `costs_to`, but each table is filled only as far as it is read, by `[hex]` alone."""
        return self._movers[cost].costs_to

    def route(self, start: Hex, goal: Hex, cost: Cost) -> tuple[Hex, ...] | None:
        """A cheapest route, without its start; always the same one."""
        return self._movers[cost].routes[start, goal]

    def _routes_for(self, cost: Cost) -> Routes:
        grid, terrain = self._grid, self.terrain
        if not self._changes:
            return Routes(grid, self.graph, lambda hex: exits_of(hex, grid, terrain, cost))
        printed = self.printed._movers[cost]
        known, since = self._inherited.get(cost, (printed, {}))
        # Only the hexes changed since this mover last asked need pricing again.
        fresh = [hex for hex in since | self._changes if since.get(hex) != self._changes.get(hex)]
        stirred = dict.fromkeys(near for hex in fresh for near in self.within(hex, 1))
        priced = {hex: exits_of(hex, grid, terrain, cost) for hex in stirred}
        if all(exits == known.exits[hex] for hex, exits in priced.items()):
            return known
        return detours(printed, known, priced)
