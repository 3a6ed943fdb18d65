"""A battle at one moment, as the whole truth or as one side knows it. Only what can be drawn."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from sim.board.hexes import Hex
from sim.board.terrain import Terrain
from sim.model.scenario import OffBoard
from sim.model.unit import Stage, Unit

if TYPE_CHECKING:
    from sim.engine.view import View


class Counter(Struct, frozen=True, kw_only=True):
    side: str
    type: str
    stage: Stage
    at: Hex = ""
    sky: Hex = ""  # an aircraft's hex on its altitude layer
    off_board: OffBoard | None = None
    facing: int = 0
    elevation: int = 0
    inside: bool = False
    men: int = 0
    armour: int = 0  # armour and structure together
    status: tuple[str, ...] = ()
    crew: str | None = None

    @property
    def in_play(self) -> bool:
        return self.stage in ("map", "sky", "off-board")


class Shell(Struct, frozen=True):
    """One in the air."""

    unit: str
    side: str
    ammo: str
    aim: Hex
    target: str | None
    lands: int


class Fall(Struct, frozen=True):
    """Where a shell came down this turn. Only its own side knows where it was aimed."""

    side: str
    ammo: str
    aim: Hex
    at: Hex
    radius: int


class Line(Struct, frozen=True):
    """A step taken, or a shot fired, this turn."""

    kind: Literal["step", "shot"]
    side: str
    start: Hex
    end: Hex


class Mines(Struct, frozen=True):
    at: Hex
    kind: str
    density: int


class Light(Struct, frozen=True):
    at: Hex
    radius: int


class SheetLine(Struct, frozen=True, omit_defaults=True):
    """A fact, a weapon, a bin or a critical slot."""

    text: str
    struck: bool = False


class SheetPoints(Struct, frozen=True, omit_defaults=True):
    """One location. Each pair is the points left, and the points printed."""

    armour: tuple[int, int]
    structure: tuple[int, int]
    rear: tuple[int, int] | None = None
    flooded: bool = False


class SheetHead(Struct, frozen=True):
    name: str
    places: tuple[tuple[str, str], ...]  # each location, and its name in words
    secrets: bool  # whether the sheet shows what an enemy cannot see


SheetBox = SheetHead | SheetPoints | tuple[SheetLine, ...]


class Picture(Struct, kw_only=True):
    """Each layer maps text to frozen values, so any change is one key set or dropped."""

    side: str | None = None  # whose knowledge; none for the whole truth
    turn: int = 0
    phase: str = "set-up"
    units: dict[str, Counter] = {}  # those destroyed or gone too, if that is known
    last_seen: dict[str, Counter] = {}
    observed: dict[str, Counter] = {}  # guns traced by their shells
    sheets: dict[str, SheetBox] = {}  # record sheets, by a box's name, a space and its unit
    works: dict[Hex, str] = {}
    ruins: dict[Hex, str] = {}  # works destroyed
    terrain: dict[Hex, Terrain] = {}  # in place of the printed map's
    shells: dict[str, Shell] = {}
    falls: dict[str, Fall] = {}
    lines: dict[str, Line] = {}
    mines: dict[str, Mines] = {}
    flares: dict[str, Light] = {}
    held: dict[Hex, str] = {}
    points: dict[str, int] = {}


def counter_of(unit: Unit) -> Counter:
    return Counter(
        side=unit.side,
        type=unit.type_name,
        stage=unit.stage,
        at=unit.at,
        sky=unit.sky,
        off_board=unit.off_board,
        facing=unit.facing,
        elevation=unit.elevation,
        inside=unit.inside,
        men=unit.men,
        armour=sum(unit.armour.values()) + sum(unit.structure.values()),
        status=tuple(sorted(unit.status)),
        crew=unit.crew,
    )


def picture_of(view: "View") -> Picture:
    """What an agent is shown."""
    printed = view.board.printed.terrain
    return Picture(
        side=view.side,
        turn=view.turn,
        phase=view.phase,
        units={unit.id: counter_of(unit) for unit in (*view.units, *view.enemies)},
        last_seen={unit.id: counter_of(unit) for unit in view.last_seen},
        observed={unit.id: counter_of(unit) for unit in view.observed},
        works={at: work.kind for at, work in view.works.items()},
        terrain={at: now for at, now in view.board.terrain.items() if now != printed[at]},
        shells={s.id: Shell(s.unit, s.side, s.ammo, s.at, s.target, s.due) for s in view.shells},
        mines={f"{m.at} {m.kind}": Mines(m.at, m.kind, m.density) for m in view.mines},
        held=dict(view.held),
    )
