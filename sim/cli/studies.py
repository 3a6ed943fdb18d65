"""What `batch`, `compare`, `sweep` and `tournament` share: options, progress and the answer."""

import inspect
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, cast

import msgspec
import typer

from sim.cli import common
from sim.cli.common import AgentOption, JsonOption, MapOption, SetOption, say, warn
from sim.formats.results import Summary
from sim.lab.studies.options import BATTLE_TIMEOUT, Options, Progress
from sim.report.summaries import summary_lines, warnings_of

SideOption = Annotated[
    str | None, typer.Option("--side", help="Whose score to give; by default the first side's.")
]
PrecisionOption = Annotated[
    float | None,
    typer.Option(help="Play until the interval reaches no further than this either way: 0.02."),
]
_LOGS = Path("logs")


def _shared(
    seed: Annotated[int, typer.Option(help="The first battle's; each has the next.")] = 0,
    agents: AgentOption = None,
    board: MapOption = None,
    maps: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FOLDER", help="Share the seeds among its boards, or such as hills:1-20."
        ),
    ] = None,
    sets: SetOption = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", help="Workers; by default one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    battle_timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="A battle that takes longer is an error.")
    ] = BATTLE_TIMEOUT,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="By default, a new folder under logs/.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the run in --out.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", "--force", help="Replace the results in --out.")
    ] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Write the rows as CSV too.")] = False,
    keep_logs: Annotated[
        str, typer.Option(metavar="errors|all|none", help="Which battles' logs to keep.")
    ] = "errors",
    as_json: JsonOption = False,
) -> None:
    """Only its signature is used."""


def study(
    ask: Callable[..., Summary], answered: Callable[..., bool] = lambda **given: False
) -> Callable[..., None]:
    """Make a command of `ask(options, ...)`, whose other parameters go before the shared ones.

    `answered` sees every argument first, and says whether it has done the work another way.
    """
    own = list(inspect.signature(ask).parameters.values())[1:]

    def command(as_json: bool, **given: Any) -> None:
        if answered(as_json=as_json, **given):
            return
        arguments = {parameter.name: given.pop(parameter.name) for parameter in own}
        with _folder(given, ask.__name__.lstrip("_")) as out, showing_progress(out) as progress:
            summary = ask(_options(given | {"out": out, "progress": progress}), **arguments)
        _answer(summary, out, as_json)

    shared = inspect.signature(_shared).parameters.values()
    return common.with_signature(command, [*own, *shared], ask.__doc__)


def _options(given: dict[str, Any]) -> Options:
    common.settings(given["agents"], ())  # refuses what is not SIDE=NAME
    given["agents"] = dict(choice.split("=", 1) for choice in given["agents"] or ())
    given["overrides"] = given.pop("sets") or ()
    given["command"] = shlex.join(["sangar", *sys.argv[1:]])
    return cast(Options, given)


@contextmanager
def _folder(given: dict[str, Any], kind: str) -> Iterator[Path | None]:
    if given["out"] or given["resume"]:
        yield given["out"]
        return
    made_logs = not _LOGS.exists()
    folder = _new_folder(kind)
    try:
        yield folder
    finally:
        with suppress(OSError):  # only empty folders go, as after bad input
            if folder:
                folder.rmdir()
            if made_logs:
                _LOGS.rmdir()


def _new_folder(kind: str) -> Path | None:
    try:
        _LOGS.mkdir(exist_ok=True)
        for number in count(1):
            with suppress(FileExistsError):
                (folder := _LOGS / f"{kind}-{number}").mkdir()
                return folder
    except OSError as error:
        warn(f"warning: the results will not be saved: {_LOGS}: {error.strerror}")
    return None


@contextmanager
def showing_progress(out: Path | None) -> Iterator[Callable[[Progress], None]]:
    last = Progress(0, 0, 0)

    def tell(progress: Progress) -> None:
        nonlocal last
        show(last, progress)
        last = progress

    try:
        with _bar() if sys.stderr.isatty() else _lines() as show:
            yield tell
    except KeyboardInterrupt:
        if last.saved:
            warn(f"Stopped, with {last.saved:,} battles saved. To finish, run the same command")
            warn(f"with: --out {shlex.quote(str(out))} --resume")
        raise


_Show = Callable[[Progress, Progress], None]


@contextmanager
def _lines() -> Iterator[_Show]:
    def show(before: Progress, now: Progress) -> None:
        if now.saved != before.saved:
            warn(f"saved {now.saved} of {now.most} battles")

    yield show


@contextmanager
def _bar() -> Iterator[_Show]:
    from rich import progress as rich
    from rich.console import Console

    columns = (
        rich.BarColumn(),
        rich.MofNCompleteColumn(),
        rich.TextColumn("battles, {task.fields[saved]} saved"),
        rich.TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    with rich.Progress(*columns, console=console, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=None, saved=0)
        yield lambda _, now: bar.update(task, completed=now.played, total=now.most, saved=now.saved)


def _answer(summary: Summary, out: Path | None, as_json: bool) -> None:
    common.warn_of(warnings_of(summary))
    if out:
        warn(f"The results are in {out}. `sangar report {shlex.quote(str(out))}` draws them.")
    if as_json:
        common.print_json({**msgspec.to_builtins(summary), "out": out and str(out)})
    else:
        say(summary_lines(summary))
    if summary.errors:
        raise typer.Exit(common.FAILED)
