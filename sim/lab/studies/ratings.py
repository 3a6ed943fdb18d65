"""Scores and Bradley-Terry ratings from a round robin, whose pairings all share their seeds.

A seed that suits an agent in one pairing may suit it in them all. So it is seeds, not battles,
that are independent, and every interval here is worked out seed by seed.
"""

from collections.abc import Sequence
from math import log, sqrt
from typing import TYPE_CHECKING, NamedTuple

from sim.formats.results import Interval
from sim.lab.studies.intervals import ALPHA, Z, around

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

    Array = NDArray[float64]

_ELO = 400 / log(10)
# Half a drawn battle is imagined at each seating, so that an unbeaten agent's rating is finite.
_IMAGINED = 0.5
_MOST_STEPS = 200


class Seating(NamedTuple):
    first: int  # the agent on the first side
    second: int
    scores: Sequence[float]  # the first side's on each seed so far; NaN where nobody scored


def _by_seed(seatings: Sequence[Seating]) -> "Array":
    """A row for each seating, and a column for each seed."""
    import numpy as np

    scores = np.full((len(seatings), max(len(s.scores) for s in seatings)), np.nan)
    for row, seating in zip(scores, seatings, strict=True):
        row[: len(seating.scores)] = seating.scores
    return scores


def record(seatings: Sequence[Seating], agent: int, others: Sequence[int]) -> tuple[Interval, int]:
    """An agent's score against these others, and how many battles that rests on.

    About two seeds won outright and two lost are imagined, as in Agresti and Coull's interval,
    which this is when each seed's battles all go the same way.
    """
    import numpy as np

    met = [s for s in seatings if any({s.first, s.second} == {agent, other} for other in others)]
    scores = _by_seed(met)
    second = [seating.second == agent for seating in met]
    scores[second] = 1 - scores[second]
    won, played = np.nansum(scores, axis=0), np.isfinite(scores).sum(axis=0)
    if not (battles := int(played.sum())):
        return Interval(0.0, 0.0, 1.0), 0
    imagined, size = Z * Z / 2, int(played.max())
    padded = battles + 2 * imagined * size
    centre = float(won.sum() + imagined * size) / padded
    squares = float(((won - centre * played) ** 2).sum())
    squares += imagined * size**2 * (centre**2 + (1 - centre) ** 2)
    return around(float(won.sum()) / battles, centre, Z * sqrt(squares) / padded, 0.0), battles


def rate(agents: int, seatings: Sequence[Seating]) -> list[Interval]:
    """Ratings on the Elo scale, allowing for the advantage of one side.

    An interval is the wider of two: one from how the seeds differ (the sandwich estimate), and one
    from the curvature of the likelihood, which still holds when no seed has gone another way yet.
    """
    import numpy as np
    from scipy.special import stdtrit

    design = np.zeros((len(seatings), agents + 1))
    for row, seating in zip(design, seatings, strict=True):
        row[[seating.first, seating.second, agents]] = 1, -1, 1
    scores = _by_seed(seatings)
    strength, covariance = _fit(design, scores)
    surprises = np.nan_to_num(scores - _expected(design, strength)[:, None])
    pulls = covariance @ design.T @ surprises  # how far each seed moves each rating
    freedom = max(scores.shape[1] - 1, 1)
    spread = np.sqrt((pulls**2).sum(axis=1) * (freedom + 1) / freedom)
    by_seeds = stdtrit(freedom, 1 - ALPHA / 2) * spread
    reaches = np.maximum(by_seeds, Z * np.sqrt(covariance.diagonal())) * _ELO
    found = zip((strength * _ELO).tolist()[:agents], reaches.tolist(), strict=False)
    return [Interval(rating, rating - reach, rating + reach) for rating, reach in found]


def _expected(design: "Array", strength: "Array") -> "Array":
    import numpy as np

    chances: Array = 1 / (1 + np.exp(-design @ strength))
    return chances


def _fit(design: "Array", scores: "Array") -> "tuple[Array, Array]":
    """By Newton's method: the strengths, and the inverse of the curvature there."""
    import numpy as np

    won = np.nansum(scores, axis=1) + _IMAGINED / 2
    played = np.isfinite(scores).sum(axis=1) + _IMAGINED
    strength = np.zeros(design.shape[1])
    for _ in range(_MOST_STEPS):
        expected = _expected(design, strength)
        curvature = design.T @ (design * (played * expected * (1 - expected))[:, None])
        # Only differences can be known; the pseudo-inverse keeps the ratings' mean at 0.
        covariance = np.linalg.pinv(curvature, rcond=1e-12, hermitian=True)
        step = covariance @ design.T @ (won - played * expected)
        strength += step / max(1.0, longest := abs(step).max())
        if longest < 1e-9:
            break
    return strength, covariance
