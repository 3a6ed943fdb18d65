"""A unit in play: what every system's units have in common, and a body for the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, Literal

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex
from sim.model.embodied import Embodied
from sim.model.figures import Figures
from sim.model.records import NOTHING, Tally
from sim.model.scenario import OffBoard, UnitSpec
from sim.model.unit_type import UnitType

if TYPE_CHECKING:
    from sim.model.system import System

Stage = Literal["waiting", "map", "sky", "off-board", "destroyed", "exited"]
IN_PLAY: Final = ("map", "sky", "off-board")
Pace = Literal["still", "walked", "ran", "jumped"]
_NO_SPEC: Final = UnitSpec(type="")


@mypyc_attr(serializable=True)
@dataclass(slots=True, kw_only=True)
class Unit(Embodied):
    """Rules rebind these fields and never change their values in place."""

    # In plain sight, as are `at`, `top` and `reach`
    id: str
    side: str
    type_name: str
    type: UnitType
    plays_by: "System"
    points: int = 1
    piece: str | None = None  # its artillery weapon
    stage: Stage = "waiting"
    sky: Hex = ""  # an aircraft's hex on its altitude layer
    layer: str | None = None
    off_board: OffBoard | None = None
    facing: int = 0
    elevation: int = 0
    inside: bool = False  # in the work of its hex
    status: frozenset[str] = frozenset()
    men: int = 0
    speed: int = 0
    crew: str | None = None  # of a gun
    serves: str | None = None  # of a crew
    pace: Pace = "still"  # this turn, as are the next three
    hexes_moved: int = 0
    in_the_open: bool = False  # moving now, and not with an assault move's care
    belly: int | None = None  # the corner of its hex at which a sangar's wall bares it

    # Known to its own side
    spec: UnitSpec
    rules: Figures  # the figures that bind it this turn
    seen: int = 0  # of an enemy: the turn of this sighting
    ammo: Tally = field(default_factory=Tally)
    moves: int = 0
    has_fired: bool = False
    fired: bool = False  # this turn, as are the next two
    done: bool = False  # may do nothing more
    withdraws_to: Hex | None = None

    def _outwardly(self) -> "Unit":
        """A new unit with only the fields in plain sight, so that a new field is a secret."""
        new: Unit = _ALLOCATE(Unit)
        new.id, new.side, new.type_name = self.id, self.side, self.type_name
        new.type, new.plays_by, new.points = self.type, self.plays_by, self.points
        new.piece, new.stage, new.at = self.piece, self.stage, self.at
        new.sky, new.layer, new.off_board = self.sky, self.layer, self.off_board
        new.facing, new.elevation, new.top = self.facing, self.elevation, self.top
        new.reach, new.inside, new.status = self.reach, self.inside, self.status
        new.men, new.speed, new.crew = self.men, self.speed, self.crew
        new.serves, new.pace, new.hexes_moved = self.serves, self.pace, self.hexes_moved
        new.in_the_open, new.belly = self.in_the_open, self.belly
        return new

    def sighting(self, turn: int, rules: Figures) -> "Unit":
        """What an enemy can tell by looking. `rules` are those that bind everyone."""
        new = self._outwardly()
        new.body, new.spec, new.rules = self.body.seen(), _NO_SPEC, rules
        new.seen, new.ammo, new.moves = turn, NOTHING, 0
        new.has_fired = new.fired = new.done = False
        new.withdraws_to = None
        return new

    def copy(self) -> "Unit":
        new = self._outwardly()
        new.body, new.spec, new.rules = self.body.copy(), self.spec, self.rules
        new.seen, new.ammo, new.moves = self.seen, self.ammo, self.moves
        new.has_fired, new.fired, new.done = self.has_fired, self.fired, self.done
        new.withdraws_to = self.withdraws_to
        return new

    def __copy__(self) -> "Unit":
        return self.copy()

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


_ALLOCATE: Final[Callable[[type[Unit]], Unit]] = Unit.__new__  # compiled code is slow to look it up
