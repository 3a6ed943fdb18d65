"""The hex map and the state of a battle, in plain characters."""

import shutil
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase
from typing import TYPE_CHECKING

from sim.board.hexes import Hex, label
from sim.board.terrain import CLEAR, Terrain
from sim.model.scenario import Scenario
from sim.report.picture import Counter, Picture, picture_of
from sim.report.special_rules import in_force, rule_words
from sim.report.words import (
    FACINGS,
    off_board_words,
    printable,
    round_name,
    several,
    spaced,
    table,
)

if TYPE_CHECKING:
    from sim.engine.view import View

_SHEET_COLUMNS, _SHEET_ROWS = 32, 34  # a larger map is drawn in sheets of this size
_MARGIN = 5
_BRACKETS = {"sangar": "( )", "trench": "[ ]", "foxhole": "{ }"}
_KEY = (
    'Key: . open  " light woods  & heavy woods  # building  ~ water  = road  : rough ground',
    "     , crops or brush  % smoke  @ fire  a number is the level  * objective  ^ mines",
    "     ! shell due  ( ) sangar  [ ] trench  { } foxhole  + stack  ? last seen here",
)


def draw_view(view: "View") -> str:
    """The map and the state, as the side that is to decide knows them."""
    return draw(view.scenario, picture_of(view))


def draw(scenario: Scenario, picture: Picture) -> str:
    whose = f"as {picture.side} knows it" if picture.side else "the whole truth"
    when = f"turn {picture.turn} of {scenario.turns}, {spaced(picture.phase)} phase"
    units = {**picture.observed, **picture.last_seen, **picture.units}
    letters = _letters(scenario, picture, units)
    lines = [f"{scenario.name}: {when if picture.turn else 'set-up'}; {whose}"]
    lines += _sheets(scenario, picture, _marks(scenario, picture, units, letters))
    lines += ["", *_KEY]
    for side in scenario.sides:
        roster = _roster(picture, units, letters, side) + _to_come(scenario, picture, side)
        lines += ["", side, *(roster or ["  no units known"])]
    lines += ["", *_situation(scenario, picture)]
    return "\n".join(map(printable, lines)).rstrip()


def _letters(scenario: Scenario, picture: Picture, units: dict[str, Counter]) -> dict[str, str]:
    """Capitals for the first side. A known order of battle keeps its letters all game."""
    letters = {}
    for place, (side, force) in enumerate(scenario.sides.items()):
        names = [name for name, unit in units.items() if unit.side == side]
        listed = force.units if picture.side in (None, side) else {}
        alphabet = ("".join(word) for n in count(1) for word in product(ascii_uppercase, repeat=n))
        for name, letter in zip(dict.fromkeys((*listed, *names)), alphabet, strict=False):
            letters[name] = letter.lower() if place else letter
    return letters


def _marks(
    scenario: Scenario, picture: Picture, units: dict[str, Counter], letters: dict[str, str]
) -> dict[Hex, str]:
    """What stands in each hex, in place of its terrain. Of several things, the last here shows."""
    marks = {field.at: "^" for field in picture.mines.values()}
    marks |= dict.fromkeys(scenario.objectives, "*")
    marks |= {shell.aim: "!" for shell in picture.shells.values()}
    stacks: dict[Hex, list[str]] = {}
    for name in sorted(units, key=lambda name: name not in picture.units):
        if units[name].stage == "map" and name in letters:
            stacks.setdefault(units[name].at, []).append(name)
    for at, (top, *under) in stacks.items():
        marks[at] = letters[top] + ("?" if top not in picture.units else "+" * bool(under))
    for at, kind in picture.works.items():
        marks[at] = _BRACKETS.get(kind, "( )").replace(" ", marks.get(at, " "))
    return marks


def _glyph(terrain: Terrain) -> str:
    trees, ground = terrain.woods or terrain.jungle, set(terrain.ground)
    choices = (
        ("@", terrain.fire),
        ("%", terrain.smoke),
        ("#", terrain.building),
        ("=", terrain.road or terrain.bridge or "pavement" in ground),
        ('"' if trees == "light" else "&", trees),
        ("~", terrain.water),
        (",", ground & {"brush", "grain", "scrub"}),
        (":", ground),
    )
    glyph = next((glyph for glyph, present in choices if present), ".")
    return f"{glyph}{terrain.level or ''}"


