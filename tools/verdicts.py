"""Are the verdicts of `balance` and `why` worth believing?

    python tools/verdicts.py [--jobs J] [--budget BATTLES] [-n SEEDS] flaws
    python tools/verdicts.py [--jobs J] [--budget BATTLES] [-n SEEDS] holds SCENARIO...
    python tools/verdicts.py [--jobs J] [--budget BATTLES] fair [SCENARIO...]

`flaws` searches the scenarios of tests/lab/flaws, and shuffles a batch of each 200 times. `holds`
plays a search's plans on new seeds, and tries tricks of route, pace and range against them. `fair`
searches the bundled scenarios, and looks in tuned play for the main sights of showcase.py. It exits
with 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import showcase

from sim import run_batch
from sim.formats.results import Balance, Interval, read_results
from sim.formats.scenario_file import bundled_scenarios
from sim.formats.scenario_writer import extension
from sim.lab.balance.study import BUDGET, balance
from sim.lab.studies.verdicts import percent
from sim.lab.why.findings import findings_in, why
from sim.lab.why.records import read_records

FLAWS = Path(__file__).parents[1] / "tests" / "lab" / "flaws"
PLANTED = {  # the verdict, and the kind and words of a finding
    "way-round": ("blue", "route", "south edge"),
    "gun": ("red", "harm", "big-gun does"),
    "late": ("red", "time", "4 turns"),
    "mirror": ("even", "points", ""),
}
# Classes of tricks.py, which play on top of the written plans, and plans that replace them.
EITHER_WAY = ("Rush", "{stand_off: 12}")
EASTWARD = (
    "NorthOfTheRoad",
    "SouthOfTheRoad",
    "NorthEdge",
    "SouthEdge",
    "{route: covered, pace: rush}",
)
NEW_SEEDS = 1_000_000
SHUFFLES = 200
SHOWN_IN = 30  # battles
MOST_FOR_A_TRICK = 0.08

Checked = Iterator[tuple[bool, str]]


def flaws(given: argparse.Namespace, folder: Path) -> Checked:
    for name, (verdict, kind, words) in PLANTED.items():
        source, out = FLAWS / f"{name}.yaml", folder / name
        found = balance(source, given.budget, jobs=given.jobs, out=out)
        yield found.verdict == verdict, f"{name}: {_told(found)}"
        named = [f.text for f in why(out).findings if f.kind == kind and words in f.text]
        yield bool(named), f"{name}: {named[0] if named else 'no finding names it'}"
        run_batch(source, given.n, jobs=given.jobs, out=out, overwrite=True)
        if (false := _false_alarms(out)) is not None:
            yield false <= SHUFFLES / 20, f"{name}: findings in {false} of {SHUFFLES} shufflings"


def _false_alarms(folder: Path) -> int | None:
    """None, if every battle went one way, which no shuffling changes."""
    results = read_results(folder)
    (records, _), scenario = read_records(results, 0, sys.maxsize, {}), results.scenario()
    winners, count = [record.winner for record in records], 0
    if len(set(winners)) == 1:
        return None
    for seed in range(SHUFFLES):
        Random(seed).shuffle(winners)
        shuffled = [r._replace(winner=w) for r, w in zip(records, winners, strict=True)]
        count += bool(findings_in(shuffled, scenario, next(iter(scenario.sides)))[0])
    return count


def holds(given: argparse.Namespace, folder: Path) -> Checked:
    for source in given.scenarios:
        found, path = balance(source, given.budget, jobs=given.jobs), folder / "tuned.yaml"
        path.write_text(extension(source, found.settings, path), "utf-8")
        fresh = run_batch(path, given.n, seed=NEW_SEEDS, jobs=given.jobs).score
        again = fresh[found.side]
        yield _agree(found.tuned, again), f"{source}: {_told(found)}; on new seeds {percent(again)}"
        for side, tricks in zip(fresh, (EITHER_WAY + EASTWARD, EITHER_WAY), strict=True):
            for trick in tricks:
                gain = _with_trick(given, path, side, trick) - fresh[side].p
                yield gain <= MOST_FOR_A_TRICK, f"  {side} {trick} gains {100 * gain:+.1f} points"


def _with_trick(given: argparse.Namespace, path: Path, side: str, trick: str) -> float:
    agents = {side: f"{Path(__file__).with_name('tricks.py')}:{trick}"} if trick.isalpha() else {}
    plans = [] if agents else [f"sides.{side}.doctrine.plans=[{trick}]"]
    batch = run_batch(
        path, given.n, seed=NEW_SEEDS, jobs=given.jobs, agents=agents, overrides=plans
    )
    if batch.errors:
        sys.exit(f"{batch.errors} battles with {trick} ended in an error")
    return batch.score[side].p


def _agree(one: Interval, other: Interval) -> bool:
    reaches = [(interval.high - interval.low) / 2 for interval in (one, other)]
    return abs(one.p - other.p) <= sum(reach**2 for reach in reaches) ** 0.5


def fair(given: argparse.Namespace, _: Path) -> Checked:
    for name in given.scenarios or bundled_scenarios():
        found = balance(name, given.budget, jobs=given.jobs)
        yield 0.35 <= found.tuned.p <= 0.65, f"{name}: {_told(found)}"
        seen = showcase.shares(name, range(NEW_SEEDS, NEW_SEEDS + SHOWN_IN), found.settings)
        for sight in showcase.MAIN[name].split():
            if seen.get(sight, 0) <= 0.5:
                yield False, f"  tuned play shows {sight} in {seen.get(sight, 0):.0%} of battles"


def _told(found: Balance) -> str:
    plans = "; ".join(f"{p.share:.0%} {p.text}" for mix in found.plans.values() for p in mix)
    return (
        f"{found.verdict}, {found.default.p:.0%} by default, tuned {percent(found.tuned)}: {plans}"
    )


def main() -> None:
    checks = {check.__name__: check for check in (flaws, holds, fair)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("check", choices=checks)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--budget", type=int, default=BUDGET)
    parser.add_argument("-n", type=int, default=500)
    parser.add_argument("--jobs", type=int)
    given, missed = parser.parse_intermixed_args(), False
    with TemporaryDirectory() as folder:
        for met, line in checks[given.check](given, Path(folder)):
            print(f"{'ok    ' if met else 'MISSED'} {line}", flush=True)
            missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
