"""Findings that need no test, since they only add up what happened."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import fmean, median_low

from sim.formats.results_tables import CONDITIONS
from sim.lab.why.answer import Finding
from sim.lab.why.records import Record
from sim.model.scenario import Needs, Scenario

_SOURCES = {"hexes": "objectives", "exits": "exits", "destroyed": "kills"}
_OFTEN = 0.25  # of a side's losses, for the clock to be worth a finding
_MOSTLY = 0.6
_NEARLY_ALWAYS = 0.95
_UNITS_NAMED = 5


def _seeds(records: Iterable[Record], best: Callable[[Record], float] = lambda _: 0) -> list[int]:
    return [record.key.seed for record in sorted(records, key=lambda r: -best(r))[:3]]


def points(
    records: Sequence[Record], sides: Sequence[str], side: str, needs: Needs | None
) -> Iterator[Finding]:
    groups = {
        name: group
        for name, score in (("wins", 1), ("losses", 0), ("draws", 0.5))
        if (group := [record for record in records if record.score(side) == score])
    }
    groups = dict(list(groups.items())[:2])
    figures: dict[str, float] = {}
    sources = []
    for who in sides:
        for way in CONDITIONS:
            means = [fmean(r.total("scored", who, way) for r in g) for g in groups.values()]
            if any(means):
                source = f"{who}'s {_SOURCES[way]}"
                sources.append((max(means) - min(means), max(means), source, means))
                figures |= {f"{source} in {name}": m for name, m in zip(groups, means, strict=True)}
    parts = [
        f"{source} {' against '.join(f'{mean:.1f}' for mean in means)}"
        for *_, source, means in sorted(sources, reverse=True)
    ]
    heading = f"Points a battle in {side}'s " + " against its ".join(groups)
    text = f"{heading}: {'; '.join(parts)}." if parts else "Neither side ever scores a point."
    if needs:
        text += f" To win, {needs.side} needs {needs.points}."
    yield Finding("points", text, [group[0].key.seed for group in groups.values()], figures)


def clock(records: Sequence[Record], side: str, turns: int) -> Iterator[Finding]:
    failed = [record for record in records if record.winner != side]
    late = [record for record in failed if record.total("late", side)]
    if len(late) >= max(_OFTEN * len(failed), 3):
        goals = Counter(row.name for r in late for row in r.moments["late"] if row.side == side)
        text = (
            f"Time runs out for {side}: in {len(late):,} of the {len(failed):,} battles that it "
            f"does not win, turn {turns} ends with the points that it needs one turn's move away, "
            f"most often at {goals.most_common(1)[0][0]}."
        )
        yield Finding("time", text, _seeds(late), {"battles": len(late), "of": len(failed)})
    elif len(failed) == len(records):
        yield from _never_arrives(records, side, turns)


def _never_arrives(records: Sequence[Record], side: str, turns: int) -> Iterator[Finding]:
    """An agent that sees it cannot arrive in time may not even set out."""
    scoring = any(r.total("scored", side, way) for r in records for way in ("hexes", "exits"))
    gaps = [row for record in records for row in record.moments["short"] if row.side == side]
    if not scoring and len(gaps) >= _MOSTLY * len(records):
        hexes = median_low(row.amount for row in gaps)
        goal = Counter(row.name for row in gaps).most_common(1)[0][0]
        text = (
            f"{side} never gets there in {turns} turns, for want of time or of a way: in "
            f"{len(gaps):,} of {len(records):,} battles it still has units at the end, the nearest "
            f"typically {hexes} {'hex' if hexes == 1 else 'hexes'} from {goal}. "
            f"`sangar balance --vary turns={turns + 1}..{turns + 3}` tells which."
        )
        seeds = _seeds(records, lambda record: record.total("short", side) == hexes)
        yield Finding("time", text, seeds, {"battles": len(gaps), "hexes": hexes})


def cut_short(records: Sequence[Record], side: str) -> Iterator[Finding]:
    """A battle ends with a side's last unit, even if the other has yet to score."""
    failed = [record for record in records if record.winner != side]
    stopped = [
        record
        for record in failed
        if record.moments["end"][0].name == "wipe-out" and record.total("short", side)
    ]
    if len(stopped) >= max(_OFTEN * len(failed), 3):
        text = (
            f"In {len(stopped):,} of the {len(failed):,} battles that {side} does not win, it "
            "still has ground to cover when the enemy's last unit goes, which ends the battle."
        )
        yield Finding("time", text, _seeds(stopped), {"battles": len(stopped), "of": len(failed)})


