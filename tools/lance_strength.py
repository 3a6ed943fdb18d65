"""How well does `scripted` fight real Meks?

    python tools/lance_strength.py [-n BATTLES] [--jobs J] [OPPONENT...]

Each battle draws four Meks from $SANGAR_MEGAMEK, gives both sides the same four, and sets them on
opposite edges of one of $SANGAR_BOARDS. `closer` closes and fires everything; `kicker` also kicks.
Nothing was tuned on these seeds, and a draw counts half. It exits with 1 under 90%.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support import lances

import sim
from sangar_agents.scripted import Scripted
from sim.lab.studies.intervals import wilson

FIRST_SEED = 100_000
TARGET = 0.9
OPPONENTS = {"closer": lances.Closer, "kicker": lances.Kicker}


def score(seed: int, opponent: str) -> float:
    battle = sim.Battle(lances.mirrored(seed), seed)
    ours, theirs = ("blue", "red") if seed % 2 else ("red", "blue")
    sim.play(battle, {ours: Scripted(Random(seed)), theirs: OPPONENTS[opponent](Random(seed))})
    return {ours: 1.0, theirs: 0.0}.get(battle.result.winner, 0.5)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", metavar="OPPONENT", help="closer or kicker")
    parser.add_argument("-n", type=int, default=400, help="battles against each")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked, met = parser.parse_args(), True
    if not {"SANGAR_MEGAMEK", "SANGAR_BOARDS"} <= os.environ.keys():
        parser.error("name your folders in SANGAR_MEGAMEK and SANGAR_BOARDS")
    if asked.n < 1 or not OPPONENTS.keys() >= set(asked.opponents):
        parser.error("play at least one battle, against closer or kicker")
    seeds = range(FIRST_SEED, FIRST_SEED + asked.n)
    with ProcessPoolExecutor(asked.jobs) as pool:
        for opponent in asked.opponents or OPPONENTS:
            found = wilson(sum(pool.map(score, seeds, repeat(opponent))), asked.n)
            print(f"scripted v {opponent}: {found.p:.1%} ({found.low:.1%} to {found.high:.1%})")
            met &= found.p >= TARGET
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
