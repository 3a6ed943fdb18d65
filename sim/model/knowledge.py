"""What one side knows, indexed so that a large battle need not look at every unit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import repeat
from typing import Any

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex, distance, nearby
from sim.board.squares import FEW, Squares
from sim.model.events import ShellLanded
from sim.model.records import Minefield
from sim.model.shots import Shot
from sim.model.unit import Unit


@mypyc_attr(serializable=True)
@dataclass(slots=True)
class Knowledge:
    """An enemy here is a sighting: a copy without its secrets."""

    side: str
    grid: Squares
    units: dict[str, Unit]  # its own, and the enemies in sight
    watchers: dict[str, str] = field(default_factory=dict)  # enemy in sight -> a unit that sees it
    spotted: dict[str, Hex] = field(default_factory=dict)  # where those on the map are
    last_seen: dict[str, Unit] = field(default_factory=dict)  # enemies no longer in sight
    observed: dict[str, Unit] = field(default_factory=dict)  # guns placed by their shells
    met: frozenset[str] = frozenset()  # the types of the enemies seen or traced, the dead included
    mines: dict[tuple[Hex, str], Minefield] = field(default_factory=dict)
    held: dict[Hex, str] = field(default_factory=dict)
    pre_designated: tuple[Hex, ...] = ()
    impacts: tuple[ShellLanded, ...] = ()  # the shells that it has seen land
    declared: tuple[Shot, ...] = ()  # its own share of the game's
    designated: tuple[str, ...] = ()  # marked by its TAG this turn
    # What house rules remember for this side, and whether it is a secret. Never changed in place.
    notes: dict[str, tuple[Any, bool]] = field(default_factory=dict)

    # Its own on the map, as of the last roll call
    afield: list[Unit] = field(default_factory=list)
    stacks: dict[Hex, tuple[str, ...]] = field(default_factory=dict)
    eyes: list[Unit] = field(default_factory=list)  # a gun looks through its crew
    sentries: dict[str, float] | None = None  # who might fire at a mover this turn, and how far
    squares: dict[str, int] = field(default_factory=dict)  # where each is, if they are many
    sights: list[int] = field(default_factory=list)  # and how far each sees

    def roll_call(self) -> None:
        """Call this whenever one of its units comes, goes, or changes in type or reach."""
        own = [unit for unit in self.units.values() if unit.side == self.side]
        self.afield = afield = [unit for unit in own if unit.stage == "map"]
        self.eyes = [unit for unit in afield if unit.type.kind != "gun"]
        self.stacks, self.squares, self.sentries = {}, {}, None
        for unit in afield:
            self.stacks[unit.at] = (*self.stacks.get(unit.at, ()), unit.id)
        if len(afield) > FEW:
            self.squares = {unit.id: self.grid.of[unit.at] for unit in afield}
            self.sights = [-1 if unit.type.kind == "gun" else unit.reach for unit in afield]

    def meet(self, enemy: Unit) -> None:
        if enemy.type_name not in self.met:
            self.met = self.met | {enemy.type_name}

    def shift(self, unit: Unit, at: Hex) -> None:
        """The only way to change the hex of one of its units in play."""
        stacks, was, unit.at = self.stacks, unit.at, at
        if unit.stage != "map" or was == at:
            return
        if len(left := stacks.pop(was)) > 1:
            stacks[was] = tuple([name for name in left if name != unit.id])
        stacks[at] = (*stacks[at], unit.id) if at in stacks else (unit.id,)
        if self.squares:
            self.squares[unit.id] = self.grid.of[at]

    def near(self, at: Hex, hexes: int) -> list[Unit]:
        """Its units on the map that may be within so many hexes."""
        if not self.squares:
            return self.afield
        return list(self.grid.sift(self.afield, self.squares.values(), repeat(hexes), at))

    def eyes_near(self, at: Hex) -> list[Unit]:
        """Observers that may be in range, flares apart."""
        if not self.squares:
            return self.eyes
        return list(self.grid.sift(self.afield, self.squares.values(), self.sights, at))

    def in_range(self, ranges: Mapping[str, float], at: Hex) -> Iterable[str]:
        """Those of these units whose range may reach a hex."""
        if not self.squares:
            return ranges
        return self.grid.sift(ranges, map(self.squares.__getitem__, ranges), ranges.values(), at)

    def spotted_within(self, at: Hex, hexes: int) -> list[tuple[int, str]]:
        """The enemies that it sees on the map within so many hexes, each after its distance."""
        spotted = self.spotted
        if len(spotted) <= FEW:
            return nearby(at, hexes, spotted) if spotted else []
        squares = map(self.grid.of.__getitem__, spotted.values())
        return nearby(at, hexes, dict(self.grid.sift(spotted.items(), squares, repeat(hexes), at)))

    def spots_within(self, at: Hex, hexes: int) -> bool:
        if len(self.spotted) > FEW:
            return bool(self.spotted_within(at, hexes))
        for there in self.spotted.values():  # noqa: SIM110 (quicker than `any` when interpreted)
            if distance(at, there) <= hexes:
                return True
        return False

    def copy(self, twins: Mapping[str, Unit]) -> "Knowledge":
        """Its own units become their twins. Sightings are never changed, so they are shared."""
        side = self.side
        return replace(
            self,
            units={name: twins[name] if u.side == side else u for name, u in self.units.items()},
            watchers=dict(self.watchers),
            spotted=dict(self.spotted),
            last_seen=dict(self.last_seen),
            observed=dict(self.observed),
            mines=dict(self.mines),
            held=dict(self.held),
            notes=dict(self.notes),
            afield=[twins[unit.id] for unit in self.afield],
            stacks=dict(self.stacks),
            eyes=[twins[unit.id] for unit in self.eyes],
            squares=dict(self.squares),
        )
