"""Move each rule figure by one, or flip it, and list those that no bundled case notices.

    python tools/mutation.py [--all] [PREFIX...]

Large tables are sampled unless `--all` is given.
"""

import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from sim.formats import catalogue
from sim.formats.case import Case
from sim.formats.resolve.figures import check_figure, choices
from sim.formats.typed_yaml.words import Misread
from sim.lab.cases import bundled_cases, check_case, load_all
from sim.model.figures import clause_of

SAMPLE = 8  # cells from each table
_LARGEST_PLAIN_CLAUSE = 40  # cells; a clause with more holds a table
_CASES_TRIED = 120


class Cell(NamedTuple):
    key: str
    path: tuple[int, ...]  # into a list, or a list of lists

    def __str__(self) -> str:
        return self.key + "".join(f"[{index}]" for index in self.path)


def cells(key: str, value: Any, path: tuple[int, ...] = ()) -> Iterator[Cell]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from cells(key, item, (*path, index))
    else:
        yield Cell(key, path)


def chosen(prefixes: Sequence[str], everything: bool) -> list[Cell]:
    by_clause: dict[str, list[Cell]] = defaultdict(list)
    for key, value in catalogue.figures().items():
        if not prefixes or key.startswith(tuple(prefixes)):
            by_clause[clause_of(key)] += cells(key, value)
    picked = []
    for clause, all_cells in by_clause.items():
        table = [cell for cell in all_cells if cell.path or cell.key.count(".") > 2]
        if everything or len(table) <= _LARGEST_PLAIN_CLAUSE:
            picked += all_cells
        else:
            sample = Random(clause).sample(table, SAMPLE)
            picked += [cell for cell in all_cells if cell in sample or cell not in table]
    return picked


def _moved(key: str, value: Any, path: tuple[int, ...]) -> Iterator[Any]:
    if path:
        for item in _moved(key, value[path[0]], path[1:]):
            yield [item if index == path[0] else old for index, old in enumerate(value)]
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, str):
        others = choices(key) or ["-", "1KIA"]
        yield from [other for other in others if other != value][:3]
    else:
        yield from (value + 1, value - 1)


def mutants(cell: Cell) -> Iterator[Any]:
    """Only values that a scenario could set."""
    for value in _moved(cell.key, catalogue.figures()[cell.key], cell.path):
        with suppress(Misread):
            check_figure(cell.key, value)
            yield value


def notices(case: Case, key: str, value: Any) -> bool:
    scenario = replace(case.scenario, figures={**case.scenario.figures, key: value})
    if not key.startswith("sight."):
        scenario.__dict__["board"] = case.scenario.board
    return bool(check_case(replace(case, scenario=scenario)).mismatches)


def readers() -> dict[str, list[Case]]:
    """The passing cases that read each figure. The board reads the sight figures for them."""
    standard = catalogue.figures()
    sight = [key for key in standard if key.startswith("sight.")]
    found: dict[str, list[Case]] = defaultdict(list)
    for case in load_all():
        played = check_case(case)
        on_sight = any(name.startswith("sight.") for name in case.clauses)
        for key in () if played.mismatches else (*played.read, *sight * on_sight):
            if case.scenario.figures[key] == standard[key]:
                found[key].append(case)
    return found


def inert() -> dict[str, str]:
    """Patterns of figures that cannot change play, each with its reason."""
    files = sorted((bundled_cases() / "inert").glob("*.toml"))
    return {
        key: why for file in files for key, why in tomllib.loads(file.read_text("utf-8")).items()
    }


def unnoticed(picked: Sequence[Cell]) -> Iterator[Cell]:
    cases = readers()
    for cell in picked:
        likeliest = sorted(
            cases[cell.key], key=lambda case: clause_of(cell.key) not in case.clauses
        )
        trials = ((case, value) for case in likeliest[:_CASES_TRIED] for value in mutants(cell))
        if not any(notices(case, cell.key, value) for case, value in trials):
            yield cell


def main(arguments: list[str]) -> int:
    picked = chosen([word for word in arguments if word != "--all"], "--all" in arguments)
    reasons, excused, missed = inert(), 0, 0
    for cell in unnoticed(picked):
        patterns = (p for p in reasons if p == str(cell) or fnmatchcase(cell.key, p))
        reason = reasons.get(next(patterns, ""))
        print(f"inert      {cell}: {reason}" if reason else f"UNNOTICED  {cell}", flush=True)
        excused, missed = excused + bool(reason), missed + (not reason)
    noticed = len(picked) - excused - missed
    print(
        f"{len(picked)} figures moved: {noticed} failed a case, {excused} inert, {missed} unnoticed"
    )
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
