"""How well do the bundled agents play?

    python tools/strength.py [--jobs J] [--seeds N] [--against COMMIT] [MEASURE...]

Each match is played from both sides, on seeds that nothing was tuned on, and a draw counts half.
The ten scenarios and the earlier `scripted` are read from git's history. It exits with 1 if a
target is missed or a battle ends in an error.
"""

import argparse
import io
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from importlib.resources import files
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sim import InputError, load_scenario, run_batch
from sim.engine.driver import AgentError
from sim.errors import Fault
from sim.formats.results import Interval
from sim.lab.fight import fight
from sim.lab.studies.intervals import wilson
from sim.lab.studies.options import cores
from sim.model.events import Refused
from sim.model.scenario import Scenario

FIRST_SEED = 100_000
SIDES = ("blue", "red")
RELEASE = "0ce7ddf"  # the last commit before `scripted` had plans
PAST = "earlier scripted"
TOOLS = Path(__file__).resolve().parent
BATTLE_TIMEOUT = 600  # a busy machine must not turn the planner's battles into errors


class Match(NamedTuple):
    agent: str
    against: str
    seeds: int  # for each side of each scenario
    target: float = 0  # a score; without one, an interval that lies above 50%
    handicap: str = ""  # a weight of the opponent's doctrine
    on_boards: bool = False
    all_ten: bool = False  # or else only `benchmark`
    first_seed: int = FIRST_SEED

    def __str__(self) -> str:
        handicap = f" with {self.handicap}" if self.handicap else ""
        where = " on real boards" * self.on_boards + " in the ten scenarios" * self.all_ten
        return f"{self.agent} v {self.against}{handicap}{where}"


MATCHES = {
    "random": Match("scripted", "random", 50, 0.9),
    "hold": Match("scripted", "hold", 50, 0.9),
    "boards": Match("scripted", "random", 43, 0.9, on_boards=True),
    "sangars": Match("scripted", "scripted", 100, handicap="sangars=0"),
    "missions": Match("scripted", "scripted", 100, handicap="random_missions=1"),
    "earlier": Match("scripted", PAST, 60, 0.65, all_ten=True),
    "earlier-boards": Match("scripted", PAST, 180, 0.6, on_boards=True),
    "planner": Match("planner", "scripted", 20, 0.6, all_ten=True, first_seed=720_000),
}
MEASURES = (*MATCHES, "tricks", "refusals")
# By scenario and side: classes of tricks.py, and settings of the doctrine.
TRICKS = {
    ("ambush", "blue"): ("Rush", "NorthOfTheRoad", "SouthOfTheRoad", "route=left"),
    ("breakthrough", "blue"): ("NorthEdge", "SouthEdge", "route=far-right"),
    ("counter-battery", "blue"): ("stand_off=12", "Rush"),
    ("night-raid", "blue"): ("Rush", "NorthEdge", "LateStart"),
    ("flak-alley", "blue"): ("Rush", "SouthEdge"),
    ("desert-sangars", "blue"): ("Rush", "LateStart", "route=far-left"),
    ("rubble", "red"): ("SitTight",),
    ("siege", "red"): ("SitTight", "Withdraw"),
}
SEEDS_FOR_TRICKS, MEAN_GAIN, MOST_GAIN = 60, 0.02, 0.15
# Each agent whose refusals are counted, with its doctrine. A person's orders are never refused.
AGENTS = {
    "hold": (),
    "random": (),
    "scripted": (),
    "planner": ("playouts=1", "depth=1", "evidence=-9"),
}
BATTLES_FOR_REFUSALS = 100


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


@cache
def checked_out(commit: str) -> Path:
    """A commit's scenarios and agents, with `earlier.py` to load its `scripted` beside today's."""
    command = ["git", "archive", "--format=zip", commit, "agents", "scenarios"]
    archive = subprocess.run(command, cwd=TOOLS.parent, capture_output=True, check=False)
    if archive.returncode:
        raise InputError(Fault(f"git cannot read it: {archive.stderr.decode().strip()}", commit))
    folder = Path(_scratch().name, str(checked_out.cache_info().currsize))
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    package = (folder / "agents").rename(folder / "earlier_agents")
    for path in package.rglob("*.py"):  # a unit was a msgspec Struct then
        text = path.read_text().replace("from msgspec.structs import", "from dataclasses import")
        path.write_text(text)
    (folder / "earlier.py").write_text("from earlier_agents.scripted import Scripted\n")
    return folder


def played(
    scenario: str | Path, side: str, agents: tuple[str, str], seeds: int, **options: Any
) -> tuple[float, int, int]:
    """The first agent's points from one side, and the counts of battles finished and of errors."""
    players = dict(zip(SIDES if side == SIDES[0] else SIDES[::-1], agents, strict=True))
    options.setdefault("seed", FIRST_SEED)
    batch = run_batch(scenario, seeds, agents=players, battle_timeout=BATTLE_TIMEOUT, **options)
    return batch.wins[side] + batch.draws / 2, batch.battles - batch.errors, batch.errors


