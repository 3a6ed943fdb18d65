"""In what share of its battles does each bundled scenario show what it is there to show?

    python tools/showcase.py [-n BATTLES] [--seed FIRST] [SCENARIO...]

It exits with 1 if an order is refused, if a scenario's main sights appear in half of its battles or
fewer, or if one of its rarer sights never does.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sim import load_scenario
from sim.lab.fight import fight
from sim.model import events

# A sight is a clause that some event cites, a manner of fire, a round, or one of `_WORDS`.
MAIN = {
    "benchmark": "indirect short direct sangar.cover",
    "outpost": "indirect machine asl.firepower sangar.cover fire-for-effect volley",
    "counter-battery": "counter-battery.observed answered-off-map answered-on-map",
    "flak-alley": "flak ada flak.ground-map flak.altitude-maps bomb",
    "ambush": "point-blank boresight.reveal laid-shot",
    "night-raid": "illumination smoke fascam homing tacops.tag guided-hit",
    "desert-sangars": "fire-for-effect ordnance sangar.manhandle overrun",
    "rubble": "placed asl.close-combat",
    "siege": "stone bolt machine.drift machine.mishap breach mace.melee",
    "breakthrough": "reinforced exited",
    "two-lances": "meks.jump meks.heat meks.piloting meks.critical meks.kick indirect sangar.cover",
}
RARE = {
    "desert-sangars": "sangar.kia sangar.critical sangar.overrun belly-hit recovered",
    "rubble": "sangar.kia thrown asl.melee",
    "counter-battery": "indirect.adjust indirect.ranged-in",
    "night-raid": "copperhead inferno laser-inhibiting flechette cluster",
}
_FLATTEN = ("sangar.kia", "sangar.critical", "sangar.overrun")  # these count only if it falls
_WORDS: dict[str, Callable[[Any], object]] = {
    "answered-on-map": lambda e: _is_an_answer(e) and e.aim,
    "answered-off-map": lambda e: _is_an_answer(e) and not e.aim,
    "laid-shot": lambda e: type(e) is events.ShellFired and "boresight.aim" in _cited(e),
    "belly-hit": lambda e: _is_a_roll(e, "to-kill") and e.clause == "sangar.underbelly",
    "guided-hit": lambda e: _is_a_roll(e, "homing") and e.outcome == "hit",
    "recovered": lambda e: type(e) is events.GunManned and e.crew,
    "breach": lambda e: type(e) is events.TerrainChanged and e.clause == "machine.kill",
    "reinforced": lambda e: type(e) is events.UnitPlaced and e.turn > 1,
    "exited": lambda e: type(e) is events.UnitExited and e.clause == "turn.zones",
    "refused": lambda e: type(e) is events.Refused,
}


def _is_an_answer(event: Any) -> bool:
    return type(event) is events.ShellFired and event.manner == "indirect" and bool(event.target)


def _is_a_roll(event: Any, purpose: str) -> bool:
    return type(event) is events.Rolled and event.purpose == purpose


def _cited(event: events.Event) -> list[str]:
    return [modifier.clause for modifier in getattr(event, "modifiers", ())]


def sights_in(event: events.Event) -> Iterator[str]:
    clause = getattr(event, "clause", "")
    if clause not in _FLATTEN or type(event) is events.WorkDestroyed:
        yield clause
    yield from _cited(event)
    if isinstance(event, events.ShellFired | events.ShotFired):
        yield from (event.manner, getattr(event, "ammo", ""))
    if isinstance(event, events.BattleEnded):
        yield f"{event.winner or 'neither'} wins"
    yield from (word for word, applies in _WORDS.items() if applies(event))


def shares(name: str, seeds: range, settings: Sequence[str] = ()) -> dict[str, float]:
    """The share of battles in which each sight appears at least once."""
    scenario, counts = load_scenario(name, overrides=settings), Counter[str]()
    for seed in seeds:
        counts.update({sight for e in fight(scenario, seed).events for sight in sights_in(e)})
    return {sight: count / len(seeds) for sight, count in counts.items()}


def report(name: str, seeds: range) -> bool:
    found, sound = shares(name, seeds), True
    wins = ", ".join(f"{side} {found.get(f'{side} wins', 0):.0%}" for side in ("blue", "red"))
    print(f"{name}: {wins}, orders refused in {found.get('refused', 0):.0%}")
    for sights, least in ((MAIN[name], 0.5), (RARE.get(name, ""), 0)):
        for sight in sights.split():
            share = found.get(sight, 0)
            print(f"  {sight:26}{share:6.1%}{'' if share > least else '  too seldom'}")
            sound &= share > least
    return sound and "refused" not in found


def main() -> int:
    parser = argparse.ArgumentParser(description="What the bundled scenarios show.")
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO")
    parser.add_argument("-n", type=int, default=200, help="battles of each")
    parser.add_argument("--seed", type=int, default=1000, help="the first seed")
    given = parser.parse_args()
    if unknown := [name for name in given.scenarios if name not in MAIN]:
        parser.error(f"{unknown[0]} is not one of {', '.join(MAIN)}")
    seeds = range(given.seed, given.seed + max(1, given.n))
    results = [report(name, seeds) for name in given.scenarios or MAIN]
    return 0 if all(results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
