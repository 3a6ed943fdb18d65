"""Play the frozen battles, and say which have moved. With --renew, record them as they now go."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.recording import DIGESTS, FOLDER, SEEDS, digests, first_change, recording

from sim import load_scenario
from sim.compiled import how_it_runs
from sim.formats.scenario_file import bundled_scenarios
from sim.lab.fight import fight


def renew_stories():
    for name in bundled_scenarios():
        path, text = FOLDER / f"{name}.txt", recording(fight(load_scenario(name), 1))
        change = first_change(path.read_text("utf-8"), text) if path.exists() else "new"
        print(f"{name}: {change or 'unchanged'}")
        path.write_text(text, "utf-8")


def main(renew):
    with ProcessPoolExecutor() as pool:
        played = dict(zip(SEEDS, pool.map(digests, SEEDS, SEEDS.values()), strict=True))
    frozen = json.loads(DIGESTS.read_text("utf-8")) if DIGESTS.exists() else {}
    moved = 0
    for name, now in played.items():
        was = dict(enumerate(frozen.get(name, "").split()))
        if seeds := [SEEDS[name][n] for n, digest in enumerate(now) if was.get(n) != digest]:
            print(f"{name}: {len(seeds)} of {len(now)} battles moved, the first at seed {seeds[0]}")
        moved += len(seeds)
    print(f"{sum(map(len, played.values()))} battles, {how_it_runs()}: {moved} moved")
    if renew:
        lines = {name: " ".join(now) for name, now in played.items()}
        DIGESTS.write_text(json.dumps(lines, indent=0) + "\n", "utf-8")
        renew_stories()
    return bool(moved and not renew)


if __name__ == "__main__":
    sys.exit(main("--renew" in sys.argv))