def score(match: Match, seeds: int, jobs: int, commit: str) -> tuple[Interval, int, int]:
    """The score, and the counts of battles finished and of errors."""
    against, scenarios = match.against, list[str | Path](["benchmark"])
    if against == PAST:
        against = f"{checked_out(commit) / 'earlier.py'}:Scripted"
    if match.all_ten or match.against == PAST:
        pattern = "*.yaml" if match.all_ten else "benchmark.yaml"
        scenarios = [*sorted((checked_out(RELEASE) / "scenarios").glob(pattern))]
    results = []
    for scenario in scenarios:
        results += [
            played(
                scenario,
                side,
                (match.agent, against),
                seeds,
                jobs=jobs,
                seed=match.first_seed,
                overrides=[f"sides.{other}.doctrine.{match.handicap}"] if match.handicap else [],
                maps=os.environ["SANGAR_BOARDS"] if match.on_boards else None,
            )
            for side, other in (SIDES, SIDES[::-1])
        ]
        if match.all_ten:
            blue, red = (points / max(1, battles) for points, battles, _ in results[-2:])
            print(f"{'':9}{Path(scenario).stem}: {blue:.0%} as blue, {red:.0%} as red", flush=True)
    points, finished, errors = map(sum, zip(*results, strict=True))
    return wilson(points, finished), finished, errors


def tricks(seeds: int, jobs: int) -> tuple[str, bool]:
    """What each trick gains over plain `scripted`, on the same seeds and against `scripted`."""
    gains, errors = [], 0
    for (name, side), tried in TRICKS.items():
        scenario, scores = checked_out(RELEASE) / "scenarios" / f"{name}.yaml", []
        for trick in ("", *tried):
            agent = f"{TOOLS / 'tricks.py'}:{trick}" if trick.isalpha() else "scripted"
            settings = [f"sides.{side}.doctrine.{trick}"] if "=" in trick else []
            points, battles, failed = played(
                scenario, side, (agent, "scripted"), seeds, jobs=jobs, overrides=settings
            )
            scores.append(points / max(1, battles))
            errors += failed
            if trick:
                gains.append(scores[-1] - scores[0])
                print(
                    f"{'':9}{name}, {side}, {trick}: {scores[0]:.0%} to {scores[-1]:.0%}",
                    flush=True,
                )
    mean, most = sum(gains) / len(gains), max(gains)
    line = f"{len(gains)} tricks gain {mean:+.1%} on average and {most:+.1%} at most"
    target = f"{errors} errors; target {MEAN_GAIN:.0%} and {MOST_GAIN:.0%}"
    return f"{line}, {target}", mean <= MEAN_GAIN and most <= MOST_GAIN and not errors


@cache
def scenario_for(name: str, agent: str) -> Scenario:
    settings = ["agent=" + agent, *(f"doctrine.{weight}" for weight in AGENTS[agent])]
    return load_scenario(name, overrides=[f"sides.{side}.{s}" for side in SIDES for s in settings])


def refusals_in(agent: str, number: int) -> tuple[int, int]:
    """The orders refused, and the errors, in one battle of the agent against itself."""
    bundled = [file.name for file in files("sangar_scenarios").iterdir()]
    names = sorted(name.removesuffix(".yaml") for name in bundled if name.endswith(".yaml"))
    name, seed = names[number % len(names)], FIRST_SEED + number
    try:
        events = fight(scenario_for(name, agent), seed).events
    except AgentError as error:
        print(f"{name}, seed {seed}: {error}", file=sys.stderr)
        return 0, 1
    refused = [event for event in events if isinstance(event, Refused)]
    for event in refused:
        print(f"{name}, seed {seed}: {agent}: {event.reason}", file=sys.stderr)
    return len(refused), 0


def measure(name: str, seeds: int | None, jobs: int, commit: str) -> Iterator[tuple[str, bool]]:
    """Lines to print, each with whether it meets its target."""
    if name == "refusals":
        battles = seeds or BATTLES_FOR_REFUSALS
        with ProcessPoolExecutor(jobs) as pool:
            for agent in AGENTS:
                counts = pool.map(refusals_in, repeat(agent), range(battles))
                refused, errors = map(sum, zip(*counts, strict=True))
                line = f"{agent}: {refused} orders refused in {battles:,} battles, {errors} errors"
                yield line, not (refused or errors)
        return
    if name == "tricks":
        yield tricks(seeds or SEEDS_FOR_TRICKS, jobs)
        return
    match = MATCHES[name]
    if match.against == PAST and commit != RELEASE:  # a change of play has only to be a gain
        match = match._replace(target=0)
    rate, battles, errors = score(match, seeds or match.seeds, jobs, commit)
    met = rate.p >= match.target if match.target else rate.low > 0.5
    figures = f"{rate.p:.1%} ({rate.low:.1%} to {rate.high:.1%}) in {battles:,} battles"
    target = f"{match.target:.0%}" if match.target else "clearly above 50%"
    yield f"{match}: {figures}, {errors} errors; target {target}", met and not errors


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--seeds", type=int, help="in place of each measure's own number")
    parser.add_argument("--against", default=RELEASE, help="the commit of the earlier scripted")
    args = parser.parse_args()
    if unknown := [name for name in args.measures if name not in MEASURES]:
        parser.error(f"there is no measure {unknown[0]!r}; choose from {', '.join(MEASURES)}")
    if args.jobs < 1 or (args.seeds is not None and args.seeds < 1):
        parser.error("--jobs and --seeds must be 1 or more")
    if any(name.endswith("boards") for name in args.measures) and not os.environ.get(
        "SANGAR_BOARDS"
    ):
        parser.error("set SANGAR_BOARDS to a folder of .board files")
    return args


def main() -> int:
    args, missed = arguments(), False
    for name in args.measures or MEASURES:
        if name.endswith("boards") and not os.environ.get("SANGAR_BOARDS"):
            print(f"skipped  {MATCHES[name]}: SANGAR_BOARDS is not set")
            continue
        for line, met in measure(name, args.seeds, args.jobs, args.against):
            print(f"{'ok' if met else 'MISSED':7}  {line}", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
