"""The page for a search: its verdict, its plans' routes, and what decides tuned play."""

from sim.formats.results import Balance, Results
from sim.lab.why.findings import why_as_stored
from sim.model.scenario import Side
from sim.report import balance_text as words
from sim.report.pages import chart, render
from sim.report.why_text import closing


def balance_page(results: Results, balance: Balance) -> str:
    sides, why = results.manifest.sides, why_as_stored(results)
    plans = [(sides.index(side), plan) for side, mix in balance.plans.items() for plan in mix]
    scenario = results.scenario(balance.scenario)
    data = {
        "sides": sides,
        "chart": chart(scenario),
        "starts": [_starts(side) for side in scenario.sides.values()],
        "plans": [{"side": side, "share": p.share, "routes": p.routes} for side, p in plans],
        "maps": [{"battles": why.map_battles, "hexes": why.hexes}] if why else [],
    }
    return render(
        "balance.html",
        data,
        manifest=results.manifest,
        summary=balance,
        plans=plans,
        headline=words.headline(balance),
        fairest=words.fairest_words(balance),
        gains={side: words.gain_words(gain) for side, gain in balance.gains.items()},
        ways=list(words.ways_taken(balance)),
        steps=[words.step_words(step) for step in balance.steps],
        why=why,
        closing=closing(why) if why else "",
    )


def _starts(side: Side) -> list[tuple[str, str]]:
    """Each unit that the scenario places on the ground, so that one sees what a route avoids."""
    return [(name, unit.at) for name, unit in side.units.items() if unit.at and not unit.layer]
