"""Nothing in a side's view comes from beyond its knowledge.

Take a battle, strike out everything that one side could not know, and put lies in its place. That
side's page must not change by one byte.
"""

from random import Random

import pytest
from msgspec.structs import replace
from support.witnessed import MENAGERIE

import sim
from sim.engine.fog import redacted
from sim.formats.log_file import Log, header_for
from sim.lab.fight import fight
from sim.model import events as ev
from sim.report.fold import Fold
from sim.report.replay_page import replay_page

# All that the page shows, with what it would say of every hex, at every so many lines.
SHOWN = """(stride) => view.story.filter((line) => line.place % stride === 0).map(({ place }) => {
  go(place);
  followNext(view.known());
  const hexes = data.chart.cells.map((_, k) =>
    map.contentsOf(labelOf(k % data.chart.width + 1, Math.floor(k / data.chart.width) + 1)));
  map.paint();
  const parts = [...document.querySelectorAll("#score, main, footer")].map((one) => one.innerHTML);
  return [...parts, hexes.join(), [...map.changes.keys()], location.hash];
})"""


def log_of(scenario, seed, events):
    return Log(header_for(scenario, seed), list(events), [], None)


def falsified(scenario, events, side, rng):
    """Another battle, which looks the same to `side`."""
    (enemy,) = set(scenario.sides) - {side}
    truth, known, told = Fold(scenario), set(), []
    for event in events:
        truth.apply(event)
        at = f"{rng.randint(1, scenario.map.width):02}{rng.randint(1, scenario.map.height):02}"
        unseen = []
        if side in event.seen_by and isinstance(event, ev.Sighted | ev.GunObserved):
            if isinstance(event, ev.Sighted) or event.unit not in truth.pictures[side].units:
                unseen.append(glance(event, truth.pictures[None].units[event.unit], at))
        elif side not in event.seen_by and isinstance(event, ev.ShellLanded) and event.side == side:
            unseen.append(replace(event, at=at, radius=9, lost=not event.lost))
        if rng.random() < 0.05:
            unseen += lies(enemy, at, next(iter(scenario.unit_types)), event.turn)
        told += [replace(e, turn=event.turn, phase=event.phase, seen_by=(enemy,)) for e in unseen]
        if side in event.seen_by:
            if isinstance(event, ev.UnitPlaced | ev.Sighted | ev.GunObserved):
                known.add(event.unit)
            told.append(replace(redacted(event, known), seen_by=(side,)))
    sides = scenario.briefings[side].sides
    card = {name: replace(one, agent=scenario.sides[name].agent) for name, one in sides.items()}
    briefing = scenario.briefing(side, frozenset(scenario.unit_types))
    return log_of(replace(briefing, sides=card), rng.getrandbits(30), told)


def glance(event, unit, elsewhere):
    """A sighting shows the counter. Tracing a gun's shell shows only what it is."""
    placed = ev.UnitPlaced(event.unit, unit.side, unit.type, elsewhere, off_board=unit.off_board)
    if isinstance(event, ev.GunObserved):
        return placed
    shown = ("at", "sky", "facing", "elevation", "inside", "men", "armour", "status", "crew")
    return replace(placed, **{name: getattr(unit, name) for name in shown})


def lies(enemy, at, kind, turn):
    return [
        ev.UnitPlaced("phantom", enemy, kind, at),
        ev.ShellFired(f"phantom@{turn}", "phantom", enemy, "indirect", "sniper", "he", 99, at),
        ev.MinesChanged(at, "fascam", 5, "ordnance.fascam"),
        ev.HexHeld(at, enemy),
        ev.Scored(enemy, "hexes", 3, "turn.victory"),
    ]


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        *((MENAGERIE, seed) for seed in range(2, 5)),
        ("ambush", 1),
        ("night-raid", 1),
        ("outpost", 1),
    ],
    ids=lambda value: str(getattr(value, "stem", value)),
)
def test_a_sides_page_is_the_same_whatever_it_could_not_know(name, seed):
    scenario = sim.load_scenario(name)
    events = fight(scenario, seed).events
    for side in scenario.sides:
        other = falsified(scenario, events, side, Random(seed))
        assert len(other.events) != len(events)
        same = replay_page(other, side) == replay_page(log_of(scenario, seed, events), side)
        assert same, side


@pytest.mark.parametrize("side", ["blue", "red"])
def test_so_is_all_that_the_whole_page_shows_in_its_view(
    visit, battle_page, fought, tmp_path, side
):
    other = falsified(fought.battle.scenario, fought.battle.events, side, Random(0))
    (tmp_path / "other.html").write_text(replay_page(other), encoding="utf-8")
    real, false = (
        visit(path, f"#view={side}").evaluate(SHOWN, 83)
        for path in (battle_page, tmp_path / "other.html")
    )
    assert len(real) > 5
    assert [place for place, seen in enumerate(real) if seen != false[place]] == []
