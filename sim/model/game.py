"""The whole state of a battle, as plain data. A copy of it is all that a fork needs."""

from copy import copy
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from sim.board.board import Board
from sim.board.hexes import Hex
from sim.model.dice import Cup, Dice
from sim.model.events import Event, ShellLanded
from sim.model.figures import Figures
from sim.model.knowledge import Knowledge, Minefield
from sim.model.orders import Decision, Move, Order
from sim.model.scenario import Scenario, UnitSpec, WorkKind
from sim.model.shots import Shot
from sim.model.unit import NOTHING, Unit


class Work(Struct, frozen=True):
    kind: WorkKind
    side: str | None = None  # who set it up


class Cloud(Struct, frozen=True):
    kind: Literal["smoke", "laser-inhibiting"]
    hexes: tuple[Hex, ...]
    due: int  # the turn at whose end it clears


class Flare(Struct, frozen=True):
    at: Hex
    radius: int
    due: int  # the turn at whose end it goes out
    lit: bool = False


Delayed = Shot | Cloud | Flare
Deed = Literal["go", "bare-belly", "overrun", "split", "recover", "charge"]


class Step(Struct, frozen=True, gc=False):
    """One stage of a move, after which it can be interrupted."""

    at: Hex
    spent: float  # in the move so far
    clause: str
    facing: int = 0
    inside: bool = False
    elevation: int = 0
    deed: Deed = "go"
    price: float = 0  # of this step alone, when a gun is pushed


class Moving(Struct, frozen=True, gc=False):
    """A move half made."""

    order: Move
    steps: tuple[Step, ...]  # still to take
    manner: Literal["move", "rout", "crawl", "advance"] = "move"
    party: tuple[str, ...] = ()  # who goes along: a leader, or the gun being pushed
    bonus: float = 0  # what it may spend beyond its own allowance
    paved: int = 0  # walking MP gained by keeping to paving
    careful: bool = False  # an assault move


class Game(Struct, kw_only=True):
    """`works`, `strengths`, `board` and the tuples are rebound, never changed in place."""

    scenario: Scenario
    board: Board
    rules: Figures  # the figures that bind everyone this turn
    cup: Cup
    sides: tuple[str, ...]
    enemy: dict[str, str]
    units: dict[str, Unit] = {}
    knowledge: dict[str, Knowledge] = {}
    works: dict[Hex, Work] = {}
    strengths: dict[Hex, int] = {}  # what is left of damaged woods and buildings
    mines: dict[tuple[Hex, str], Minefield] = {}
    delayed: dict[str, Delayed] = {}  # in the order launched
    barrages: dict[str, Shot] = {}  # by observer: fire for effect between its two impacts
    lit: frozenset[Hex] = frozenset()
    declared: tuple[Shot, ...] = ()
    held: dict[Hex, str] = {}
    points: dict[str, dict[str, int]] = {}
    events: list[Event] = []
    weighed: dict[int, tuple[Order, str, Any]] = {}  # in a side's knowledge: orders just vetted

    turn: int = 0
    phase: str = "set-up"
    step: int = -1  # the place in the turn's agenda that has been opened
    first: str = ""
    goes: tuple[str, ...] = ()  # the sides still to act in this step, in order
    waiting: dict[str, tuple[str, ...]] = {}  # and the units that they have yet to order
    stack: list[Decision | Moving] = []  # unfinished actions, the most pressing last
    orders: int = 0
    stock_taken: int = 0  # how many events there were at the last look for an end
    provoked_at: int = 0  # and at the last look for who may fire at a mover
    sight_stale: bool = False
    closing: bool = False  # a side is gone, and only the shells in the air remain
    unknown_enemy: str | None = None  # in an imagined game, the side that may have more units
    ask_all: bool = False  # ask even a unit with nothing that it could legally do
    over: bool = False

    def dice(self, actor: str, target: str = "") -> Dice:
        return self.cup.hand(self.turn, self.phase, actor, target)

    def shell_dice(self, shot: Shot) -> Dice:
        """A shell's dice are keyed by its launch, so a changed flight time leaves them alone."""
        return self.cup.hand(shot.turn, "flight", shot.unit, "")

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
        known[unit.id] = self.sighting(unit)
        return True

    def sighting(self, unit: Unit) -> Unit:
        """What can be told by looking at a unit."""
        seen = replace(unit, seen=self.turn, rules=self.rules, spec=_NO_SPEC, ammo=NOTHING)
        seen.fired = seen.shelled = seen.done = seen.has_fired = False
        seen.holds_fire_beyond = seen.withdraws_to = None
        seen.boresight = seen.acquired = seen.mission = None
        seen.ranged_in = seen.route = seen.bombs = ()
        seen.charges = seen.moves = 0
        seen.adjusted = {}
        return seen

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
        if len(self.knowledge) == 1 and at in known.spotted.values():  # it is one side's knowledge
            names += tuple([name for name, there in known.spotted.items() if there == at])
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
        units = {name: copy(unit) for name, unit in self.units.items()}
        return replace(
            self,
            cup=self.cup.copy(),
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
        )


_NO_SPEC = UnitSpec(type="")
