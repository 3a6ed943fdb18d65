"""A recorded game: a battle in words and its digest, kept to show when a change moves it."""

from itertools import zip_longest
from pathlib import Path

from support.generated import scenario_for

from sim import load_scenario
from sim.engine.battle import Battle, digest_of
from sim.formats.scenario_file import bundled_scenarios
from sim.lab.fight import fight
from sim.report.narration import narrate

FOLDER = Path(__file__).parents[1] / "recorded"
DIGESTS = FOLDER / "digests.json"
SEEDS = {**dict.fromkeys(bundled_scenarios(), range(200)), "generated": range(0, 1200, 4)}


def digests(name, seeds):
    """Shortened: 32 bits are plenty to notice a change."""
    bundled = name != "generated" and load_scenario(name)
    return [fight(bundled or scenario_for(seed), seed).result.digest[:8] for seed in seeds]


def recording(battle: Battle) -> str:
    story = narrate(battle.events, scenario=battle.scenario)
    lines = [battle.scenario.name, *story, f"digest {digest_of(battle.events)}"]
    return "\n".join(lines) + "\n"


def first_change(recorded: str, played: str) -> str | None:
    turn = "set-up"
    pairs = zip_longest(recorded.splitlines(), played.splitlines(), fillvalue="(nothing)")
    for number, (was, now) in enumerate(pairs, 1):
        if was != now:
            return f"line {number}, in {turn}:\n  was: {was.strip()}\n  now: {now.strip()}"
        turn = was.lower() if was.startswith("Turn ") else turn
    return None
