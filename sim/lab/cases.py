"""Checking rule cases: did each go as it says?"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from sim.board.hexes import DIRECTIONS
from sim.errors import Fault, InputError
from sim.formats.case import SUMMED, Case, EndState, Expectation
from sim.formats.case_file import load_cases
from sim.formats.clauses import clauses_with
from sim.formats.folders import files_under
from sim.formats.resolve.layers import Overrides, bundled_folder
from sim.formats.typed_yaml import words
from sim.lab.case_play import Mismatch, Played, play_case
from sim.model.events import Event
from sim.model.figures import Modifiers
from sim.model.unit import Unit

_NEAREST = 6


def bundled_cases() -> Path:
    return Path(str(bundled_folder())) / "cases"


def case_files(paths: Iterable[Path] = ()) -> list[Path]:
    """The files named, and the YAML files under the folders named; by default the bundled ones."""
    found = []
    for path in paths or [bundled_cases()]:
        files = files_under(path) if path.is_dir() else ()
        inside = sorted(p for p in files if p.suffix.lower() in (".yaml", ".yml"))
        if path.is_dir() and not inside:
            raise InputError(Fault("this folder holds no .yaml files", str(path)))
        found += inside if path.is_dir() else [path]
    return found


def load_all(paths: Iterable[Path] = (), overrides: Overrides = ()) -> list[Case]:
    cases: list[Case] = []
    faults: list[Fault] = []
    for path in case_files(paths):
        try:
            cases += load_cases(path, overrides)
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*dict.fromkeys(faults))
    return cases


def check_case(case: Case) -> Played:
    """It has passed if there are no mismatches."""
    played = play_case(case)
    if played.game.over:
        played.mismatches += _unmet(played)
    return played


def _unmet(played: Played) -> Iterator[Mismatch]:
    case, events = played.case, played.game.events
    yield from _in_order(case.expect, events)
    for barred in case.never:
        if found := [event for event in events if matches(barred, event)]:
            yield Mismatch(f"never {_spelt(barred)}", "it happened", barred.line, (found[0],))
    for wanted in case.counts:
        found = [event for event in events if matches(wanted, event)]
        if len(found) != wanted.count:
            expected, nearest = f"{wanted.count} of {_spelt(wanted)}", tuple(found[:_NEAREST])
            yield Mismatch(expected, f"there were {len(found)}", wanted.line, nearest)
    for end in case.state:
        yield from _end_state(end, played.game.units.get(end.unit))
    for purpose, rolls in played.dice_source.unused.items():
        if rolls:
            yield Mismatch("every die to be used", f"{purpose}: {rolls} left over", case.line)
    yield from _unreached(played)


def _in_order(expected: Sequence[Expectation], events: Sequence[Event]) -> Iterator[Mismatch]:
    start = 0
    for wanted in expected:
        found = next((i for i in range(start, len(events)) if matches(wanted, events[i])), None)
        if found is not None:
            start = found + 1
            continue
        kin = [event for event in events if isinstance(event, wanted.event)]
        kin.sort(key=lambda event: len(_differences(wanted, event)))
        differences = _differences(wanted, kin[0]) if kin else []
        happened = "nothing of that kind happened"
        if kin:
            happened = (
                f"the nearest has {', '.join(differences)}" if differences else "it came earlier"
            )
        yield Mismatch(_spelt(wanted), happened, wanted.line, tuple(kin[:1]))


def _spelt(wanted: Expectation) -> str:
    fields = ", ".join(f"{name}: {value}" for name, value in wanted.fields.items())
    return f"{wanted.event.__struct_config__.tag} {{{fields}}}"


def matches(wanted: Expectation, event: Event) -> bool:
    return isinstance(event, wanted.event) and not _differences(wanted, event)


def _differences(wanted: Expectation, event: Event) -> list[str]:
    found = []
    for name, value in wanted.fields.items():
        actual = getattr(event, name)
        if name in SUMMED:
            actual = {key: _sum_of(actual, key) for key in value}
        if not _same(actual, value):
            found.append(f"{name}: {actual}")
    return found


def _sum_of(modifiers: Modifiers, key: str) -> int:
    name = words.fold(key)
    return sum(term.value for term in modifiers if name in (term.clause, words.fold(term.reason)))


def _same(actual: Any, wanted: Any) -> bool:
    if isinstance(actual, str) and isinstance(wanted, str):
        return words.fold(actual) == words.fold(wanted)
    if isinstance(actual, float) and isinstance(wanted, float):
        return abs(actual - wanted) < 0.005  # a third of an inch is written 0.33
    return bool(actual == wanted)


def _end_state(end: EndState, unit: Unit | None) -> Iterator[Mismatch]:
    if unit is None:
        yield Mismatch(f"a unit called {end.unit}", "there is none", end.line)
        return
    shown = {
        "facing": DIRECTIONS[unit.facing],
        "type": unit.type_name,
        "status": tuple(sorted(unit.status)),
    }
    for name, value in end.fields.items():
        actual = shown[name] if name in shown else getattr(unit, name)
        if isinstance(actual, dict):
            actual = {key: actual.get(key, 0) for key in value}
        if actual != value:
            yield Mismatch(f"{end.unit} to end with {name}: {value}", f"it has {actual}", end.line)


def _unreached(played: Played) -> Iterator[Mismatch]:
    case, reached = played.case, played.clauses()
    for name in case.clauses:
        if name not in reached:
            known = clauses_with(case.scenario.house_rules)
            typo = name not in known
            happened = f"no such clause; {words.suggestion(name, known)}" if typo else "it did not"
            yield Mismatch(f"the case to reach {name}", happened, case.line)
