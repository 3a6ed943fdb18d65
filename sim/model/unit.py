"""A unit in play."""

from typing import Any, Literal, NoReturn

from msgspec import Struct

from sim.board.hexes import Hex
from sim.model.figures import Figures
from sim.model.scenario import Boresight, OffBoard, UnitSpec
from sim.model.unit_type import UnitType

Stage = Literal["waiting", "map", "sky", "off-board", "destroyed", "exited"]
IN_PLAY = ("map", "sky", "off-board")
Pace = Literal["still", "walked", "ran"]


class Tally(dict[str, int]):
    """Points or rounds by name. It never changes, so the copies of a unit can share it."""

    __slots__ = ()

    def changed(self, name: str, by: int) -> "Tally":
        return Tally({**self, name: self.get(name, 0) + by})

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a unit's armour and rounds cannot be changed in place; give it a new dict")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Tally, (dict(self),)


NOTHING = Tally()


class Adjustment(Struct, frozen=True):
    """What watched misses at one aim hex have taught a gun."""

    misses: int
    spotter_gunnery: int = 4
    forward_observer: bool = False


class Mission(Struct, frozen=True):
    """How a leader stands with his off-board battery."""

    black: int
    red: int
    contact: bool = False
    access: bool = False
    reds_drawn: int = 0
    spotting_round: Hex | None = None


class Unit(Struct, kw_only=True, eq=True):
    """Rules rebind these fields and never change their values in place, so a copy is shallow."""

    # What a sighting leaves out
    spec: UnitSpec
    rules: Figures  # the figures that bind it this turn
    seen: int = 0  # of an enemy: the turn of this sighting
    ammo: Tally = NOTHING
    charges: int = 0
    fired: bool = False  # this turn, as are the next four
    shelled: bool = False  # has fired its artillery piece
    done: bool = False  # may do nothing more
    holds_fire_beyond: int | None = None
    withdraws_to: Hex | None = None
    moves: int = 0
    has_fired: bool = False
    boresight: Boresight | None = None
    adjusted: dict[Hex, Adjustment] = {}
    ranged_in: tuple[Hex, ...] = ()
    acquired: tuple[Hex, int] | None = None  # where a gun last shot, and how many times running
    mission: Mission | None = None
    route: tuple[Hex, ...] = ()
    bombs: tuple[Hex, ...] = ()

    # What is in plain sight
    id: str
    side: str
    type_name: str
    type: UnitType
    points: int = 1
    stage: Stage = "waiting"
    at: Hex = ""  # empty unless it is, or died, on the map
    sky: Hex = ""  # an aircraft's hex on its altitude layer
    layer: str | None = None
    piece: str | None = None  # its artillery weapon
    has_tag: bool = False
    off_board: OffBoard | None = None
    facing: int = 0
    elevation: int = 0
    top: int = 1  # its height above the ground for sight, elevation included
    reach: int = 0  # its visual range this turn
    inside: bool = False  # in the work of its hex
    status: frozenset[str] = frozenset()
    men: int = 0
    speed: int = 0
    armour: Tally = NOTHING
    structure: Tally = NOTHING
    heat: int = 0
    criticals: int = 0
    crew: str | None = None  # of a gun
    serves: str | None = None  # of a crew
    heaves: int = 0  # failed tries at manhandling
    jammed_until: int = 0

    # And this turn
    pace: Pace = "still"
    hexes_moved: int = 0
    heated: int = 0
    in_the_open: bool = False  # moving now, and not with an assault move's care
    belly: int | None = None  # the corner of its hex at which an overrun bares it

    @property
    def in_play(self) -> bool:
        return self.stage in IN_PLAY

    @property
    def airborne(self) -> bool:
        return self.elevation > 0 or self.stage == "sky"

    @property
    def on_ground(self) -> bool:
        return self.stage == "map" and not self.elevation

    @property
    def abandoned(self) -> bool:
        return self.crew is None and self.type.kind == "gun"
