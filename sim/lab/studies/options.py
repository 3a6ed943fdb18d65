"""The keywords that `run_batch`, `compare`, `sweep` and `tournament` all take."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn, TypedDict, get_args

from sim.errors import Fault, InputError
from sim.formats.resolve.layers import Overrides
from sim.formats.rule_files import RulePaths
from sim.formats.typed_yaml import words
from sim.lab.workers.messages import KeepLogs

BATTLES = 1000
BATTLE_TIMEOUT = 60.0
_MOST_SEEDS = 10**9
_LARGEST_SEED = 2**62 - _MOST_SEEDS  # so that `sangar run` takes every seed that follows
_MOST_WORKERS = 1024
_LONGEST_TIMEOUT = 1_000_000
_FINEST_PRECISION = 0.0001


class Progress(NamedTuple):
    played: int
    saved: int
    most: int


class Options(TypedDict, total=False):
    """Each is the command line's option of the same name, but for those remarked on."""

    overrides: Overrides  # --set
    rules: RulePaths | None
    agents: Mapping[str, str]  # --agent, by side
    board: str | Path | None  # --map
    maps: str | Path | Sequence[str | Path] | None
    seed: int
    jobs: int | None
    scheduler: str | None
    battle_timeout: float
    out: str | Path | None
    resume: bool
    overwrite: bool
    csv: bool
    keep_logs: KeepLogs
    progress: Callable[[Progress], None]  # called after each battle and each save
    loaded_by: tuple[str, ...]  # for a loaded scenario, the arguments of `sangar run` that give it
    command: str  # stored with the results, to say what made them


def refuse(option: str, cause: str, fix: str = "") -> NoReturn:
    raise InputError(Fault(cause, option, fix=fix))


def check(options: Options, n: int | None, precision: float | None = None) -> None:
    if unknown := [name for name in options if name not in Options.__optional_keys__]:
        hint = words.suggestion(unknown[0], Options.__annotations__)
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}; {hint}")
    _within("-n", n, 1, _MOST_SEEDS)
    _within("--precision", precision, _FINEST_PRECISION, 0.5)
    _within("--seed", options.get("seed"), 0, _LARGEST_SEED)
    _within("--jobs", options.get("jobs"), 1, _MOST_WORKERS)
    _within("--battle-timeout", options.get("battle_timeout"), 0.001, _LONGEST_TIMEOUT)
    if (kept := options.get("keep_logs", "errors")) not in get_args(KeepLogs):
        refuse("--keep-logs", f"unknown choice {words.shown(kept)}", "choose errors, all or none")
    if options.get("resume") and options.get("overwrite"):
        refuse("--resume", "this cannot go with --overwrite", "choose one")
    if options.get("board") and options.get("maps"):
        refuse("--maps", "this cannot go with --map", "choose one")
    wants = {"--resume": options.get("resume"), "--csv": options.get("csv")}
    for option, wanted in (wants | {"--keep-logs": kept == "all"}).items():
        if wanted and not options.get("out"):
            refuse(option, "there is no folder of results", "name one with --out")


def _within(option: str, value: float | None, least: float, most: float) -> None:
    if value is not None and not least <= value <= most:
        refuse(option, f"{value} is not from {least:,} to {most:,}")


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
