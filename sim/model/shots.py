"""Fire on its way: a shot as its own system aims it, and the neutral attack that it delivers."""

from typing import Literal

from msgspec import Struct

from sim.board.hexes import Hex
from sim.model.figures import Amount, Modifiers
from sim.model.sheet_records import Locating, Salvo

Manner = Literal[
    "indirect", "short", "direct", "flak", "point-blank", "ada", "weapon", "tag",
    "small-arms", "ordnance", "placed", "thrown", "spotting-round", "fire-for-effect",
    "machine", "volley", "bomb", "salvo", "physical",
]  # fmt: skip
Blow = Literal[
    "blast", "flechette", "inferno", "flames", "mine", "charge", "overrun", "melee",
    "shot", "shell", "missiles", "burst", "small-arms", "stone",
]  # fmt: skip


class Shot(Struct, frozen=True, kw_only=True, gc=False):
    """Everything that is fixed on declaring. A shell in the air is a shot with a flight."""

    unit: str
    side: str
    turn: int
    manner: Manner
    weapon: str
    origin: Hex  # where it comes from; the middle of its edge for a gun off the map
    at: Hex = ""  # empty when the target is off the map, or on an altitude layer
    sky: Hex = ""  # the layer hex of an aircraft fired at
    elevation: int = 0  # of a flyer fired at
    target: str | None = None
    ammo: str = ""
    range: int = 0
    modifiers: Modifiers = ()
    number: int = 0  # an asl gun's number to hit, before the modifiers to its roll
    strength: Amount = 0
    flight: int = 0
    sure: str = ""  # the clause by which it needs no roll to hit
    spotters: tuple[str, ...] = ()  # who saw the aim hex at launch
    stance: int = 0  # the gun's count of moves at launch
    setting: int = 0
    band: int = 0  # a machine's range band
    registered: bool = False  # a barrage on a pre-registered hex
    laid: int = 0  # turns of boresight behind it
    belly: bool = False
    legs_covered: bool = False
    cowers: bool = False
    fails_on: int = 0
    victims: tuple[str, ...] | None = None  # defensive fire strikes only the movers
    salvo: Salvo | None = None  # of a weapon on a record sheet
    barrel: int = 0  # which of several pieces that fire together

    @property
    def id(self) -> str:
        """A gun fires once a turn, so this names its shell without a shared counter."""
        return f"{self.unit}@{self.turn}" + (f"/{self.barrel + 1}" if self.barrel else "")

    @property
    def due(self) -> int:
        return self.turn + self.flight


class Attack(Struct, frozen=True, kw_only=True, gc=False):
    """Harm in terms that every system can take. One point of strength is one firepower."""

    by: str  # the unit credited; empty for fire and for mines laid before play
    side: str
    clause: str
    blow: Blow
    at: Hex
    strength: float
    origin: Hex = ""  # the hex that it comes from, for the side struck
    victims: tuple[str, ...] | None = None  # by default, everyone on the ground in the hex
    modifiers: Modifiers = ()  # to a roll on the fire table
    group: int = 5  # points to a hit location
    he: bool = False
    calibre: int = 0  # where it is known; otherwise that of its fire table column
    indirect: bool = False
    critical: bool = False
    ignores_works: bool = False
    cover_counted: bool = False  # cover has already made it harder to hit
    cowers: bool = False
    fails_on: int = 0  # the roll at which a charge is a dud, or a machine gun jams
    kill: int = 0  # an asl gun's basic kill number, range included
    turret: bool | None = None  # where an asl gun's dice say that it struck
    belly: bool = False
    legs_covered: bool = False
    scars: bool = False  # it also harms the woods or building in the hex
    batters: bool = False  # a stone or bolt on what is built in the hex
    burst: int = 0  # the dice of troopers that it kills
    might: int | None = None  # WB, where the attacker has its own
    blows: int = 0  # how many soldiers it can strike
    locating: Locating | None = None  # on a record sheet
