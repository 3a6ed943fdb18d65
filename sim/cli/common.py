"""What the commands share: their usual options, and safe output."""

import inspect
import json
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import msgspec
import typer

from sim.errors import Fault, InputError
from sim.formats.output import plain, write_whole

if TYPE_CHECKING:
    from sim.model.scenario import Scenario

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
LARGEST_SEED = 2**62

ScenarioArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A file, or a bundled name (see `sangar list`).")
]
ScenarioOrCaseArgument = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A file, a bundled name, or a rule case.")
]
AgentOption = Annotated[
    list[str] | None,
    typer.Option("--agent", metavar="SIDE=NAME", help="Who plays a side: a name or file.py:Class."),
]
MapOption = Annotated[
    str | None,
    typer.Option("--map", metavar="FILE.board", help="Play on this board, or on such as hills:7."),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Change a value: sides.blue.units.tom.gunnery=3"
    ),
]
RulesOption = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="FILE.py", help="Run this file of house rules; repeatable."),
]
SeedOption = Annotated[int, typer.Option("--seed", min=0, max=LARGEST_SEED, help="Fixes the dice.")]
CaseOption = Annotated[
    str | None,
    typer.Option("--case", metavar="NAME", help="Which case, by number or by part of its name."),
]
ForceOption = Annotated[bool, typer.Option("--force", help="Write over any file.")]
ShortOption = Annotated[bool, typer.Option("--short", help="Tell it in a few lines a turn.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value instead of text.")]


def settings(agents: Sequence[str] | None, sets: Sequence[str] | None) -> list[str]:
    """`--agent` is shorthand for a `--set`."""
    chosen = []
    for choice in agents or ():
        side, equals, name = choice.partition("=")
        if not (side and equals and name):
            raise InputError(
                Fault(f"{choice!r} is not SIDE=NAME", "--agent", fix="as in blue=random")
            )
        chosen.append(f"sides.{side}.agent={msgspec.json.encode(name).decode()}")
    return [*(sets or ()), *chosen]


def taking_house_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give `--rules` to a command that takes `--set`, for which it is shorthand."""
    parameters = inspect.signature(command).parameters
    if "sets" not in parameters or "rules" in parameters:
        return command

    def with_rules(rules: list[Path] | None = None, **given: Any) -> None:
        if origin := given.get("origin"):  # `--from`: the log has chosen its rules already
            _load_for(origin, rules or [])
        elif rules:
            from sim.formats.rule_files import as_settings

            given["sets"] = [*as_settings(rules), *(given.get("sets") or ())]
        command(**given)

    listed = list(parameters.values())
    rules = parameters["sets"].replace(name="rules", annotation=RulesOption)
    listed.insert(list(parameters).index("sets") + 1, rules)
    return with_signature(with_rules, listed, command.__doc__)


def _load_for(log: Path, rules: list[Path]) -> None:
    from sim.formats import rule_files
    from sim.formats.log_file import read_log

    needed = read_log(log).header.scenario.house_rules
    if lacking := rule_files.disagreement(needed, rule_files.load(rules)):
        raise InputError(Fault(lacking, str(log)))


def with_signature(
    command: Callable[..., None], parameters: list[inspect.Parameter], doc: str | None
) -> Callable[..., None]:
    """Typer reads a command's options from these."""
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    command.__doc__ = doc
    return command


def scenario_from(
    name: str,
    agents: Sequence[str] | None,
    board: str | None,
    sets: Sequence[str] | None,
    seed: int = 0,
) -> "Scenario":
    """Load a command's scenario, and print its warnings."""
    from sim.formats.scenario_file import load_scenario

    scenario = load_scenario(name, overrides=settings(agents, sets), board=board, seed=seed)
    warn_of(warnings_about(scenario))
    return scenario


def warnings_about(scenario: "Scenario") -> list[str]:
    from sim.lab.players import doctrine_warnings

    return [*scenario.warnings, *doctrine_warnings(scenario)]


def say(text: str | Iterable[str] = "") -> None:
    """Print a line, or several, with no control code left in them."""
    _write(sys.stdout, plain(text if isinstance(text, str) else "\n".join(text)))


def warn(text: str) -> None:
    _write(sys.stderr, plain(text))


def warn_of(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(f"warning: {warning}")


def print_json(value: object) -> None:
    """In ASCII, so that any terminal's encoding carries it."""
    _write(sys.stdout, json.dumps(msgspec.to_builtins(value)))


def _write(stream: TextIO, line: str) -> None:
    """The command goes on if its reader has gone, as `head` does, so its exit code stays true."""
    try:
        print(line, file=stream, flush=True)
    except BrokenPipeError:
        discard(stream)


def discard(stream: TextIO) -> None:
    """Send the rest nowhere, with whatever Python still means to flush."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def write_new(path: Path, text: str, force: bool) -> None:
    """Never over another file unasked."""
    if not force and os.path.isfile(path):  # noqa: PTH113 - pathlib's raises on a long name
        fix = "choose another name, or add --force"
        raise InputError(Fault("this file already exists", str(path), fix=fix))
    write_whole(path, text)
