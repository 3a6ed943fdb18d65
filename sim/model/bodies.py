"""The part of a unit that its own system owns."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex
from sim.model.records import NO_ADJUSTMENTS, NOTHING, Adjustment, Mission, Tally
from sim.model.scenario import Boresight


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(slots=True)
class Body:
    """Rules rebind the fields of a bundled body, so its copy is shallow."""

    def copy(self) -> "Body":
        return self

    def seen(self) -> "Body":
        """A new body with only what an enemy can tell by looking. The rest stays a secret."""
        return self

    def armour_left(self) -> int:
        """Armour and structure together."""
        return 0


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(slots=True, init=False)
class TacopsBody(Body):
    armour: Tally
    structure: Tally
    heat: int
    heated: int  # this turn
    criticals: int
    has_tag: bool
    shelled: bool  # has fired its artillery piece this turn
    boresight: Boresight | None
    adjusted: dict[Hex, Adjustment]
    ranged_in: tuple[Hex, ...]
    route: tuple[Hex, ...]  # an aircraft's
    bombs: tuple[Hex, ...]

    def __init__(self, armour: Tally = NOTHING, structure: Tally = NOTHING) -> None:
        self.armour, self.structure = armour, structure
        self.heat = self.heated = self.criticals = 0
        self.has_tag = self.shelled = False
        self.boresight = None
        self.adjusted = NO_ADJUSTMENTS
        self.ranged_in = self.route = self.bombs = ()

    def seen(self) -> "TacopsBody":
        return self.show_in(TacopsBody())

    def copy(self) -> "TacopsBody":
        return self.copy_into(TacopsBody())

    def show_in(self, twin: "TacopsBody") -> "TacopsBody":
        twin.armour, twin.structure, twin.has_tag = self.armour, self.structure, self.has_tag
        twin.heat, twin.heated, twin.criticals = self.heat, self.heated, self.criticals
        return twin

    def copy_into(self, twin: "TacopsBody") -> "TacopsBody":
        twin.shelled, twin.boresight, twin.adjusted = self.shelled, self.boresight, self.adjusted
        twin.ranged_in, twin.route, twin.bombs = self.ranged_in, self.route, self.bombs
        return self.show_in(twin)

    def armour_left(self) -> int:
        return sum(self.armour.values()) + sum(self.structure.values())


@mypyc_attr(serializable=True)
@dataclass(slots=True, init=False)
class AslBody(Body):
    heaves: int  # failed tries at manhandling
    charges: int
    mission: Mission | None
    acquired: tuple[Hex, int] | None  # where a gun last shot, and how many times running
    holds_fire_beyond: int | None  # this turn

    def __init__(self, heaves: int = 0, charges: int = 0, mission: Mission | None = None) -> None:
        self.heaves, self.charges, self.mission = heaves, charges, mission
        self.acquired = None
        self.holds_fire_beyond = None

    def seen(self) -> "AslBody":
        return AslBody(self.heaves)

    def copy(self) -> "AslBody":
        twin = AslBody(self.heaves, self.charges, self.mission)
        twin.acquired, twin.holds_fire_beyond = self.acquired, self.holds_fire_beyond
        return twin


@mypyc_attr(serializable=True)
@dataclass(slots=True, init=False)
class MaceBody(Body):
    jammed_until: int

    def __init__(self, jammed_until: int = 0) -> None:
        self.jammed_until = jammed_until

    def seen(self) -> "MaceBody":
        return MaceBody(self.jammed_until)

    def copy(self) -> "MaceBody":
        return MaceBody(self.jammed_until)
