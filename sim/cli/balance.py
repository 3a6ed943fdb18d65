"""`sangar balance`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from sim.cli.common import ScenarioArgument, warn
from sim.cli.studies import study
from sim.errors import InputError
from sim.formats.output import write_whole
from sim.formats.results import Balance
from sim.formats.scenario_file import load_scenario
from sim.lab.studies.options import Options, refuse
from sim.lab.studies.plan import maps_of
from sim.report.words import printable

_OPENING = "# The plans that `sangar balance` found."


@study
def balance(
    options: Options,
    scenario: ScenarioArgument,
    budget: Annotated[
        int | None, typer.Option(metavar="BATTLES", help="The most to play: 6000 by default.")
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUES", help="Find the fairest of KEY=2,3,5 or KEY=2..6."),
    ] = None,
    write: Annotated[
        Path | None,
        typer.Option(metavar="FILE.yaml", help="Save the scenario with the plans found."),
    ] = None,
) -> Balance:
    """Search each side's plans for the best reply to the other's, and say who is then ahead."""
    from sim.lab.balance import study as search  # scipy is slow to import

    if len(vary or ()) > 1:
        refuse("--vary", "a search takes one parameter", "fix the other with --set")
    if write:
        _check_target(write, scenario, options)
    parameters = dict(parameter.partition("=")[::2] for parameter in vary or ())
    budget = search.BUDGET if budget is None else budget
    answer = search.balance(scenario, budget, vary=parameters, **options)
    if write:
        _write(write, scenario, answer, options)
    return answer


def _check_target(path: Path, scenario: str, options: Options) -> None:
    """Before the search, so that a slip costs no time. Only what it wrote is replaced unasked."""
    from sim.formats.scenario_writer import files_of

    if path.is_dir():
        refuse(str(path), "this is a folder", "name a file, such as tuned.yaml")
    if path.resolve() in files_of(scenario):
        refuse(str(path), "the new scenario is to extend this file", "choose another name")
    if path.is_file() and not options.get("overwrite"):
        with path.open("rb") as file:
            if not (options.get("resume") and file.readline(100).startswith(_OPENING.encode())):
                refuse(str(path), "this file already exists", "choose another name, or add --force")


def _write(path: Path, scenario: str, answer: Balance, options: Options) -> None:
    """A scenario names no code, and stands on its own map, so the rest stay options."""
    from sim.formats.rule_files import named_in
    from sim.formats.scenario_writer import extension

    settings, tuned = list(answer.settings), answer.variants[0]
    words = ["sangar", "batch", str(path), "-n", str(tuned.battles), "--seed", str(tuned.seed)]
    as_written = load_scenario(scenario, overrides=settings, board=maps_of(options)[0] or None)
    words += [word for file in named_in(settings) for word in ("--rules", file)]
    settings = [setting for setting in settings if not named_in(setting)]
    for side, agent in answer.agents.items():
        if ":" in agent:
            words += ["--agent", f"{side}={agent}"]
        elif agent != as_written.sides[side].agent:
            settings.append(f"sides.{side}.agent={agent}")
    command = shlex.join([*words, *_places(options)])
    remark = f"{_OPENING} This gives the tuned score:\n# {printable(command)}\n"
    try:
        write_whole(path, remark + extension(scenario, settings, path), "the scenario")
    except InputError as error:
        fix = f"the search is saved: run it again with --out {options.get('out')} --resume"
        raise InputError(error.faults[0]._replace(fix=fix)) from None
    warn(f"Wrote {path}. This gives the tuned score: {command}")


def _places(options: Options) -> Iterator[str]:
    for key, option in (("board", "--map"), ("maps", "--maps")):
        given = options.get(key) or []
        for value in given if isinstance(given, list | tuple) else [given]:
            yield from (option, str(value))