def way_round(records: Sequence[Record], side: str) -> Iterator[Finding]:
    """A route by which a side wins, and on which it is seldom touched."""
    won = [record for record in records if record.winner == side]
    marches = [row for record in won for row in record.moments["route"] if row.side == side]
    if len(marches) < max(len(won), 5) or len(won) < _OFTEN * len(records):
        return
    lane, count = Counter(row.detail for row in marches).most_common(1)[0]
    share, untouched = (
        count / len(marches),
        fmean(not r.amount for r in marches if r.detail == lane),
    )
    leaving = any(record.total("scored", side, "exits") for record in won)
    if untouched >= _MOSTLY and ("edge" in lane or (leaving and share >= _MOSTLY)):
        text = (
            f"The way by the {lane} is open to {side}: in its wins, {share:.0%} of its units that "
            f"cross the map go that way, and {untouched:.0%} of those are never harmed."
        )
        seeds = _seeds(won, lambda r: sum(row.detail == lane for row in r.moments["route"]))
        yield Finding("route", text, seeds, {"share": share, "unharmed": untouched})


def harm(records: Sequence[Record], side: str) -> Iterator[Finding]:
    """By the points destroyed or, for a side that destroys next to nothing, by hits."""
    killing = sum(record.total("kill", side) for record in records) >= len(records) / 2
    what, measure = ("kill", "points destroyed") if killing else ("hit", "hits")
    rows = [row for record in records for row in record.moments[what] if row.side == side]
    units: Counter[str] = Counter()
    weapons: Counter[str] = Counter()
    for row in rows:
        units[row.name] += row.amount
        weapons[row.detail] += row.amount
    if not (total := units.total()):
        return
    (top, most), *others = units.most_common(3)
    arms = ", ".join(
        f"{name} {count / total:.0%}" for name, count in weapons.most_common(3) if count
    )
    rest = " and ".join(f"{unit} {count / total:.0%}" for unit, count in others if count)
    text = (
        f"{top} does {most / total:.0%} of {side}'s harm ({most / len(records):.1f} of "
        f"{total / len(records):.1f} {measure} a battle){', then ' * bool(rest)}{rest}. "
        f"By weapon: {arms}."
    )
    seeds = _seeds(records, lambda record: record.total(what, side, top))
    yield Finding("harm", text, seeds, {"share": most / total, "a_battle": most / len(records)})


def idle(records: Sequence[Record], scenario: Scenario) -> Iterator[Finding]:
    busy = [_busy(record) for record in records]
    counts = Counter(unit for units in busy for unit in units)
    parts, all_idle = [], set()
    for side, force in scenario.sides.items():
        crews = {spec.crew for spec in force.units.values()}
        limit = (1 - _NEARLY_ALWAYS) * len(records)
        if names := [unit for unit in force.units if unit not in crews and counts[unit] <= limit]:
            more = f" and {len(names) - _UNITS_NAMED} more" * (len(names) > _UNITS_NAMED)
            parts.append(f"{side}'s {', '.join(names[:_UNITS_NAMED])}{more}")
            all_idle.update(names)
    if parts:
        share = 1 - max(counts[unit] for unit in all_idle) / len(records)
        often = "every battle" if share == 1 else f"{int(100 * share)}% of battles or more"
        text = (
            f"In {often}, these harm no enemy and score no exit, though "
            f"they may spot, rally or hold ground: {'; '.join(parts)}."
        )
        shown = [r for r, units in zip(records, busy, strict=True) if all_idle.isdisjoint(units)]
        yield Finding(
            "idle", text, _seeds(shown or records), {"units": len(all_idle), "share": share}
        )


def _busy(record: Record) -> set[str]:
    scoring = {row.side for row in record.moments["scored"] if row.name == "exits"}
    left = {unit.unit for unit in record.units if unit.fate == "exited" and unit.side in scoring}
    return left | {row.name for row in record.moments["hit"]}
