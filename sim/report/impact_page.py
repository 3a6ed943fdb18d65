"""The page for `impact`."""

from sim.formats.clauses import clauses_with
from sim.formats.results import Impact, Manifest
from sim.report.impact_text import cases_verdict, parting_words, points
from sim.report.pages import render
from sim.report.summaries import warnings_of


def impact_page(manifest: Manifest, impact: Impact) -> str:
    shifts = [found.difference for found in impact.scenarios.values() if found.changed]
    return render(
        "impact.html",
        {},
        manifest=manifest,
        summary=impact,
        warnings=warnings_of(impact),
        reach=1.2 * max([0.1, *(max(shift.high, -shift.low) for shift in shifts)]),
        texts={name: clause.text for name, clause in clauses_with(manifest.house_rules).items()},
        points=points,
        parting_words=parting_words,
        cases_verdict=cases_verdict,
    )
