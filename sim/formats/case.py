"""A rule case: a tiny scenario, its orders and dice, and what must come of them.

Unit ids, sides and hexes here are spelt as the engine spells them. Other text (an `outcome`, a
`reason`, the keys of `modifiers`) is as the designer wrote it: compare it through `words.fold`.
"""

from typing import Any

from msgspec import Struct

from sim.board.hexes import Hex
from sim.model.dice import Scripted
from sim.model.events import Event
from sim.model.orders import DecisionKind, Order
from sim.model.scenario import Facing, Scenario, Status
from sim.model.unit import Stage

SUMMED = ("modifiers", "terms")  # the events' fields that are lists of modifiers
PURPOSES = (
    "access", "accuracy", "ambush", "bombardment", "burst", "charge-position", "close-combat",
    "cluster", "critical", "drift-direction", "drift-distance", "dud", "error", "fire-table",
    "flames", "flechette", "gun-damage", "hit-location", "homing", "house",
    "initiative", "interdiction",
    "kill", "machine-hit", "manhandling", "mine", "mine-clearing", "mine-leg", "mine-thinning",
    "mishap", "morale", "motive", "pin", "radio", "rally", "random-selection", "recovery",
    "repair", "scatter-direction", "scatter-distance", "shock", "tag", "to-hit", "to-kill",
    "victim", "volley", "wound", "bog", "crust", "ice", "magma",
    "aimed-shot", "ammunition", "ams", "breach", "consciousness", "fall", "limb-location", "masc",
    "piloting", "shutdown", "slot", "unjam", "weapon-choice",
)  # fmt: skip
# The ground holds unless a case gives dice for it, so a case about something else need not.
SOUND_GROUND: dict[str, Scripted] = {"bog": 12, "crust": 1, "ice": 1}


class CaseOrder(Struct, frozen=True):
    """An order, and the decision that it answers."""

    order: Order
    side: str  # as written, or else that of the order's unit
    turn: int = 1  # 0 is the set-up
    when: DecisionKind | None = None  # by default, any decision that takes such an order
    after: Hex | None = None  # for an interrupt: the hex that the mover has reached
    refused: str | None = None  # the clause that must refuse it
    line: int | None = None


class Expectation(Struct, frozen=True):
    """Matches an event of this kind whose fields equal those given.

    Each value has the type of the event's own field, except those in `SUMMED`: each of them
    is a dict of the sum expected for each clause or reason named.
    """

    event: type[Event]
    fields: dict[str, Any] = {}
    count: int = 1  # under `counts`: exactly how many events match
    line: int | None = None


class UnitState(Struct, frozen=True):
    """What can be said of a unit at the end: the `Unit` fields of these names, but as noted."""

    at: Hex = ""
    facing: Facing = "N"  # the unit holds its index in DIRECTIONS
    inside: bool = False
    men: int = 0
    type: str = ""  # the unit's `type_name`
    stage: Stage = "map"
    status: tuple[Status, ...] = ()  # the whole set, sorted
    ammo: dict[str, int] = {}  # only the rounds named
    armour: dict[str, int] = {}  # only the locations named
    structure: dict[str, int] = {}  # likewise
    speed: int = 0
    heat: int = 0
    criticals: int = 0
    crew: str | None = None
    elevation: int = 0


class EndState(Struct, frozen=True):
    """One unit when the battle is over."""

    unit: str
    fields: dict[str, Any]  # those of `UnitState` that are given
    line: int | None = None


class Case(Struct, frozen=True, kw_only=True):
    name: str
    clauses: tuple[str, ...] = ()
    source: str = ""
    line: int | None = None
    scenario: Scenario
    orders: tuple[CaseOrder, ...] = ()
    script: dict[str, tuple[Scripted, ...]] = {}  # with `always`, what a `ScriptedDice` takes
    always: dict[str, Scripted] = {}
    expect: tuple[Expectation, ...] = ()  # in this order, though not adjacent
    never: tuple[Expectation, ...] = ()
    counts: tuple[Expectation, ...] = ()
    state: tuple[EndState, ...] = ()
