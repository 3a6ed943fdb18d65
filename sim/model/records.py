"""The frozen records that units and games hold."""

from typing import Any, Final, Literal, NoReturn

from msgspec import Struct

from sim.board.hexes import Hex
from sim.model.figures import Amount
from sim.model.orders import Move
from sim.model.scenario import MineKind, WorkKind
from sim.model.shots import Shot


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


NOTHING: Final = Tally()


class Adjustment(Struct, frozen=True):
    """What watched misses at one aim hex have taught a gun."""

    misses: int
    spotter_gunnery: int = 4
    forward_observer: bool = False


NO_ADJUSTMENTS: Final[dict[Hex, Adjustment]] = {}  # shared, and never changed in place


class Mission(Struct, frozen=True):
    """How a leader stands with his off-board battery."""

    black: int
    red: int
    contact: bool = False
    access: bool = False
    reds_drawn: int = 0
    spotting_round: Hex | None = None


class Minefield(Struct, frozen=True):
    at: Hex
    kind: MineKind
    density: int
    side: str
    by: str = ""
    setting: int = 0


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
Action = Literal["go", "bare-belly", "overrun", "split", "recover", "charge"]


class Change(Struct, frozen=True, gc=False):
    """A cost or a strength that a clause puts in place of the usual one."""

    value: float
    clause: str
    reason: str

    def words(self, usual: float) -> str:
        return f"{self.value:g} in place of {usual:g} ({self.reason})"


class Step(Struct, frozen=True, gc=False):
    """One stage of a move, after which it can be interrupted."""

    at: Hex
    spent: Amount  # in the move so far
    clause: str
    facing: int = 0
    inside: bool = False
    elevation: int = 0
    action: Action = "go"
    price: float = 0  # of this step alone, when a gun is pushed
    remarks: tuple[tuple[str, str], ...] = ()  # each clause that changed its cost, and how


class Moving(Struct, frozen=True, gc=False):
    """A move half made."""

    order: Move
    steps: tuple[Step, ...]  # still to take
    manner: Literal["move", "rout", "crawl", "advance"] = "move"
    party: tuple[str, ...] = ()  # who goes along: a leader, or the gun being pushed
    bonus: float = 0  # what it may spend beyond its own allowance
    paved: int = 0  # walking MP gained by keeping to paving
    careful: bool = False  # an assault move


class Result(Struct, frozen=True):
    winner: str | None
    reason: str  # turn-limit, wipe-out or mutual-kill
    turns: int
    orders: int
    points: dict[str, dict[str, int]]  # by side, then by condition
    digest: str
