"""The state of a battle, and each side's knowledge of it, from its events and no rule code.

A damaged log may speak of a unit that it never placed; such an event changes nothing.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from sim.board.terrain import CLEAR
from sim.model import events as ev
from sim.model.scenario import Scenario
from sim.model.unit import Stage
from sim.report import sheet_marks
from sim.report.picture import Counter, Fall, Light, Line, Mines, Picture, Shell


class Change(NamedTuple):
    side: str | None
    layer: str
    key: str
    value: object  # none: the key is dropped


class Fold:
    """`pictures` holds the whole truth under none, and each side's knowledge under its name."""

    def __init__(self, scenario: Scenario) -> None:
        self.pictures = {side: Picture(side=side) for side in (None, *scenario.sides)}
        self._truth = self.pictures[None]
        self._printed = scenario.map.terrain
        self._scenario = scenario
        self._marks: dict[str, sheet_marks.Marks] = {}
        self._drawn: dict[tuple[str | None, str], object] = {}  # the marks that each picture shows
        self._changes: list[Change] = []

    def apply(self, event: ev.Event) -> list[Change]:
        """Take in the next event, and say what it changed."""
        self._changes = []
        before = self._truth.units.get(getattr(event, "unit", ""))
        after = _placed(event) if isinstance(event, ev.UnitPlaced) else _altered(before, event)
        self._pencil(event)
        for picture in self.pictures.values():
            picture.turn, picture.phase = event.turn, event.phase
            if picture.side is None or picture.side in event.seen_by:
                self._units(picture, event, after)
                self._sheet(picture, getattr(event, "unit", ""))
                self._ground(picture, event)
                self._fire(picture, event)
                self._score(picture, event)
        if isinstance(event, ev.ShellLanded):  # its own side knows that much, even unseen
            for picture in self.pictures.values():
                self._put(picture, "shells", event.shell, None)
        return self._changes

    def _put(self, picture: Picture, layer: str, key: str, value: object) -> None:
        things: dict[str, Any] = getattr(picture, layer)
        if things.get(key) == value:
            return
        if value is None:
            del things[key]
        else:
            things[key] = value
        self._changes.append(Change(picture.side, layer, key, value))

    def _units(self, picture: Picture, event: ev.Event, unit: Counter | None) -> None:
        if unit is None:
            return
        name: str = getattr(event, "unit", "")
        known = picture.units.get(name)
        if isinstance(event, ev.LostSight | ev.GunObserved):
            if picture.side:
                self._remember(picture, event, unit)
        elif known or isinstance(event, ev.UnitPlaced | ev.Sighted):
            if known and isinstance(event, ev.UnitMoved):
                self._draw_line(picture, Line("step", unit.side, known.at, unit.at))
            self._put(picture, "units", name, unit)
            self._put(picture, "last_seen", name, None)
            if not unit.in_play:
                self._put(picture, "observed", name, None)

    def _pencil(self, event: ev.Event) -> None:
        name: str = getattr(event, "unit", "")
        if isinstance(event, ev.UnitPlaced):
            kind = self._scenario.unit_types.get(event.type)
            side = self._scenario.sides.get(event.side)
            if kind and kind.sheet and side and name in side.units:
                self._marks[name] = sheet_marks.fresh(kind.sheet, side.units[name].state)
        elif name in self._marks:
            self._marks[name] = sheet_marks.marked(self._marks[name], event)

    def _sheet(self, picture: Picture, name: str) -> None:
        """An enemy's sheet is drawn from its outside alone, and only while it is in sight."""
        marks, unit = self._marks.get(name), picture.units.get(name)
        if marks is None or unit is None:
            return
        inside = marks.inside if picture.side in (None, unit.side) else None
        if self._drawn.get((picture.side, name)) != (marks.outside, inside):
            self._drawn[picture.side, name] = marks.outside, inside
            for box, value in sheet_marks.boxes(marks.sheet, marks.outside, inside).items():
                self._put(picture, "sheets", f"{box} {name}", value)

    def _remember(
        self, picture: Picture, event: ev.LostSight | ev.GunObserved, unit: Counter
    ) -> None:
        if isinstance(event, ev.LostSight):
            self._put(picture, "last_seen", event.unit, picture.units.get(event.unit))
            self._put(picture, "units", event.unit, None)
            return
        stage: Stage = "off-board" if unit.off_board else "map"
        traced = Counter(
            side=unit.side, type=unit.type, stage=stage, at=event.at, off_board=unit.off_board
        )
        self._put(picture, "observed", event.unit, traced)

    def _draw_line(self, picture: Picture, line: Line) -> None:
        if line.start and line.end and line.start != line.end:
            self._put(picture, "lines", str(len(picture.lines)), line)

    def _ground(self, picture: Picture, event: ev.Event) -> None:
        match event:
            case ev.WorkPlaced():
                self._put(picture, "works", event.at, event.kind)
            case ev.WorkDestroyed():
                self._put(picture, "works", event.at, None)
                self._put(picture, "ruins", event.at, event.kind)
            case ev.TerrainChanged():
                as_printed = event.terrain == self._printed.get(event.at, CLEAR)
                self._put(picture, "terrain", event.at, None if as_printed else event.terrain)
            case ev.MinesChanged():
                field = Mines(event.at, event.kind, event.density) if event.density else None
                self._put(picture, "mines", f"{event.at} {event.kind}", field)
            case ev.FlareChanged():
                light = Light(event.at, event.radius) if event.at else None
                self._put(picture, "flares", event.flare, light)

    def _fire(self, picture: Picture, event: ev.Event) -> None:
        match event:
            case ev.TurnBegan():
                for layer in ("falls", "lines"):
                    for key in list(getattr(picture, layer)):
                        self._put(picture, layer, key, None)
            case ev.ShellFired():
                aim = (event.aim, event.target, event.lands)
                shell = Shell(event.unit, event.side, event.ammo, *aim)
                self._put(picture, "shells", event.shell, shell)
            case ev.ShellLanded() if event.at:
                fired = picture.shells.get(event.shell)
                mark = fired.aim if fired else ""
                fall = Fall(event.side, event.ammo, mark, event.at, event.radius)
                self._put(picture, "falls", str(len(picture.falls)), fall)
            case ev.ShotFired():
                if firer := picture.units.get(event.unit) or picture.last_seen.get(event.unit):
                    self._draw_line(picture, Line("shot", firer.side, firer.at, event.at))

    def _score(self, picture: Picture, event: ev.Event) -> None:
        match event:
            case ev.HexHeld():
                self._put(picture, "held", event.at, event.side)
            case ev.Scored():
                points = picture.points.get(event.side, 0) + event.points
                self._put(picture, "points", event.side, points)
            case ev.BattleEnded():
                for side, by_condition in event.points.items():
                    self._put(picture, "points", side, sum(by_condition.values()))


