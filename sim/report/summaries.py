"""The answer to a batch, comparison, sweep or tournament, as lines for a terminal."""

from collections.abc import Iterator

from sim.formats.resolve.omissions import named
from sim.formats.results import (
    Balance,
    Batch,
    Comparison,
    Example,
    Impact,
    Interval,
    Standing,
    Summary,
    Sweep,
    Tournament,
)
from sim.lab.studies import verdicts
from sim.lab.studies.tally import DOUBT
from sim.report.balance_text import balance_lines
from sim.report.impact_text import impact_lines
from sim.report.words import table

_ERRORS_SHOWN = 5


def summary_lines(summary: Summary) -> list[str]:
    match summary:
        case Impact():
            return [*impact_lines(summary), *_errors(summary)]
        case Balance():
            lines = balance_lines(summary)
        case Batch():
            lines = _batch(summary)
        case Comparison():
            lines = _comparison(summary)
        case Sweep():
            lines = _sweep(summary)
        case Tournament():
            lines = _tournament(summary)
    return [*lines, *_errors(summary), *_replays(summary)]


def warnings_of(summary: Summary) -> list[str]:
    """A doubt about an agent must hold for every variant: one may be meant to sit still."""
    if isinstance(summary, Impact):
        each = ((name, warnings_of(one.comparison)) for name, one in summary.scenarios.items())
        return [
            f"{name}: {text}" for name, texts in each for text in texts if not text.endswith(DOUBT)
        ]
    variants = _variants(summary)
    warnings = list(summary.warnings) if isinstance(summary, Comparison) else []
    for text in dict.fromkeys(text for variant in variants for text in variant.warnings):
        labels = [variant.label for variant in variants if text in variant.warnings]
        if len(labels) == len(variants):
            warnings.append(text)
        elif not text.endswith(DOUBT):
            warnings.append(f"with {named(labels)}: {text}")
    return warnings


def _variants(summary: Summary) -> list[Batch]:
    return [summary] if isinstance(summary, Batch) else summary.variants


def _rate(rate: Interval) -> str:
    if rate.high - rate.low == 1:  # no battle finished
        return "unknown"
    return f"{rate.p:6.1%} ({rate.low:.1%} to {rate.high:.1%})"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _batch(batch: Batch) -> Iterator[str]:
    yield f"{_count(batch.battles, 'battle')} from seed {batch.seed}, with 95% intervals:"
    rows = [(side, f"{won:,} won", _rate(batch.win_rate[side])) for side, won in batch.wins.items()]
    yield from table([*rows, ("", f"{batch.draws:,} drawn", "")])
    yield batch.verdict or verdicts.of_a_batch(batch)
    yield "`sangar balance` asks what happens when both sides try; `sangar why`, what decides it."
    if values := batch.battle_value:
        yield "Battle value: " + ", ".join(f"{side} {n:,}" for side, n in values.items()) + "."
    yield "Endings: " + ", ".join(f"{n:,} {reason}" for reason, n in batch.reasons.items()) + "."
    if batch.by_map:
        yield ""
        head = ("map", "battles", *(f"{side} wins" for side in batch.wins), "draws", "errors")
        yield from table([head, *(_on_map(*entry) for entry in batch.by_map.items())])


def _on_map(name: str, there: Standing) -> tuple[str, ...]:
    rates = map(_rate, there.win_rate.values())
    return name, f"{there.battles:,}", *rates, f"{there.draws:,}", f"{there.errors:,}"


def _comparison(comparison: Comparison) -> Iterator[str]:
    side, (base, varied) = comparison.side, comparison.variants
    early = ", stopping early" if comparison.stopped_early else ""
    yield f"{side}'s score on {_count(base.battles, 'seed')}{early}, a draw counting half:"
    yield from table([(v.label, _rate(v.score[side])) for v in comparison.variants])
    if base.by_map:
        yield ""
        rows = [
            (name, _rate(there.score[side]), _rate(varied.by_map[name].score[side]))
            for name, there in base.by_map.items()
        ]
        yield from table([("map", "base", "variant"), *rows])
    if comparison.changed:
        yield f"The change touched {comparison.changed:,} of {_count(base.battles, 'battle')}."
    yield comparison.verdict
    if comparison.battles_saved:
        saved = _count(comparison.battles_saved, "battle")
        yield f"Pairing saved about {saved}, which separate seeds would need to be as precise."
    elif comparison.battles_saved == 0:
        yield "Pairing saved no battles: the two variants share too little of their luck."
    elif comparison.pairs and comparison.changed != 0:
        yield "Every seed showed the same change, so what pairing saved cannot be measured."


