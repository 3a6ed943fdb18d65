"""The verdict of a search for balance, in words."""

from collections.abc import Iterator
from itertools import pairwise

from sim.formats.results import EVEN, Balance, Interval, Point, Step
from sim.lab.studies.verdicts import percent
from sim.report.phrases import listed
from sim.report.words import table


def _score(score: Interval) -> str:
    return "unknown" if score.high - score.low == 1 else percent(score)


def gain_words(gain: Interval) -> str:
    if gain.low == gain.high:
        return "nothing: no better plan was found"
    return f"{gain.p * 100:+.1f} points ({gain.low * 100:+.1f} to {gain.high * 100:+.1f})"


def step_words(step: Step) -> str:
    return f"round {step.round}: {step.text} ({step.gain * 100:+.0f} points on {step.seeds} seeds)"


def headline(balance: Balance) -> str:
    if balance.doubt:
        return f"Unsettled: {balance.doubt}."
    players = " against ".join(dict.fromkeys(balance.agents.values()))
    outcome = "it is even" if balance.verdict == "even" else f"it favours {balance.verdict}"
    return f"When both sides try, with the plans open to {players}, {outcome}."


def fairest_words(balance: Balance) -> str:
    """With where to look next, if even the fairest value leaves a side clearly ahead."""
    if not (best := balance.fairest):
        return ""
    told = f"The fairest is {_value(best)}, and the rest is about that."
    if any(
        point.score.low <= 0.5 + EVEN and point.score.high >= 0.5 - EVEN for point in balance.curve
    ):
        return told
    for one, other in pairwise(balance.curve):
        if (one.score.p < 0.5) != (other.score.p < 0.5):
            between = f"between {_value(one)} and {_value(other)}"
            return f"No value is even: the lead changes sides {between}. {told}"
    return f"No value is even, and the same side leads at each: try others. {told}"


def _value(point: Point) -> str:
    return ", ".join(f"{key}={value}" for key, value in point.values.items())


def ways_taken(balance: Balance) -> Iterator[str]:
    """A side that chooses for itself may have found the way round with no help."""
    for side, lanes in balance.ways.items():
        if told := [f"the {lane} ({share:.0%})" for lane, share in lanes.items() if share >= 0.1]:
            yield f"In tuned play, {side}'s units cross the map by {listed(told)}."


def balance_lines(balance: Balance) -> Iterator[str]:
    side = balance.side
    if balance.fairest:
        yield f"{side}'s score at each value, with both sides tuned:"
        rows = [(*point.values.values(), _score(point.score)) for point in balance.curve]
        yield from table([(*balance.fairest.values, "score (95% interval)"), *rows])
        yield from (fairest_words(balance), "")
    yield headline(balance)
    if balance.doubt and not balance.errors:
        yield "A larger --budget may settle it."
    yield f"{side}'s score on seeds that the search never used, with 95% intervals:"
    yield from table(
        [("default play", _score(balance.default)), ("both sides tuned", _score(balance.tuned))]
    )
    yield "What each side gains by its plans, against the other's:"
    yield from table(
        [
            (name, "nothing: its agent has no plans" if name in balance.fixed else gain_words(gain))
            for name, gain in balance.gains.items()
        ]
    )
    yield from ("", "The plans, with the share of battles in which each is played:")
    for plan in (plan for plans in balance.plans.values() for plan in plans):
        yield f"  {plan.share:4.0%}  {plan.text}"
        if plan.command:
            yield f"        {plan.command}"
    yield from ways_taken(balance)
    yield ""
    rounds = f", in {balance.rounds} rounds" if balance.rounds else ""
    yield f"{balance.battles:,} battles{rounds}{':' if balance.steps else '.'}"
    yield from (f"  {step_words(step)}" for step in balance.steps)
