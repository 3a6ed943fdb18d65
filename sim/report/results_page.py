"""The page for a batch, a comparison, a sweep or a tournament."""

import re
from typing import NamedTuple

from sim.errors import Fault, InputError
from sim.formats.clauses import clauses_with
from sim.formats.results import Balance, Batch, Comparison, Impact, Point, Results, Summary, Sweep
from sim.lab.why.findings import why_as_stored
from sim.report.balance_page import balance_page
from sim.report.impact_page import impact_page
from sim.report.pages import chart, render
from sim.report.summaries import offered, summary_lines, warnings_of
from sim.report.tallies import FIGURES, tally
from sim.report.why_text import closing
from sim.report.words import spaced

_CAUSES = {  # where the clause's own name would not tell a reader
    "asl.fire-table": "fire on infantry and guns",
    "asl.firepower": "small arms",
    "asl.gun-to-hit": "gunfire",
    "asl.guns": "gun wrecked",
    "asl.leaders": "a leader's loss",
    "asl.morale": "failed morale",
    "asl.rally": "failed rally",
    "asl.recovery": "spiked by the enemy",
    "asl.rout": "failed rout",
    "asl.to-kill": "armour pierced",
    "blast.units": "artillery blast",
    "counter-battery.aim": "counter-battery fire",
    "crossing.direct": "direct fire",
    "crossing.indirect": "indirect fire",
    "flak.ground-map": "flak",
    "mace.melee": "hand to hand",
    "machine.kill": "stones and bolts",
    "sangar.recovery": "spiked by the enemy, in a sangar",
    "tacops.critical": "critical hit",
    "tacops.damage": "armour and structure shot away",
    "tacops.fire": "flames",
    "tacops.weapons": "direct weapons",
}
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]+)?")


class Curve(NamedTuple):
    """A sweep's score along its last parameter, at one value of any other."""

    name: str
    points: list[tuple[float, Point]]  # each with its place along the axis, from 0 to 1


def results_page(results: Results) -> str:
    summary = results.manifest.summary
    if summary is None:
        fix = "run it again with --resume"
        raise InputError(Fault("no battle has been saved here yet", str(results.folder), fix=fix))
    if isinstance(summary, Impact):
        return impact_page(results.manifest, summary)
    if isinstance(summary, Balance):
        return balance_page(results, summary)
    batches = [summary] if isinstance(summary, Batch) else summary.variants
    studied = {variant: tally(results, variant) for variant in _worth_study(summary)}
    maps = []
    for variant, sums in studied.items():
        printed = chart(results.scenario(variant))
        maps.append({"chart": printed, "battles": sums.map_battles, "hexes": sums.hexes})
    why = why_as_stored(results)
    return render(
        "report.html",
        {"sides": results.manifest.sides, "maps": maps},
        manifest=results.manifest,
        summary=summary,
        batches=batches,
        verdicts=_verdicts(summary),
        warnings=warnings_of(summary),
        labelled=[(batch.label, batch) for batch in batches],
        cause=_cause,
        offered=offered,
        studied=[(batches[variant], sums) for variant, sums in studied.items()],
        curves=_curves(summary) if isinstance(summary, Sweep) else [],
        axis=_axis(summary) if isinstance(summary, Sweep) else [],
        figures=FIGURES,
        why=why,
        closing=closing(why) if why else "",
        clauses=clauses_with(results.manifest.house_rules),
    )


def _verdicts(summary: Summary) -> list[str]:
    """The terminal's own sentences. Its tables are indented, and its headings end in a colon."""
    return [line for line in summary_lines(summary) if line[:1].strip() and line[-1] != ":"]


def _cause(clause: str) -> str:
    return _CAUSES.get(clause) or spaced(clause.partition(".")[2])


def _worth_study(summary: Summary) -> list[int]:
    """The variants whose units and maps are shown; of a sweep's many, the most even."""
    if isinstance(summary, Sweep):
        return [summary.curve.index(summary.even)] if summary.even in summary.curve else []
    if isinstance(summary, Comparison):
        return [0, 1]
    return [0] if isinstance(summary, Batch) else []


def _curves(sweep: Sweep) -> list[Curve]:
    *others, along = sweep.parameters
    values = sweep.parameters[along]
    places = dict(zip(values, _places(values), strict=True))
    curves: dict[str, list[tuple[float, Point]]] = {}
    for point in sweep.curve:
        name = ", ".join(f"{other} = {point.values[other]}" for other in others)
        points = curves.setdefault(name, [])
        if point.score.high - point.score.low < 1:  # or no battle finished there
            points.append((places[point.values[along]], point))
    return [Curve(name, sorted(points, key=lambda p: p[0])) for name, points in curves.items()]


def _axis(sweep: Sweep) -> list[tuple[float, str]]:
    """The values to print under the curve, far enough apart to read on a phone."""
    values = list(sweep.parameters.values())[-1]
    gap = min(0.3, 0.03 * (1 + max(map(len, values))))
    marks: list[tuple[float, str]] = []
    for place, value in sorted(zip(_places(values), values, strict=True)):
        if not marks or place - marks[-1][0] >= gap:
            marks.append((place, value))
    return marks


def _places(values: list[str]) -> list[float]:
    """Numbers stand to scale, and anything else evenly spaced."""
    numeric = all(_NUMBER.fullmatch(value) for value in values)
    numbers = [float(value if numeric else place) for place, value in enumerate(values)]
    low, span = min(numbers), max(numbers) - min(numbers)
    return [(number - low) / span if span else 0.5 for number in numbers]
