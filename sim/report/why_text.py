"""The findings about a set of results, for a terminal and as a page."""

from collections.abc import Iterator

from sim.lab.studies.verdicts import percent, seating
from sim.lab.why.answer import Why
from sim.model.scenario import Scenario
from sim.report.pages import chart, render


def opening(why: Why) -> str:
    label = f" ({why.label})" if why.label else ""
    return (
        f"{why.name}{label}, with {seating(why.agents)}: {why.side} scores {percent(why.score)} "
        f"in {why.battles:,} battles."
    )


def closing(why: Why) -> str:
    if not why.findings:
        return (
            f"Nothing separates {why.side}'s wins from its losses beyond chance, "
            f"of {why.tried:,} things tried. More battles may show something."
        )
    if not any(finding.association for finding in why.findings):
        return (
            f"These add up what happened. Of {why.tried:,} things tried, no association stands out."
        )
    return (
        f"Each association stands out among {why.tried:,} things tried, allowing for their number. "
        "It need not be a cause: test one by changing it, with `sangar compare`."
    )


def why_lines(why: Why) -> Iterator[str]:
    yield opening(why)
    for number, finding in enumerate(why.findings, 1):
        yield ""
        yield f"{number:2}. {'An association: ' * finding.association}{finding.text}"
        yield f"    Seeds to watch: {', '.join(map(str, finding.seeds))}"
    yield ""
    yield closing(why)
    if why.findings and why.findings[0].command:
        yield from ("Watch a seed with:", f"  {why.findings[0].command}")


def why_page(why: Why, scenario: Scenario) -> str:
    heat = {"chart": chart(scenario), "battles": why.map_battles, "hexes": why.hexes}
    data = {"sides": list(why.agents), "maps": [heat]}
    return render("why.html", data, why=why, opening=opening(why), closing=closing(why))