def _sheets(scenario: Scenario, picture: Picture, marks: dict[Hex, str]) -> Iterator[str]:
    """Of a map with several sheets, only those with something on them."""
    size, terrain = scenario.map, {**scenario.map.terrain, **picture.terrain}
    corners = list(
        product(range(1, size.height + 1, _SHEET_ROWS), range(1, size.width + 1, _SHEET_COLUMNS))
    )
    for top, left in corners:
        rows = range(top, min(top + _SHEET_ROWS, size.height + 1))
        columns = range(left, min(left + _SHEET_COLUMNS, size.width + 1))
        hexes = {(column, row): label(column, row) for row in rows for column in columns}
        if len(corners) == 1 or any(at in marks for at in hexes.values()):
            cells = {
                place: marks.get(at) or _glyph(terrain.get(at, CLEAR))
                for place, at in hexes.items()
            }
            yield ""
            yield from _sheet(columns, rows, cells)


def _sheet(columns: range, rows: range, cells: dict[tuple[int, int], str]) -> Iterator[str]:
    """Even columns sit half a hex lower, which is one line."""
    roomy = shutil.get_terminal_size((120, 0)).columns > _MARGIN + 3 * len(columns) + 3
    pitch = 3 if roomy else 2

    def line(margin: str, texts: list[str], lower: int) -> str:
        cells = "".join(text.center(3).ljust(2 * pitch)[: 2 * pitch] for text in texts)
        return (margin.ljust(_MARGIN + lower * pitch) + cells).rstrip()

    for lower in (0, 1):
        yield line("", [f"{column:02}" for column in columns[lower::2]], lower)
    for row, lower in product(rows, (0, 1)):
        texts = [cells[column, row] for column in columns[lower::2]]
        yield line("" if lower else f"{row:02}", texts, lower)


def _roster(
    picture: Picture, units: dict[str, Counter], letters: dict[str, str], side: str
) -> list[str]:
    rows = [
        (letter, printable(name), spaced(units[name].type), _state(picture, name, units[name]))
        for name, letter in letters.items()
        if name in units and units[name].side == side
    ]
    return table(rows)


def _to_come(scenario: Scenario, picture: Picture, side: str) -> list[str]:
    """A side knows its own order of battle, and plans by it."""
    force = scenario.sides[side].units if picture.side in (None, side) else {}
    waiting = [
        f"{name} ({spaced(spec.type)}{f', turn {spec.arrives}' * bool(spec.arrives)})"
        for name, spec in force.items()
        if name not in picture.units and spec.arrives >= picture.turn
    ]
    return [f"  still to come: {', '.join(waiting)}"] * bool(waiting)


def _state(picture: Picture, name: str, unit: Counter) -> str:
    if unit.off_board:
        place = off_board_words(unit.off_board)
    else:
        place = f"at {unit.at}" if unit.at else f"aloft at {unit.sky}"
    if not unit.in_play:
        return f"{unit.stage} {place}"
    if name not in picture.units:
        return f"last seen {place}" if name in picture.last_seen else f"traced, firing {place}"
    details = [
        f"in the {picture.works.get(unit.at, 'works')}" * unit.inside,
        f"facing {FACINGS[unit.facing % 6]}" * bool(unit.armour and unit.at),
        f"height {unit.elevation}" * bool(unit.elevation),
        several(unit.men, "man", "men") * bool(unit.men),
        f"armour {unit.armour}" * bool(unit.armour),
        f"served by {unit.crew}" * bool(unit.crew),
        *map(spaced, unit.status),
    ]
    return ", ".join([place, *filter(None, details)])


def _situation(scenario: Scenario, picture: Picture) -> list[str]:
    objectives = [objective.at for objective in scenario.victory.hexes]
    points = [f"{side} {picture.points.get(side, 0)}" for side in scenario.sides]
    topics = {
        "Special rules in force": [
            rule_words(scenario, name, picture.side)
            for name, rule in scenario.special_rules.items()
            if in_force(rule, picture.turn)
        ],
        "In the air": [
            f"{s.unit}'s {round_name(s.ammo)} for {s.aim or s.target}, due on turn {s.lands}"
            for s in picture.shells.values()
        ],
        "Mines": [f"{m.at} {round_name(m.kind)} {m.density}" for m in picture.mines.values()],
        "Flares": [f"{flare.at}, radius {flare.radius}" for flare in picture.flares.values()],
        "Works destroyed": list(picture.ruins),
        "Objectives": [f"{at} {picture.held.get(at, 'unheld')}" for at in objectives],
        "Points known" if picture.side else "Points": points if picture.points else [],
    }
    return [f"{topic}: {'; '.join(items)}" for topic, items in topics.items() if items]