def fold(scenario: Scenario, events: Iterable[ev.Event], side: str | None = None) -> Picture:
    """The picture after all of these events."""
    folded = Fold(scenario)
    for event in events:
        folded.apply(event)
    return folded.pictures[side]


def _placed(event: ev.UnitPlaced) -> Counter:
    return Counter(
        side=event.side,
        type=event.type,
        stage="off-board" if event.off_board else "sky" if event.sky else "map",
        off_board=event.off_board,
        men=event.men,
        armour=event.armour,
        status=event.status,
        crew=event.crew,
        **_position(event),
    )


def _position(event: ev.UnitPlaced | ev.UnitMoved) -> dict[str, Any]:
    return {name: getattr(event, name) for name in ("at", "sky", "facing", "elevation", "inside")}


def _altered(unit: Counter | None, event: ev.Event) -> Counter | None:
    """The unit after an event that changes it or what is known of it; otherwise none."""
    if unit is None:
        return None
    match event:
        case ev.UnitMoved():
            return replace(unit, **_position(event))
        case ev.UnitHarmed():
            return replace(unit, men=event.men, armour=event.armour)
        case ev.UnitReduced():
            return replace(unit, type=event.type)
        case ev.UnitDestroyed():
            return replace(unit, stage="destroyed", crew=None)
        case ev.UnitExited():
            return replace(unit, stage="exited", crew=None)
        case ev.StatusChanged():
            status = {*unit.status, *event.gained}.difference(event.lost)
            return replace(unit, status=tuple(sorted(status)))
        case ev.GunManned():
            return replace(unit, crew=event.crew)
    return unit if isinstance(event, ev.Sighted | ev.LostSight | ev.GunObserved) else None
