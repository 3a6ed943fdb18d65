"""What happened. The state and both sides' knowledge can be folded from these with no rules."""

from typing import Any

from msgspec import Struct

from sim.board.hexes import Hex
from sim.board.terrain import Terrain
from sim.model.figures import Modifiers
from sim.model.orders import Order
from sim.model.scenario import OffBoard

Faces = tuple[int, ...]


def _snake(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Event(Struct, kw_only=True, omit_defaults=True, tag_field="event", tag=_snake, gc=False):
    """`Game.emit` stamps these three fields, and nothing changes an event afterwards."""

    turn: int = -1
    phase: str = ""
    seen_by: tuple[str, ...] = ()


class TurnBegan(Event):
    first: str  # the side that lost the initiative
    dice: dict[str, Faces] = {}


class Ordered(Event):
    """An accepted order. A plain pass leaves no event."""

    side: str
    decision: str
    asked: str  # the unit whose go it was
    order: Order


class WorkPlaced(Event):
    kind: str
    at: Hex
    side: str | None = None


class WorkDestroyed(Event):
    kind: str
    at: Hex
    clause: str
    by: str = ""


class UnitPlaced(Event):
    """A unit sets up, arrives, or is split from a squad."""

    unit: str
    side: str
    type: str
    at: Hex = ""
    sky: Hex = ""
    off_board: OffBoard | None = None
    facing: int = 0
    elevation: int = 0
    inside: bool = False
    men: int = 0
    armour: int = 0  # armour and structure together
    status: tuple[str, ...] = ()
    crew: str | None = None


class UnitMoved(Event):
    """One step of a move, or a turn on the spot: the whole of the unit's new position."""

    unit: str
    clause: str
    at: Hex = ""
    sky: Hex = ""
    facing: int = 0
    elevation: int = 0
    inside: bool = False
    spent: float = 0  # in this move so far


class UnitExited(Event):
    unit: str
    clause: str


class UnitHarmed(Event):
    unit: str
    clause: str
    by: str = ""
    points: int = 0  # damage taken, or men lost
    location: str = ""
    dice: Faces = ()  # for the location
    men: int = 0  # left
    armour: int = 0  # armour and structure left, all locations together
    armour_there: int | None = None  # on a record sheet: what is left in this location
    structure_there: int | None = None


class UnitUnharmed(Event):
    """An attack reached a unit and, for this reason, could do nothing to it."""

    unit: str
    clause: str
    reason: str
    by: str = ""


class UnitReduced(Event):
    """A squad is now a half-squad."""

    unit: str
    type: str
    clause: str
    by: str = ""


class UnitDestroyed(Event):
    unit: str
    clause: str
    by: str = ""
    at: Hex = ""


class StatusChanged(Event):
    unit: str
    clause: str
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


class GunManned(Event):
    unit: str
    clause: str
    crew: str | None = None  # none: the gun is abandoned


class Sighted(Event):
    """From now until `LostSight`, `side` sees this enemy as it is."""

    side: str
    unit: str


class LostSight(Event):
    """`side` remembers this enemy as it last saw it."""

    side: str
    unit: str


class GunObserved(Event):
    side: str
    unit: str
    clause: str
    at: Hex = ""  # where it fired from, if on the map


class ShotFired(Event):
    """Fire that is not a shell. Its rolls follow."""

    unit: str
    manner: str
    weapon: str
    at: Hex = ""
    target: str | None = None
    strength: float = 0


class ShellFired(Event):
    """An artillery round, a barrage or a machine's missile leaves for `aim`."""

    shell: str
    unit: str
    side: str
    manner: str
    weapon: str
    ammo: str
    lands: int
    aim: Hex = ""
    target: str | None = None
    range: int = 0
    number: int | None = None  # needed on 2d6; the sum of the modifiers
    modifiers: Modifiers = ()
    sure: str = ""  # the clause by which it needs no roll


class ShellScattered(Event):
    shell: str
    clause: str
    direction: str  # N to NW, or long, left, right or short
    distance: float  # hexes; inches for a machine
    dice: Faces = ()


class ShellLanded(Event):
    shell: str
    side: str
    ammo: str
    at: Hex = ""  # empty off the map and on an altitude layer
    radius: int = 0
    elevation: int = 0
    lost: bool = False


class ToHitRolled(Event):
    """A tacops roll: the dice must reach `number`, the sum of the modifiers."""

    unit: str
    clause: str
    weapon: str
    number: int
    modifiers: Modifiers
    dice: Faces
    hit: bool = False
    at: Hex = ""
    target: str | None = None
    shell: str = ""


class Rolled(Event):
    """Any other roll: `total` is the dice plus the modifiers."""

    purpose: str
    clause: str
    dice: Faces
    total: int
    outcome: str
    unit: str = ""  # who rolls, or is rolled against
    modifiers: Modifiers = ()
    against: float | None = None  # the morale, column or number that the total is read against
    at: Hex = ""
    target: str | None = None
    by: str = ""
    terms: Modifiers = ()  # what `against` is made of, where it is a sum


class FireAdjusted(Event):
    unit: str
    at: Hex
    clause: str
    spotter: str
    misses: int = 0
    ranged_in: bool = False


class Boresighted(Event):
    unit: str
    clause: str
    target: str | None = None  # none: the aim is lost
    turns: int = 0


class TerrainChanged(Event):
    at: Hex
    terrain: Terrain
    clause: str


class MinesChanged(Event):
    """Laid, thinned, found or (at density 0) cleared."""

    at: Hex
    kind: str
    density: int
    clause: str


class FlareChanged(Event):
    """Lit, drifted or (with no hex) gone."""

    flare: str
    clause: str
    at: Hex = ""
    radius: int = 0


class Remarked(Event):
    """Something that takes no roll and moves no counter, in words."""

    clause: str
    text: str
    unit: str = ""
    at: Hex = ""


class CriticalHit(Event):
    """Only the unit's own side sees this."""

    unit: str
    clause: str
    location: str
    part: str  # a part of the unit itself, such as gyro or driver, or an item's name
    slot: int = 0  # of a Mek, counted from 1
    item: int | None = None  # the index on its sheet of an item that it ruins
    by: str = ""


class WarriorHit(Event):
    """Only the unit's own side sees this."""

    unit: str
    clause: str
    wounds: int  # all so far
    by: str = ""


class HeatChanged(Event):
    unit: str
    clause: str
    heat: int
    gained: int = 0
    shed: int = 0


class AmmoChanged(Event):
    """Only the unit's own side sees this."""

    unit: str
    clause: str
    shots: tuple[tuple[int, int], ...]  # a bin's index on the sheet, and the shots left in it


class SpeedChanged(Event):
    """Heat or damage has changed the walking or cruising MP on a record sheet."""

    unit: str
    clause: str
    speed: int


class JamChanged(Event):
    """Only the unit's own side sees this."""

    unit: str
    clause: str
    name: str
    item: int | None = None  # the weapon's index on its sheet; none for the turret
    jammed: bool = False


class LocationFlooded(Event):
    unit: str
    clause: str
    location: str


class HexHeld(Event):
    at: Hex
    side: str


class Scored(Event):
    side: str
    condition: str  # hexes, exits or destroyed
    points: int
    clause: str


class BattleEnded(Event):
    winner: str | None
    reason: str  # turn-limit, wipe-out or mutual-kill
    points: dict[str, dict[str, int]]
    orders: int
    clause: str


class Note(Event):
    """Stands in the log but outside the digest."""


class Refused(Note):
    side: str
    order: Order
    clause: str
    reason: str


class Explained(Note):
    side: str
    unit: str
    options: tuple[tuple[str, float], ...]  # best first


class Undone(Note):
    """A person took back an order after dice had been rolled, or he had found something out."""

    side: str
    reached: int  # the turn that he had come to
    rolls: int = 0
    discoveries: int = 0


class Stop(Struct, frozen=True, array_like=True):
    """A decision that was put to a person."""

    after: int  # how many events came before it, notes apart
    side: str
    decision: str
    asked: str


class Paused(Note):
    """The last line of a battle that waits for a person's answer."""

    stops: tuple[Stop, ...]  # all that can be gone back to, and then the one that waits


def all_events() -> tuple[type[Any], ...]:
    """Every kind of line that can follow a log's header."""
    return (*(kind for kind in Event.__subclasses__() if kind is not Note), *Note.__subclasses__())
