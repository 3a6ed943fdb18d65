"""`sangar impact`."""

from pathlib import Path
from typing import Annotated

import typer

from sim.cli.studies import study
from sim.formats.results import Impact
from sim.lab.studies.impact import SEEDS_A_SCENARIO
from sim.lab.studies.impact import impact as impact_of
from sim.lab.studies.options import Options


@study
def impact(
    options: Options,
    scenarios: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SCENARIO]...", help="By default, every bundled one."),
    ] = None,
    variant: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A change, or a preset. Several are made together."),
    ] = None,
    n: Annotated[
        int, typer.Option("-n", help="Seeds of each scenario, each played both ways.")
    ] = SEEDS_A_SCENARIO,
    cases: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="Check these rule cases in place of the bundled ones."),
    ] = None,
) -> Impact:
    """Say what a change (--variant, --rules or both) does to every scenario and rule case."""
    return impact_of(scenarios or (), variant or (), n, cases=cases or None, **options)
