"""What a side can be asked, and the orders that answer."""

import sys
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import astuple

from sim.board.hexes import Hex
from sim.model.scenario import Facing, WorkKind

DecisionKind = Literal[
    "dig", "pre-designate", "deploy", "targeting", "move", "defensive-fire", "point-blank",
    "tag", "fire", "rout", "advance", "physical",
]  # fmt: skip
Mode = Literal["indirect", "short", "direct", "flak", "point-blank"]
BlowKind = Literal["punch", "kick", "blade", "push"]


class Decision(Struct, frozen=True):
    """A side's go. It may order any one of `units`; a plain `Pass()` passes for `unit`."""

    side: str
    kind: DecisionKind
    unit: str = ""  # the first of `units`; empty for "dig" and "pre-designate"
    units: tuple[str, ...] = ()
    target: str | None = None  # the mover that an interrupt may fire at
    work: WorkKind | None = None  # what "dig" places
    zone: str | None = None  # and where
    count: int = 0  # how many hexes "pre-designate" may name


def _kebab(name: str) -> str:
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name).lstrip("-")


class _Order(
    Struct,
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="order",
    tag=_kebab,
):
    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (type(self), astuple(self))


def _unpickled(kind: type[_Order], values: tuple[object, ...]) -> _Order:
    """msgspec knows a default by identity, so a mere copy of one would get into the digest."""
    return kind(*(sys.intern(value) if type(value) is str else value for value in values))


class Pass(_Order, frozen=True):
    """Do nothing. Where something must be done (dig, deploy, rout), take the rules' default."""

    unit: str = ""
    until: int | None = None  # defensive fire: do not ask again this turn beyond so many hexes


class Dig(_Order, frozen=True):
    """Site the work that the decision names."""

    at: Hex


class PreDesignate(_Order, frozen=True):
    hexes: tuple[Hex, ...]


class Deploy(_Order, frozen=True):
    unit: str
    at: Hex
    facing: Facing | None = None
    inside: bool | None = None  # by default, inside the work there if it fits
    hidden: bool | None = None  # by default, hidden if the scenario allows


class Move(_Order, frozen=True):
    """A whole move. Turns, running, and leaving a work are priced from the path."""

    unit: str
    path: tuple[Hex, ...] = ()  # each hex next to the one before; not the starting hex
    inside: bool | None = None  # finish inside the work; by default only along a trench
    facing: Facing | None = None
    elevation: int | None = None  # a VTOL's
    exit: bool = False  # leave the map from the last hex
    overrun: Hex | None = None  # a hex of the path
    vertex: Literal["left", "right"] = "left"  # where an overrun bares the belly
    exposed: bool | None = None  # open or close a tank's hatches
    push: bool = False  # manhandle the gun that it serves
    split: bool = False  # become two half-squads at the lip of a sangar with an abandoned gun
    charge: Hex | None = None  # place a demolition charge from the last hex
    leader: str | None = None  # goes along, and speeds the move
    # For a unit with a record sheet
    jump: bool = False  # the path is then just the hex where it lands
    backward: tuple[Hex, ...] = ()  # the hexes of the path that it backs into
    sideways: tuple[Hex, ...] = ()  # and those that a quad sidesteps into
    prone: bool | None = None  # end on the ground, or get up; a path gets it up anyway
    ram: str | None = None  # charge this enemy from the last hex, or with `jump` land on it
    tries: int = 1  # at getting up, each paid for whether it is needed or not


class Fire(_Order, frozen=True):
    """Any shot, at a hex or at a unit. What is left out is worked out from the situation."""

    unit: str
    at: Hex | None = None
    target: str | None = None
    ammo: str | None = None
    mode: Mode | None = None
    weapon: str | None = None  # by default, all that bear; "demolition-charge" throws one
    setting: int = 0  # a vibrabomb's tons


class Lay(_Order, frozen=True):
    """Boresight a gun on an enemy. It stays laid until something spoils the aim."""

    unit: str
    target: str


class Tag(_Order, frozen=True):
    unit: str
    target: str


class Radio(_Order, frozen=True):
    """Call a spotting round, correct it to `at`, or with `effect` fire for effect there."""

    unit: str
    at: Hex
    effect: bool = False


class Rout(_Order, frozen=True):
    unit: str
    path: tuple[Hex, ...]
    crawl: bool = False


class Advance(_Order, frozen=True):
    """Step one hex before close combat, or withdraw from a melee."""

    unit: str
    to: Hex
    inside: bool | None = None  # by default, inside the work there if it fits


class Aim(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One weapon's part in a volley."""

    weapon: int | str  # its index among the sheet's items, or its name
    target: str
    rounds: int = 1  # from an Ultra or a rotary gun
    ammo: str | None = None  # such as cluster or artemis; by default, that of the first bin
    location: str | None = None  # for an aimed shot
    heat: bool = False  # a flamer gives heat in place of damage


class Volley(_Order, frozen=True):
    """The weapons that a unit with a record sheet fires this turn, each at its target."""

    unit: str
    shots: tuple[Aim, ...]
    twist: int | None = None  # hexsides clockwise, of torso or turret; by default, as needed
    flip: bool = False  # its arms, to the rear


class Unjam(_Order, frozen=True):
    """Give up a turn's fire to clear a jam."""

    unit: str
    weapon: int | str | None = None  # as in an aim; none for the turret


class Strike(_Order, frozen=True):
    """A Mek's physical attack."""

    unit: str
    target: str
    blow: BlowKind = "kick"
    limb: Literal["left", "right"] | None = None  # by default both fists, or the better limb
    table: Literal["punch", "kick"] | None = None  # for a blade


class Special(_Order, frozen=True):
    """An order that a house rule adds, by its name. A log can hold it without that rule's code."""

    unit: str
    name: str
    at: Hex | None = None
    target: str | None = None


Order = (
    Pass | Dig | PreDesignate | Deploy | Move | Fire | Lay | Tag | Radio | Rout | Advance | Special
    | Volley | Unjam | Strike
)  # fmt: skip
