"""The whole state of a battle, as plain data. A copy of it is all that a fork needs."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from sim.board.board import Board
from sim.board.hexes import Hex
from sim.model.dice import Dice, DiceSource
from sim.model.events import Event, ShellLanded
from sim.model.figures import Figures
from sim.model.knowledge import Knowledge
from sim.model.orders import Decision, Order
from sim.model.records import Delayed, Minefield, Moving, Work
from sim.model.scenario import Scenario
from sim.model.shots import Shot
from sim.model.unit import Unit

if TYPE_CHECKING:
    from sim.model.ruleset import Ruleset


@mypyc_attr(serializable=True)
@dataclass(slots=True, kw_only=True)
class Game:
    """`works`, `strengths`, `board` and the tuples are rebound, never changed in place."""

    scenario: Scenario
    ruleset: "Ruleset"
    board: Board
    rules: Figures  # the figures that bind everyone this turn
    dice_source: DiceSource
    sides: tuple[str, ...]
    enemy: dict[str, str]
    units: dict[str, Unit] = field(default_factory=dict)
    knowledge: dict[str, Knowledge] = field(default_factory=dict)
    works: dict[Hex, Work] = field(default_factory=dict)
    strengths: dict[Hex, int] = field(
        default_factory=dict
    )  # what is left of damaged woods and buildings
    mines: dict[tuple[Hex, str], Minefield] = field(default_factory=dict)
    delayed: dict[str, Delayed] = field(default_factory=dict)  # in the order launched
    barrages: dict[str, Shot] = field(
        default_factory=dict
    )  # by observer: fire for effect between its two impacts
    lit: frozenset[Hex] = frozenset()
    declared: tuple[Shot, ...] = ()
    held: dict[Hex, str] = field(default_factory=dict)
    points: dict[str, dict[str, int]] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    plans: dict[Order, tuple[Order, Any]] = field(default_factory=dict, compare=False)  # cached

    turn: int = 0
    phase: str = "set-up"
    step: int = -1  # the place in the turn's agenda that has been opened
    first: str = ""
    goes: tuple[str, ...] = ()  # the sides still to act in this step, in order
    waiting: dict[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # and the units that they have yet to order
    stack: list[Decision | Moving] = field(
        default_factory=list
    )  # unfinished actions, the most pressing last
    orders: int = 0
    stock_taken: int = 0  # how many events there were at the last look for an end
    provoked_at: int = 0  # and at the last look for who may fire at a mover
    sight_stale: bool = False
    closing: bool = False  # a side is gone, and only the shells in the air remain
    unknown_enemy: str | None = None  # in an imagined game, the side that may have more units
    ask_all: bool = False  # ask even a unit with nothing that it could legally do
    over: bool = False

    def dice(self, actor: str, target: str = "") -> Dice:
        return self.dice_source.hand(self.turn, self.phase, actor, target)

    def shell_dice(self, shot: Shot) -> Dice:
        """A shell's dice are keyed by its launch, so a changed flight time leaves them alone."""
        return self.dice_source.hand(shot.turn, "flight", shot.unit, "")

    def emit(self, event: Event, seen_by: tuple[str, ...] | None = None) -> None:
        """Record an event; by default both sides see it."""
        event.turn = self.turn
        event.phase = self.phase
        event.seen_by = self.sides if seen_by is None else seen_by
        self.events.append(event)

    def tell_of_fall(self, landed: ShellLanded, seen_by: tuple[str, ...] | None = None) -> None:
        self.emit(landed, seen_by)
        for side in landed.seen_by:
            self.knowledge[side].impacts += (landed,)

    def report(self, unit: Unit, event: Event) -> None:
        """Record an event about a unit, which the enemy sees only if it sees the unit."""
        self.emit(event, self.sides if self.show(unit) else (unit.side,))

    def mention(self, unit: Unit, event: Event) -> None:
        """As `report`, for an event that leaves the unit as it was."""
        seen = unit.id in self.knowledge[self.enemy[unit.side]].units
        self.emit(event, self.sides if seen else (unit.side,))

    def show(self, unit: Unit) -> bool:
        """Let the enemy see a unit as it now is, if it is in sight; say whether it is."""
        known = self.knowledge[self.enemy[unit.side]].units
        if unit.id not in known:
            return False
        known[unit.id] = unit.sighting(self.turn, self.rules)
        return True

    def excuse(self, unit: Unit) -> None:
        """The unit has no more goes in this part of the turn."""
        waiting = self.waiting.get(unit.side, ())
        if waiting and waiting[0] == unit.id:
            self.waiting[unit.side] = waiting[1:]
        elif unit.id in waiting:
            self.waiting[unit.side] = tuple([name for name in waiting if name != unit.id])

    def units_at(self, at: Hex) -> list[Unit]:
        """Everyone on the ground in a hex."""
        names: tuple[str, ...] = ()
        for known in self.knowledge.values():
            if at in known.stacks:
                names += known.stacks[at]
        if len(self.knowledge) == 1:  # it is one side's knowledge
            for name, there in known.spotted.items():
                if there == at:
                    names += (name,)
        if not names:
            return []
        if len(names) == 1:
            unit = self.units[names[0]]
            return [unit] if unit.stage == "map" and not unit.elevation else []
        in_order_of_battle = sorted(names, key=list(self.units).index)
        return [unit for name in in_order_of_battle if (unit := self.units[name]).on_ground]

    def enemies_of(self, side: str) -> list[Unit]:
        """The other side's units on the map."""
        return self.knowledge[self.enemy[side]].afield

    def declare(self, shots: tuple[Shot, ...]) -> None:
        """One unit's shots, to be resolved with the rest of the fire phase."""
        self.declared += shots
        self.knowledge[shots[0].side].declared += shots

    def shells(self) -> list[Shot]:
        return [thing for thing in self.delayed.values() if isinstance(thing, Shot)]

    def copy(self) -> "Game":
        units = {name: unit.copy() for name, unit in self.units.items()}
        return replace(
            self,
            dice_source=self.dice_source.copy(),
            units=units,
            knowledge={side: known.copy(units) for side, known in self.knowledge.items()},
            mines=dict(self.mines),
            delayed=dict(self.delayed),
            barrages=dict(self.barrages),
            held=dict(self.held),
            points={side: dict(points) for side, points in self.points.items()},
            events=list(self.events),
            waiting=dict(self.waiting),
            stack=list(self.stack),
            plans={},
        )
