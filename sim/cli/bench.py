"""`sangar bench`."""

from collections.abc import Callable
from typing import Annotated

import typer

from sim import compiled
from sim.cli import common
from sim.cli.common import AgentOption, JsonOption, MapOption, SetOption, print_json, say, warn
from sim.errors import Fault, InputError
from sim.formats.typed_yaml import words
from sim.lab.bench import in_process, processes
from sim.lab.bench.in_process import Measured

_WARM_UP_SHARE = 4  # 50 battles for 200
# Each figure's words, its unit and its target: the most allowed, or if negative the least.
_ROWS: dict[str, tuple[str, str, float | None]] = {
    "yardstick_us": ("One yardstick", "microseconds", None),
    "battle": ("A battle", "yardsticks", 30_000),
    "battle_ms": ("  that is", "ms", None),
    "engine": ("  of which the engine", "yardsticks", None),
    "agents": ("  and the agents", "yardsticks", None),
    "orders": ("  with, on average,", "orders", None),
    "shells": ("  and", "shells", None),
    "cold_battle": ("The first battle, cold", "yardsticks", None),
    "meks": ("A battle of four Meks a side", "yardsticks", 50_000),
    "with_log": ("With the full log written", "times a battle", 1.5),
    "replay": ("Reading and replaying its log", "times a battle", 1),
    "sight": ("Sight between a new pair of hexes", "yardsticks", 6),
    "fork": ("fork()", "yardsticks", 300),
    "ten_times": ("An order, with ten times the units and area", "times the cost", 2),
    "ten_times_mb": ("  peak memory", "MB", 1000),
    "two_workers": ("2 workers against 1", "of a bare loop's speed-up", -0.9),
    "two_workers_speed_up": ("  the batch", "times as fast", None),
    "bare_loop_speed_up": ("  the bare loop", "times as fast", None),
    "whole_process": ("`sangar run`, whole process", "times the imports", 3),
}


def bench(
    n: Annotated[int, typer.Option("-n", min=10, max=100_000, help="Battles to time.")] = 200,
    only: Annotated[
        list[str] | None,
        typer.Option(help="Just this: battle, meks, log, sight, fork, scale, workers, start-up."),
    ] = None,
    agents: AgentOption = None,
    board: MapOption = None,
    sets: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure speed on the benchmark scenario, against the targets. It takes a few minutes."""
    scenario = common.scenario_from("benchmark", agents, board, sets)
    warm_up, later = n // _WARM_UP_SHARE, range(10 * n, 10 * n + n // _WARM_UP_SHARE)
    same = [f"--set={setting}" for setting in common.settings(agents, sets)]
    measures: dict[str, Callable[[], Measured]] = {
        "battle": lambda: in_process.battles(scenario, warm_up, n),
        "meks": lambda: in_process.meks(warm_up, n // 2),
        "log": lambda: in_process.logs(scenario, later),
        "sight": lambda: in_process.sight(scenario),
        "fork": lambda: in_process.fork(scenario),
        "scale": lambda: in_process.scale(scenario, range(20 * n, 20 * n + len(later))),
        "workers": lambda: processes.workers(scenario, warm_up, n // 2),
        "start-up": lambda: processes.start_up(
            ["benchmark", *same, *[f"--map={board}"] * bool(board)]
        ),
    }
    for name in only or ():
        if name not in measures:
            cause = f"there is no measure {words.shown(name)}"
            raise InputError(Fault(cause, "--only", fix=words.suggestion(name, measures)))
    found: Measured = {}
    if not as_json:
        say(f"The core is {compiled.how_it_runs()}. The targets are for a compiled one.")
    for name in only or measures:
        if as_json:
            warn(f"measuring: {name}")
        found |= (figures := measures[name]())
        if not as_json:
            say(_line(key, figures[key]) for key in _ROWS if key in figures)
    if as_json:
        rounded = {key: round(value, 3) for key, value in found.items()}
        print_json({"compiled": compiled.is_compiled(), **rounded})


def _line(key: str, value: float) -> str:
    title, unit, target = _ROWS[key]
    line = f"{title:<45}{value:>10,.{0 if value >= 50 else 2}f} {unit:<26}"
    if target is None:
        return line.rstrip()
    met = value <= target if target > 0 else value >= -target
    bound = f"at {'most' if target > 0 else 'least'} {abs(target):,g}"
    return f"{line}{bound}: {'met' if met else 'MISSED'}"
