"""Who held which objective or sangar, and when. These add up what happened, and need no test."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median_low

from sim.formats.results_tables import MomentRow
from sim.lab.why.answer import Finding
from sim.lab.why.records import Record

_PLACES_TOLD = 3


def objectives(records: Sequence[Record], side: str, hexes: Sequence[str]) -> Iterator[Finding]:
    """How often a side ends with each, those that best tell its wins from the rest first."""
    if not hexes:
        return
    taken = {at: [_holds_since(record, side, at) for record in records] for at in hexes}
    won = [record.winner == side for record in records]
    shares = {at: _shares(turns, won) for at, turns in taken.items()}
    told = sorted(shares, key=lambda at: min(shares[at].values()) - max(shares[at].values()))
    told = told[:_PLACES_TOLD]
    parts = [_objective(at, shares[at], [t for t in taken[at] if t is not None]) for at in told]
    shown = sorted(range(len(records)), key=lambda n: (taken[told[0]][n] is None, not won[n]))
    figures = {f"{at} in {name}": share for at in told for name, share in shares[at].items()}
    text = f"{side} ends the battle holding {'; '.join(parts)}."
    yield Finding("ground", text, [records[n].key.seed for n in shown[:3]], figures)


def _holds_since(record: Record, side: str, at: str) -> int | None:
    rows = [row for row in record.moments["held"] if row.name == at]
    return rows[-1].turn if rows and rows[-1].side == side else None


def _shares(turns: Sequence[int | None], won: Sequence[bool]) -> dict[str, float]:
    groups = defaultdict(list)
    for turn, win in zip(turns, won, strict=True):
        groups[win].append(turn is not None)
    if len(groups) == 1:
        return {"battles": fmean(groups[won[0]])}
    return {"its wins": fmean(groups[True]), "the rest": fmean(groups[False])}


def _objective(at: str, shares: dict[str, float], turns: Sequence[int]) -> str:
    if not turns:
        return f"{at} in none"
    often = " and ".join(f"{share:.0%} of {name}" for name, share in shares.items())
    since = f"turn {turn}" if (turn := median_low(turns)) else "the start"
    return f"{at} in {often}, typically from {since}"


def sangars(records: Sequence[Record]) -> Iterator[Finding]:
    """What becomes of those that are most often manned."""
    stays = defaultdict(list)
    for record in records:
        for place, last in _stays(record).items():
            stays[place].append((last, record.key.seed))
    told = sorted(stays, key=lambda place: -len(stays[place]))[:_PLACES_TOLD]
    parts, figures = [], {}
    for side, at in told:
        lost = [last for last, _ in stays[side, at] if last.side != side]
        figures[f"{side} keeps {at}"] = kept = (len(stays[side, at]) - len(lost)) / len(records)
        parts.append(f"{side} mans {at} to the end in {kept:.0%} of battles{_lost(lost)}")
    if parts:
        shown = sorted(stays[told[0]], key=lambda stay: stay[0].side == told[0][0])
        seeds = [seed for _, seed in shown[:3]]
        yield Finding("ground", f"Of the sangars, {'; '.join(parts)}.", seeds, figures)


def _stays(record: Record) -> dict[tuple[str, str], MomentRow]:
    """By side and hex, the row that ends its last stay there, or begins it if it never ends."""
    inside: dict[str, str] = {}
    stays = {}
    for row in record.moments["sangar"]:
        for side in filter(None, (inside.get(row.name), row.side)):
            stays[side, row.name] = row
        inside[row.name] = row.side
    return stays


def _lost(rows: Sequence[MomentRow]) -> str:
    if not rows:
        return ""
    fates = Counter("destroyed" if r.detail else "taken" if r.side else "emptied" for r in rows)
    fate, turn = fates.most_common(1)[0][0], median_low(row.turn for row in rows)
    return f" (otherwise it is most often {fate}, about turn {turn})"
