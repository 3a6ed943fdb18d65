"""Hold many generated battles to the invariants. `make soak` runs this.

With `--lances real`, each is between units drawn from $SANGAR_MEGAMEK, on one of $SANGAR_BOARDS.
"""

import argparse
import os
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.invariants import BrokenInvariant, check_battle
from support.sheet_invariants import check_lances

CHUNK = 100


def failures_in(seeds: range, lances: str | None) -> list[str]:
    """A line for each battle that breaks an invariant; for a single battle, the whole trace."""
    failures = []
    check = partial(check_lances, real=lances == "real") if lances else check_battle
    with TemporaryDirectory() as folder:
        for seed in seeds:
            try:
                check(seed, Path(folder) / "battle.jsonl")
            except BrokenInvariant as error:
                failures.append(traceback.format_exc() if len(seeds) == 1 else str(error))
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first battle")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--lances", choices=("own", "real"), help="fight with record sheets")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.battles)
    chunks = [seeds[start : start + CHUNK] for start in range(0, len(seeds), CHUNK)]
    began, played, broken = time.monotonic(), 0, 0
    with ProcessPoolExecutor(asked.jobs) as pool:
        found = pool.map(partial(failures_in, lances=asked.lances), chunks)
        for chunk, failures in zip(chunks, found, strict=True):
            played, broken = played + len(chunk), broken + len(failures)
            for failure in failures:
                print(failure, flush=True)
            if played % (10 * CHUNK) == 0:
                print(f"{played} of {len(seeds)}", file=sys.stderr)
    print(f"{played} battles in {time.monotonic() - began:.0f} s; {broken} broke an invariant.")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
