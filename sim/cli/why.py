"""`sangar why`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from sim.cli import common
from sim.cli.common import AgentOption, ForceOption, JsonOption, say, warn
from sim.errors import Fault, InputError


def why(
    source: Annotated[
        Path, typer.Argument(metavar="RESULTS|LOG", help="A folder that `--out` wrote, or a log.")
    ],
    n: Annotated[
        int | None,
        typer.Option(
            "-n", help="The most battles to read (2000); for a log, battles a turn (100)."
        ),
    ] = None,
    variant: Annotated[
        int | None, typer.Option(help="Which of a study's variants, counted from 0.")
    ] = None,
    html: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write the page here, not to RESULTS/why.html; for a log, a replay.",
        ),
    ] = None,
    agents: AgentOption = None,
    rules: common.RulesOption = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", help="Workers; by default one for each core.")
    ] = None,
    force: ForceOption = False,
    as_json: JsonOption = False,
) -> None:
    """Say what separates a side's wins from its losses, or where one battle turned."""
    if rules:
        from sim.formats import rule_files

        rule_files.load(rules)
    if source.is_file() and source.name != "results.json":
        from sim.cli.why_log import why_log

        if variant is not None:
            raise InputError(Fault("this is for results, and a log is one battle", "--variant"))
        why_log(source, n, html, agents, jobs, force, as_json)
        return
    _of_results(source, n, variant, html, agents, jobs, force, as_json)


def _of_results(
    folder: Path,
    n: int | None,
    variant: int | None,
    html: Path | None,
    agents: list[str] | None,
    jobs: int | None,
    force: bool,
    as_json: bool,
) -> None:
    from sim.cli.studies import showing_progress
    from sim.formats.results import read_results
    from sim.lab.why import findings
    from sim.report.pages import write_page
    from sim.report.why_text import why_lines, why_page

    common.settings(agents, ())  # refuses what is not SIDE=NAME
    named = dict(choice.split("=", 1) for choice in agents or ())
    results, most = read_results(folder), findings.BATTLES_READ if n is None else n
    with showing_progress(None) as progress:
        answer = findings.why(
            results, most, variant=variant, agents=named, jobs=jobs, progress=progress
        )
    common.warn_of(answer.warnings)
    path: Path | None = None
    try:
        page = why_page(answer, results.scenario(answer.scenario))
        write_page(html or results.folder / "why.html", page, force)
        path = html or results.folder / "why.html"
        warn(f"{path} shows these findings, with maps of deaths and shell falls.")
    except InputError as error:
        if html:
            raise
        warn(f"warning: {error}")  # results that are only ours to read still get their answer
    if as_json:
        common.print_json({**msgspec.to_builtins(answer), "html": path and str(path)})
    else:
        say(why_lines(answer))
