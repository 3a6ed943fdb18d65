"""What a change does to everything, in words for the terminal and the page."""

from collections.abc import Iterator
from typing import Any, Union

import msgspec

from sim.formats.results import CaseReport, ClauseShift, Impact, Interval, Parting, ScenarioImpact
from sim.model.events import all_events
from sim.report.narration import describe
from sim.report.words import several, spaced, table

_SHOWN = 8  # clauses of a scenario, and cases; the page and the JSON have them all


def impact_lines(impact: Impact) -> Iterator[str]:
    yield f"The change: {impact.change}"
    yield impact.verdict
    head = ("scenario", "changed", "other winner", "shift in score (95% interval)")
    yield from table([head, *(_row(name, found) for name, found in impact.scenarios.items())])
    for name, cause in impact.skipped.items():
        yield f"  {name} is skipped, since the change does not fit it: {cause}"
    for name, found in impact.scenarios.items():
        if found.changed:
            yield from ("", f"{name}: {found.comparison.verdict}")
            yield from (f"  {line}" for line in _details(found))
    yield ""
    yield from _cases(impact.cases)


def _row(name: str, found: ScenarioImpact) -> tuple[str, ...]:
    changed = f"{found.changed:,} of {found.battles:,}"
    shift = f"{found.side} {points(found.difference)}" if found.changed else "no battle changed"
    return name, changed, f"{found.other_winner:,}", shift


def points(change: Interval) -> str:
    return f"{100 * change.p:+.1f} ({100 * change.low:+.1f} to {100 * change.high:+.1f})"


def _details(found: ScenarioImpact) -> Iterator[str]:
    for shift in found.own_clauses:
        if shift.base or shift.variant:
            yield f"{shift.clause} itself is cited {_how_often(shift)}."
    if found.clauses:
        yield "Other clauses that come into play more or less often, beyond chance:"
        rows = [(shift.clause, _how_often(shift)) for shift in found.clauses]
        yield from table(rows[:_SHOWN])
        yield from [f"  and {len(rows) - _SHOWN} more"] * (len(rows) > _SHOWN)
    else:
        yield "No other clause comes into play more or less often, beyond chance."
    if parting := found.parting:
        heading, before, after = parting_words(parting)
        yield heading
        yield from table([("without:", before), ("with:", after)])
        yield from (f"  {one.command}" for one in (parting.base, parting.variant) if one.command)


def _how_often(shift: ClauseShift) -> str:
    return f"{shift.variant:.2f} times a battle, against {shift.base:.2f} before"


def parting_words(parting: Parting) -> tuple[str, str, str]:
    """A heading, and then the first event that differs: without the change, and with it."""
    before, after = parting.base_event, parting.variant_event
    endings = [
        f"{e.winner} wins" if e.winner else "a draw" for e in (parting.base, parting.variant)
    ]
    ending = f"{endings[0]} either way"
    if endings[0] != endings[1]:
        ending = f"{endings[0]} without the change, and {endings[1]} with it"
    heading = f"Look at seed {parting.seed} ({ending})."
    if before is None or after is None:
        unknown = "not known, since an agent does not play a seed the same way twice"
        return heading, unknown, unknown
    told = [_told(before), _told(after)]
    if told[0] == told[1]:  # they differ in something that the words leave out
        keys = [key for key in before | after if before.get(key) != after.get(key)]
        told = [f"{told[0]}; {_fields(event, keys)}" for event in (before, after)]
    return f"{heading} The two first part here:", told[0], told[1]


def _told(stored: dict[str, Any]) -> str:
    try:
        event = msgspec.convert(stored, Union[all_events()])  # noqa: UP007 - built from a tuple
    except msgspec.ValidationError:
        return _fields(stored, list(stored))
    when = f"turn {event.turn}, {spaced(event.phase)}" if event.turn else "set-up"
    return f"{when}: {describe(event)}"


def _fields(event: dict[str, Any], keys: list[str]) -> str:
    return "; ".join(f"{spaced(key)}: {_value(key, event.get(key))}" for key in keys)


def _value(key: str, value: Any) -> str:
    if not value:
        return "none"
    if key in ("modifiers", "terms"):
        return ", ".join(f"{reason} {points:+}" for points, _, reason in value)
    if isinstance(value, dict):
        return f"({_fields(value, list(value))})"
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def cases_verdict(cases: CaseReport) -> str:
    failed = len(cases.failed)
    verdict = (
        f"{several(failed, 'case')} now fail{'s' * (failed == 1)}"
        if failed
        else "No case now fails"
    )
    before = f", and {len(cases.failed_before):,} failed already" * bool(cases.failed_before)
    return f"{verdict}; {cases.passed:,} passed{before}."


def _cases(cases: CaseReport) -> Iterator[str]:
    yield cases_verdict(cases)
    for place, case in enumerate(cases.failures):
        yield f"  {case.source}:{case.line}: {case.name}"
        if place < _SHOWN:
            yield f"    expected {case.expected}, but {case.happened}"
