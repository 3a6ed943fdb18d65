"""A resolved scenario: everything that a battle needs, and what a log's first line stores."""

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import fields, replace

from sim.board.board import Board
from sim.board.hexes import Hex
from sim.board.sight import Optics
from sim.board.terrain import Terrain
from sim.model.figures import Figures
from sim.model.unit_type import UnitType

Edge = Literal["north", "south", "east", "west"]
Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]
WorkKind = Literal["sangar", "foxhole", "trench"]
MineKind = Literal["fascam", "thunder-active", "vibrabomb"]
Status = Literal[
    "bogged", "broken", "desperate", "disarmed", "emplaced", "exposed", "hidden", "immobile",
    "jammed", "melee", "pinned", "pushing", "shaken", "shocked", "stunned", "unconfirmed-kill",
    "weapon-jammed", "weapon-lost", "wounded", "prone", "shut-down",
]  # fmt: skip
Plan = dict[str, float | str]  # weights and choices; in a mix of plans, also its `share`
Doctrine = dict[str, float | str | tuple[Plan, ...]]  # the same, and the mix under `plans`

_BRIEFINGS_CACHED = 64


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Frozen, and stored without its defaults."""


class OffBoard(Record, frozen=True):
    edge: Edge
    boards: int


class Battery(Record, frozen=True):
    """Off-board artillery on the other end of a leader's radio."""

    calibre: int
    radio: int = 8
    black: int = 8
    red: int = 3
    accuracy: int = 2


class Boresight(Record, frozen=True):
    target: str
    turns: int = 0


class Start(Record, frozen=True):
    """The state of a unit that begins in mid-game."""

    status: tuple[Status, ...] = ()
    men: int | None = None
    armour: dict[str, int] = {}
    heat: int = 0
    criticals: int = 0
    has_fired: bool = False
    observed: bool = False  # the enemy has seen one of its shells land
    boresight: Boresight | None = None
    adjusted: dict[Hex, int] = {}  # watched misses, by aim hex
    ranged_in: tuple[Hex, ...] = ()
    spotting_round: Hex | None = None
    # Of a unit with a record sheet
    structure: dict[str, int] = {}  # points left; at 0 the location is gone
    slots_hit: dict[str, tuple[int, ...]] = {}  # by location, counted from 1
    shots: dict[str, int] = {}  # left in a bin, by its location and slot, as "left-torso 5"
    wounds: int = 0  # its warrior's
    damage: int = 0  # taken before the battle, in groups of 5 that fall at random
    # Of a vehicle or VTOL with a record sheet
    parts_hit: tuple[str, ...] = ()  # such as driver or front-stabiliser, once for each hit
    cruise: int | None = None  # the cruising MP that it has left
    driving: int = 0  # what motive damage adds to its piloting rolls


class UnitSpec(Record, frozen=True):
    """One unit in a side's order of battle."""

    type: str
    at: Hex | None = None
    zone: str | None = None
    off_board: OffBoard | None = None
    arrives: int = 0
    facing: Facing | None = None  # by default, toward the middle of the map
    inside: bool | None = None  # by default, inside the work in its hex if it can hold one
    hidden: bool = False
    points: int | None = None
    gunnery: int = 4
    skill: int | None = None  # ST + UM, in place of its type's
    forward_observer: bool = False
    ammo: dict[str, int] | None = None  # in place of its type's load
    machine_gun: str | None = None
    charges: int = 0
    battery: Battery | None = None
    crew: str | None = None  # the unit that serves this gun
    exposed: bool = False  # a tank's crew
    elevation: int | None = None  # a VTOL's height, or an aircraft's altitude
    layer: Literal["low", "high"] | None = None  # `at` and `route` are then hexes of the layer
    route: tuple[Hex, ...] = ()
    bombs: tuple[Hex, ...] = ()
    state: Start | None = None
    piloting: int = 5
    pilot: str = ""  # a name, for the story


class WorkSpec(Record, frozen=True):
    kind: WorkKind
    at: Hex | None = None
    zone: str | None = None
    side: str | None = None


class MineSpec(Record, frozen=True):
    at: Hex
    density: int
    kind: MineKind = "fascam"
    setting: int = 0  # a vibrabomb's tons


class ShellSpec(Record, frozen=True):
    """A shell already in the air."""

    gun: str
    at: Hex | None = None
    target: str | None = None
    ammo: str | None = None
    lands: int = 1
    number: int | None = None  # by default, what the gun would need now


class Side(Record, frozen=True):
    agent: str = "scripted"
    doctrine: Doctrine = {}  # handed to its agent
    units: dict[str, UnitSpec] = {}  # ids are unique across both sides
    mines: tuple[MineSpec, ...] = ()
    pre_designated: tuple[Hex, ...] = ()
    pre_designate: int = 0  # how many more its agent may choose
    bombardment: str | None = None  # the zone that it bombards before turn 1


class Objective(Record, frozen=True):
    at: Hex
    points: int = 1
    each_turn: bool = False
    side: str | None = None  # the only side that scores it
    held_by: str | None = None  # at the start


class Exit(Record, frozen=True):
    side: str
    zone: str
    points: int = 1  # times the unit's own points


class Needs(Record, frozen=True):
    side: str
    points: int


class Victory(Record, frozen=True):
    hexes: tuple[Objective, ...] = ()
    exits: tuple[Exit, ...] = ()
    destroyed: int = 1  # times the unit's own points
    needs: Needs | None = None
    share: bool = False  # losses, damage too, count as a share of the force that bore them


