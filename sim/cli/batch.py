"""`sangar batch`."""

from typing import Annotated, Any

import typer

from sim.cli import common, playing_on
from sim.cli.studies import PrecisionOption, study
from sim.formats.case_file import is_case
from sim.formats.results import Batch
from sim.lab.studies.batch import run_batch
from sim.lab.studies.options import BATTLES, Options, check, refuse

_NOT_FOR_A_CASE = ("precision", "maps", "scheduler", "out", "resume", "csv")


def _batch(
    options: Options,
    scenario: playing_on.SourceArgument = "",
    n: Annotated[
        int | None,
        typer.Option("-n", help=f"Battles: {BATTLES} by default; with --precision, the most."),
    ] = None,
    precision: PrecisionOption = None,
    case: common.CaseOption = None,
    origin: playing_on.FromOption = None,
    turn: playing_on.TurnOption = None,
) -> Batch:
    """Play many battles, and give each side's win rate; or count how a rule case falls."""
    if case:
        refuse(scenario, "--case needs a rule case, with orders")
    if origin:
        position, options["agents"] = playing_on.for_a_batch(origin, turn, options["agents"])
        options["loaded_by"] = ("--from", str(origin), "--turn", str(turn))
        return run_batch(position, n, precision=precision, **options)
    return run_batch(scenario, n, precision=precision, **options)


def _counted_a_case(scenario: str, n: int | None, seed: int, as_json: bool, **given: Any) -> bool:
    changes = any(map(given.get, ("board", "maps", "sets")))
    playing_on.check_source(scenario, given["origin"], given["turn"], changes)
    if given["origin"] or not is_case(scenario):
        return False
    from sim.cli import rule_case

    check({"seed": seed}, n)
    for option in filter(given.get, _NOT_FOR_A_CASE):
        refuse(f"--{option}", "this is for a scenario, and a rule case's outcomes are only counted")
    has_agents = bool(given["agents"] or given["board"])
    case = rule_case.one_case(scenario, given["case"], given["sets"], has_agents)
    rule_case.batch_case(case, n or BATTLES, seed, as_json)
    return True


batch = study(_batch, _counted_a_case)
