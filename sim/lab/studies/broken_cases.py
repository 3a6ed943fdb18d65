"""Which rule cases a change breaks."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sim.errors import InputError, RuleError
from sim.formats import catalogue, rule_files
from sim.formats.case import Case
from sim.formats.case_file import cases_beside, load_cases
from sim.formats.output import storable
from sim.formats.resolve.layers import HOUSE_RULES
from sim.formats.results import BrokenCase, CaseReport
from sim.formats.typed_yaml import words
from sim.lab.cases import case_files, check_case

_OF_THE_RULES = ("rules", "preset", "unit-types", HOUSE_RULES)


def _of_the_rules(changes: Iterable[str]) -> list[str]:
    """A change to a scenario's own forces, map or turns means nothing to a case."""
    settings = []
    for change in changes:
        if (preset := words.meant(change, catalogue.presets())) in catalogue.presets():
            settings.append(f"preset={preset}")
        elif "=" in change and words.fold(change.split("=")[0].split(".")[0]) in _OF_THE_RULES:
            settings.append(change)
    return settings


class CaseTrial:
    def __init__(
        self, paths: Sequence[str | Path] | None, settings: Sequence[str], changes: Sequence[str]
    ) -> None:
        self._before = _of_the_rules(settings)
        self._after = [*self._before, *_of_the_rules(changes)]
        self._files = (
            case_files() if paths is None else [f for p in paths for f in case_files([Path(p)])]
        )

        self._own = cases_beside(rule_files.named_in(changes))  # they need the change to pass
        self._files = [f for f in self._files if f.resolve() not in map(Path.resolve, self._own)]
        # So that a bad file of the user's is refused before any battle:
        for path in [*self._own, *(self._files if paths else ())]:
            load_cases(path, self._after)

    def report(self) -> CaseReport:
        own = [_failure(case) for path in self._own for case in load_cases(path, self._after)]
        passed, broken, already = own.count(None), list(filter(None, own)), []
        for path in self._files:
            now = self._with_the_change(path)
            passed += now.count(None)
            if not any(now):
                continue
            for failure, before in zip(now, self._without_the_change(path, len(now)), strict=True):
                if failure and before:
                    already.append(failure.name)
                elif failure:
                    broken.append(failure)
        return CaseReport(passed, [case.name for case in broken], broken, already)

    def _without_the_change(self, path: Path, cases: int) -> list[BrokenCase | None]:
        try:
            return [_failure(case) for case in load_cases(path, self._before)]
        except InputError:  # it sets a figure of the house rules
            return [None] * cases

    def _with_the_change(self, path: Path) -> list[BrokenCase | None]:
        try:
            return [_failure(case) for case in load_cases(path, self._after)]
        except RuleError:
            raise
        except InputError as error:
            cases = load_cases(path, self._before)
            return [_broken(case, "its file to load", str(error.faults[0])) for case in cases]


def _failure(case: Case) -> BrokenCase | None:
    mismatches = check_case(case).mismatches
    return _broken(case, mismatches[0].expected, mismatches[0].happened) if mismatches else None


def _broken(case: Case, expected: str, happened: str) -> BrokenCase:
    name, source = storable(case.name), storable(case.source)
    return BrokenCase(name, source, case.line, expected, storable(happened))