class SpecialRule(Record, frozen=True):
    """A named override. Empty limits mean every side, unit or turn."""

    rules: dict[str, Any]
    side: str | None = None
    units: tuple[str, ...] = ()
    turns: tuple[int, ...] = ()
    on: bool = True

    def binds(self, turn: int, side: str | None, unit: str | None) -> bool:
        return (
            self.on
            and self.side in (None, side)
            and (not self.units or unit in self.units)
            and (not self.turns or max(turn, 1) in self.turns)
        )


class HouseClause(Record, frozen=True):
    text: str
    figures: dict[str, Any] = {}  # as the file gives them, by the last part of their keys


class RuleFile(Record, frozen=True):
    """A file of house rules, as data: enough to tell of its battles, but never to run it."""

    name: str
    sha256: str
    clauses: dict[str, HouseClause]

    @property
    def missing(self) -> str:
        return (
            f"this battle was played with the house rules in {self.name} (SHA-256 "
            f"{self.sha256[:12]}...), which only you can run: give that file with --rules"
        )


def house_figures(files: tuple[RuleFile, ...]) -> dict[str, Any]:
    return {
        f"{name}.{figure}": value
        for file in files
        for name, clause in file.clauses.items()
        for figure, value in clause.figures.items()
    }


class Map(Record, frozen=True):
    width: int
    height: int
    terrain: dict[Hex, Terrain] = {}


class Given(Record, frozen=True, array_like=True):
    """An order on the way to a position."""

    after: int  # how many events came before it
    asked: tuple[str, str, str]  # the side, the kind of decision, and whose go it was
    order: dict[str, Any]


class Position(Record, frozen=True):
    """The end of a turn of an earlier battle, and how it was reached. Neither side may see this."""

    turn: int
    seeds: dict[int, int]  # of that battle's dice, from each turn on
    orders: tuple[Given, ...] = ()


class Scenario(Record, frozen=True, kw_only=True, dict=True):
    name: str
    description: str = ""
    turns: int
    map: Map
    zones: dict[str, tuple[Hex, ...]] = {}
    works: tuple[WorkSpec, ...] = ()
    sides: dict[str, Side]
    shells: tuple[ShellSpec, ...] = ()
    first: str | None = None  # this side always acts first, and no initiative is rolled
    victory: Victory = Victory()
    special_rules: dict[str, SpecialRule] = {}
    unit_types: dict[str, UnitType]
    figures: dict[str, Any]
    warnings: tuple[str, ...] = ()
    house_rules: tuple[RuleFile, ...] = ()
    position: Position | None = None  # where its battles begin, if not at the set-up

    def __deepcopy__(self, memo: object) -> "Scenario":
        """It is frozen, and a copy would have to work out its map's tables again."""
        return self

    @cached_property
    def lead_up(self) -> list[Any]:
        """Holds the game at the last decision before `position`, once a battle has reached it."""
        return []

    @cached_property
    def rules(self) -> Figures:
        return Figures(self.figures)

    @cached_property
    def board(self) -> Board:
        """The printed map, whose tables every battle of this scenario shares."""
        size = self.map
        return Board(size.width, size.height, size.terrain, optics(self.rules))

    @cached_property
    def house_clauses(self) -> dict[str, HouseClause]:
        return {name: clause for file in self.house_rules for name, clause in file.clauses.items()}

    @cached_property
    def objectives(self) -> frozenset[Hex]:
        return frozenset(objective.at for objective in self.victory.hexes)

    @cached_property
    def landmarks(self) -> frozenset[Hex]:
        """The hexes that units make for in every battle: objectives and exits."""
        return self.objectives.union(*(self.zones[way.zone] for way in self.victory.exits))

    @cached_property
    def briefings(self) -> dict[str, "Scenario"]:
        """The scenario as each side knows it before it has met the enemy."""
        return {side: self.briefing(side, frozenset()) for side in self.sides}

    @cached_property
    def _briefed(self) -> dict[tuple[str, frozenset[str]], "Scenario"]:
        return {}

    def briefing(self, side: str, met: frozenset[str]) -> "Scenario":
        """Without the other side's order of battle, or its types but for those already `met`.

        The special rules stay, as they would on a scenario card. Warnings tell where units are.
        """
        if known := self._briefed.get((side, met)):
            return known
        own = self.sides[side]
        rules = {name: _unnamed(rule, own) for name, rule in self.special_rules.items()}
        types = self._with_parts(met.union(spec.type for spec in own.units.values()))
        sides = {name: own if name == side else Side() for name in self.sides}
        known = replace(self, sides=sides, unit_types=types, special_rules=rules)
        known = replace(known, shells=(), position=None, warnings=())
        if known == self:
            return self
        vars(known).update(rules=self.rules, board=self.board, landmarks=self.landmarks)
        if len(self._briefed) >= _BRIEFINGS_CACHED:
            self._briefed.clear()
        self._briefed[side, met] = known
        return known

    def _with_parts(self, names: frozenset[str]) -> dict[str, UnitType]:
        """These types, and the half-squads that they can become."""
        more = names.union(self.unit_types[name].half_squad or name for name in names)
        if more != names:
            return self._with_parts(more)
        return {name: kind for name, kind in self.unit_types.items() if name in names}


def _unnamed(rule: SpecialRule, own: Side) -> SpecialRule:
    """One blank stands for all the enemy units that it names."""
    names = [name if name in own.units else "" for name in rule.units]
    return replace(rule, units=tuple(dict.fromkeys(names)))


def optics(rules: Figures) -> Optics:
    """The `sight.*` figures, as the board wants them."""
    keys = {key.rsplit(".", 1)[1]: key for key in rules if key.startswith("sight.")}
    return Optics(**{f.name: rules[keys[f.name.replace("_", "-")]] for f in fields(Optics)})