def _sweep(sweep: Sweep) -> Iterator[str]:
    battles = _count(sweep.variants[0].battles, "battle")
    yield f"{sweep.side}'s score over {battles} at each point, a draw counting half:"
    rows = [(*point.values.values(), _rate(point.score)) for point in sweep.curve]
    yield from table([(*sweep.parameters, "score (95% interval)"), *rows])
    if sweep.even:
        values = ", ".join(f"{key}={value}" for key, value in sweep.even.values.items())
        yield f"Nearest to an even fight: {values}."
        if not sweep.even.score.low <= 0.5 <= sweep.even.score.high:
            yield "Even that is clearly uneven: try other values."


def _tournament(tournament: Tournament) -> Iterator[str]:
    yield f"{_count(tournament.battles, 'battle')}, each seed from both sides, with 95% intervals:"
    rows = [
        (
            entry.agent,
            f"{round(entry.rating.p):+5} ({round(entry.rating.low):+} to "
            f"{round(entry.rating.high):+})",
            _rate(entry.score),
            f"{entry.forfeits:,}",
        )
        for entry in tournament.ratings
    ]
    yield from table([("agent", "Elo rating", "score", "forfeits"), *rows])
    yield ""
    yield from table(
        [
            (f"{pair.agent} against {pair.against}", _rate(pair.score))
            for pair in tournament.pairings
        ]
    )


def _errors(summary: Summary) -> Iterator[str]:
    if not summary.errors:
        return
    yield ""
    forfeits = sum(r.forfeits for r in summary.ratings) if isinstance(summary, Tournament) else 0
    counted = (
        f"{forfeits:,} forfeited by the agent at fault and {summary.errors - forfeits:,} "
        * bool(forfeits)
    )
    yield f"{_count(summary.errors, 'error')}, {counted}counted in no rate:"
    failures = [failure for variant in _variants(summary) for failure in variant.failures]
    failures += summary.failures if isinstance(summary, Balance) else []
    for failure in failures[:_ERRORS_SHOWN]:
        yield f"  seed {failure.seed}: {' '.join(failure.error.split())}"
        if failure.command:
            yield f"    {failure.command}"
    if summary.errors > _ERRORS_SHOWN:
        yield f"  and {summary.errors - _ERRORS_SHOWN:,} more"


def _replays(summary: Summary) -> Iterator[str]:
    for heading, examples in _worth_seeing(summary).items():
        if commands := [f"  {example.command}" for example in examples if example.command]:
            yield from ("", heading, *commands)


def offered(batch: Batch) -> dict[str, Example]:
    """Each battle once: a batch of one or two gives the same battle for several kinds."""
    once: dict[str, Example] = {}
    for kind, example in batch.examples.items():
        if example not in once.values():
            once[kind] = example
    return once


def _worth_seeing(summary: Summary) -> dict[str, list[Example]]:
    if isinstance(summary, Batch):
        examples = offered(summary)
        kinds = " and ".join(", ".join(f"a {kind}" for kind in examples).rsplit(", ", 1))
        return {f"Replay {kinds} battle:": [*examples.values()]}
    variants, heading = summary.variants, "Replay a typical battle of each:"
    if isinstance(summary, Balance):
        return {}  # each plan has its own
    if isinstance(summary, Sweep):
        variants = [variants[summary.curve.index(summary.even)]] if summary.even else []
        heading = "Replay a typical battle there:"
    elif isinstance(summary, Tournament):
        variants, heading = variants[:1], "Replay a typical battle of the first pairing:"
    return {heading: [variant.examples["typical"] for variant in variants if variant.examples]}
