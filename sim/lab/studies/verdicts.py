"""What a study's figures come to, in a sentence, and whether its errors could overturn that."""

from collections.abc import Mapping

from sim.formats.results import Interval, Standing
from sim.lab.studies.intervals import Z, wilson

NO_PAIRS = "There is no verdict: on no seed did both battles finish."


def clear(difference: Interval) -> bool:
    return difference.low > 0 or difference.high < 0


def percent(rate: Interval) -> str:
    return f"{rate.p:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def seating(agents: Mapping[str, str]) -> str:
    if len(names := set(agents.values())) == 1:
        return f"{names.pop()} on both sides"
    return " and ".join(f"{agent} as {side}" for side, agent in agents.items())


def of_a_batch(standing: Standing, z: float = Z, agents: Mapping[str, str] | None = None) -> str:
    if standing.battles == standing.errors:
        return "No battle finished."
    whose = f"With {seating(agents)}, " if agents else "With these agents, "
    for side, score in standing.score.items():
        if score.low > 0.5:
            verdict = (
                f"{whose}it favours {side}, who scores {percent(score)}, a draw counting half."
            )
            worst = _with_errors(standing, side, 0, z)
            return verdict + _overturned(f"{side} lost them all", worst) * (worst.low <= 0.5)
    side, score = next(iter(standing.score.items()))
    verdict = f"{whose}neither side is clearly ahead: {side} scores {percent(score)}."
    for side in standing.score:
        if (best := _with_errors(standing, side, standing.errors, z)).low > 0.5:
            return verdict + _overturned(f"{side} won them all", best)
    return verdict


def _with_errors(standing: Standing, side: str, won: int, z: float) -> Interval:
    return wilson(standing.wins[side] + standing.draws / 2 + won, standing.battles, z)


def _overturned(supposing: str, score: Interval) -> str:
    return f" The errors could overturn this: had {supposing}, it would score {percent(score)}."


def of_a_change(side: str, difference: Interval) -> str:
    p, low, high = (100 * abs(x) for x in (difference.p, difference.low, difference.high))
    if not clear(difference):
        return (
            f"No clear difference: the variant may cost {side} up to {low:.1f} points of score "
            f"in 100, or gain it up to {high:.1f}."
        )
    effect, way = ("helps", "rises") if difference.p > 0 else ("hurts", "falls")
    return (
        f"The variant {effect} {side}: its score {way} by {p:.1f} points in 100 "
        f"(95% interval {min(low, high):.1f} to {max(low, high):.1f})."
    )


def errors_could_overturn(difference: Interval, worst: Interval, best: Interval) -> bool:
    """`worst` and `best` are the difference had every error gone against, and for, the variant."""
    return any(_sign(other) != _sign(difference) for other in (worst, best))


def _sign(difference: Interval) -> int:
    return (difference.low > 0) - (difference.high < 0)


def nothing_changed(finished: int, seeds: int) -> str:
    same = f"No battle changed: on every seed of {finished:,}, the events were the same."
    return same + unfinished(finished, seeds)


def unfinished(finished: int, seeds: int) -> str:
    """`finished` counts the seeds on which both battles did."""
    lost = seeds - finished
    return f" On {lost:,} of {seeds:,} seeds a battle ended in an error." if lost else ""
