"""At most ten findings about one variant's stored battles."""

import shlex
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from msgspec.structs import replace

from sim.formats.results import Balance, Batch, Results, Sweep, read_results
from sim.formats.results_tables import count_parts, part_path
from sim.lab.studies.intervals import wilson
from sim.lab.studies.options import Options, check, refuse
from sim.lab.why import accounts, ground
from sim.lab.why.answer import Finding, Why
from sim.lab.why.associations import Associations, associations
from sim.lab.why.records import Record, read_records
from sim.model.scenario import Scenario

BATTLES_READ = 2000
MOST_FINDINGS = 10
_FEWEST_UPSETS = 3  # with fewer there is nothing to test, and the one result is described
_FEWEST_BATTLES = 10


def why(
    results: Results | str | Path,
    n: int = BATTLES_READ,
    *,
    variant: int | None = None,
    **options: Unpack[Options],
) -> Why:
    """Say what separates a side's wins from its losses in up to `n` stored battles.

    `jobs`, `agents` and `progress` matter only to early results, whose seeds are played again.
    """
    check(options, n)
    results = results if isinstance(results, Results) else read_results(results)
    variant = _variant(results, variant)
    summary = results.manifest.summary
    stored = summary.scenario if isinstance(summary, Balance) else variant
    scenario = results.scenario(stored)
    records, warnings = read_records(results, variant, n, options)
    if not records:
        refuse(
            str(results.folder), "no finished battle is saved here", "run it again with --resume"
        )
    if not results.manifest.finished:
        warnings.append("this run is unfinished, so only the battles saved so far are read")
    side = max(scenario.sides, key=lambda side: sum(record.score(side) for record in records))
    findings, tried = findings_in(records, scenario, side)
    board = results.manifest.maps[0]
    return Why(
        name=scenario.name,
        variant=variant,
        scenario=stored,
        label=results.manifest.variants[variant].label,
        agents={name: force.agent for name, force in scenario.sides.items()},
        side=side,
        score=wilson(sum(record.score(side) for record in records), len(records)),
        battles=len(records),
        tried=tried,
        findings=[_with_command(finding, records, results) for finding in findings],
        map=board,
        map_battles=sum(record.key.map == board for record in records),
        hexes=_hexes([record for record in records if record.key.map == board]),
        warnings=warnings,
    )


def why_as_stored(results: Results) -> Why | None:
    """None, if there is nothing to read, or if battles would have to be played again."""
    summary, folder = results.manifest.summary, results.folder
    batches = summary.variants if isinstance(summary, Balance) else [summary]
    if not batches or not isinstance(batches[0], Batch) or batches[0].battles == batches[0].errors:
        return None
    stored = all(part_path(folder, "moments", n).exists() for n in range(count_parts(folder)))
    return why(results) if stored else None


def findings_in(
    records: Sequence[Record], scenario: Scenario, side: str
) -> tuple[list[Finding], int]:
    """With how many things were tried. Where nothing bears on the result, there are none."""
    found = associations(records, tuple(scenario.sides), side, scenario.turns)
    upsets = len(records) - max(Counter(record.winner for record in records).values())
    one_sided = upsets < _FEWEST_UPSETS and len(records) >= _FEWEST_BATTLES
    return _told(records, scenario, side, found) if found.found or one_sided else [], found.tried


def _told(
    records: Sequence[Record], scenario: Scenario, side: str, found: Associations
) -> list[Finding]:
    sides = sorted(scenario.sides, key=lambda name: name != side)
    first = [*accounts.points(records, sides, side, scenario.victory.needs)]
    for name in sides:
        first += [
            *accounts.clock(records, name, scenario.turns),
            *accounts.cut_short(records, name),
            *accounts.way_round(records, name),
        ]
    for name in sides:
        first += accounts.harm(records, name)
    first += ground.objectives(records, side, [goal.at for goal in scenario.victory.hexes])
    last = [*accounts.idle(records, scenario)]
    return [*first, *found.findings, *ground.sangars(records)][: MOST_FINDINGS - len(last)] + last


def _variant(results: Results, asked: int | None) -> int:
    """By default a search's tuned play, a sweep's most even, and otherwise the first."""
    summary, count = results.manifest.summary, len(results.manifest.variants)
    if results.manifest.kind == "impact":
        fix = f"ask about one of the folders in {results.folder / 'scenarios'}"
        refuse(str(results.folder), "an impact has separate results for each scenario", fix)
    if isinstance(summary, Balance):
        if not summary.places:
            refuse(str(results.folder), "this search is unfinished", "run it again with --resume")
        if not 0 <= (asked or 0) < len(summary.places):
            refuse("--variant", f"{asked} is not from 0 to {len(summary.places) - 1}")
        return summary.places[asked or 0]
    if asked is not None:
        if not 0 <= asked < count:
            refuse("--variant", f"{asked} is not from 0 to {count - 1}")
        return asked
    if isinstance(summary, Sweep) and summary.even in summary.curve:
        return summary.curve.index(summary.even)
    return 0


def _with_command(finding: Finding, records: Sequence[Record], results: Results) -> Finding:
    key = next(record.key for record in records if record.key.seed == finding.seeds[0])
    arguments = results.manifest.variants[key.variant].arguments
    words = ("sangar", "run", *arguments, *(("--map", key.map) if key.map else ()))
    command = shlex.join((*words, "--seed", str(key.seed)))
    return replace(finding, command=command if arguments else None)


def _hexes(records: Sequence[Record]) -> list[tuple[str, str, str, int]]:
    counts: Counter[tuple[str, str, str]] = Counter()
    for record in records:
        for row in record.hexes:
            counts[row.what, row.side, row.hex] += row.count
    return [(*place, count) for place, count in counts.items()]
