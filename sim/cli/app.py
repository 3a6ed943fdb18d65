"""The `sangar` command: it finds the subcommand, and turns every failure into an exit code."""

import gc
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from sim.cli.common import (
    BAD_INPUT,
    INTERRUPTED,
    discard,
    print_json,
    say,
    taking_house_rules,
    warn,
)
from sim.cli.megamek import taking_megamek
from sim.collector import settle
from sim.compiled import how_it_runs
from sim.errors import Fault, InputError, Refusal
from sim.version import VERSION

# Each is the function of its name, in the module of its name.
COMMANDS = (
    "run", "batch", "replay", "compare", "sweep", "tournament", "report", "odds", "sight",
    "check", "rules", "list", "new", "validate", "bench", "impact", "balance", "why",
    "unit", "import",
)  # fmt: skip


def _root(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A wargame engine about artillery and the troops who dig in against it."""
    if version:
        say(f"sangar {VERSION} ({how_it_runs()})")
        raise typer.Exit
    if not gc.isenabled():
        settle()


def build(arguments: list[str]) -> typer.Typer:
    """Only the command that is asked for is imported, so that it starts quickly."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_root)
    for name in arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS:
        home = f"{name}ing" if name in ("list", "import") else name  # those are Python's words
        command = getattr(import_module(f"sim.cli.{home}"), home)
        app.command(name)(taking_megamek(taking_house_rules(command)))
    return app


def main(arguments: list[str] | None = None) -> None:
    _prepare_streams()
    try:
        _dispatch(sys.argv[1:] if arguments is None else arguments)
    except BrokenPipeError:
        discard(sys.stdout)
    except OSError as error:
        warn(f"error: {error.filename or 'output'}: {error.strerror or error}")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _prepare_streams() -> None:
    """Neither a stream that is closed, nor a name that it cannot show, is a crash."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or Path(os.devnull).open("w")  # noqa: SIM115 - kept to the end
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)


def _dispatch(arguments: list[str]) -> None:
    try:
        build(arguments)(arguments, prog_name="sangar")
    except (InputError, Refusal) as error:
        _complain(error, "--json" in arguments)
        sys.exit(BAD_INPUT)
    except UnicodeEncodeError as error:
        fault = Fault("this name is not UTF-8", str(error.object)[:200], fix="rename the file")
        _complain(InputError(fault), "--json" in arguments)
        sys.exit(BAD_INPUT)
    except SystemExit as stop:
        # Typer exits by itself while it handles a closed pipe or a mistyped option.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        usage = getattr(stop.__context__, "format_message", None)
        if usage and "--json" in arguments:
            print_json({"error": usage(), "faults": [Fault(usage())._asdict()]})
        raise
    finally:
        _flush()


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        discard(sys.stdout)  # or Python would try again on its way out, and complain
        raise


def _complain(error: InputError | Refusal, as_json: bool) -> None:
    if isinstance(error, Refusal):
        warn(f"refused: {error}")
        details: dict[str, object] = {"clause": error.clause}
    else:
        for fault in error.faults:
            warn(f"error: {fault}")
        details = {"faults": [fault._asdict() for fault in error.faults]}
    if as_json:
        print_json({"error": str(error), **details})
