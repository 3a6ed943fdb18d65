"""Estimates with 95% intervals, and when it is fair to stop and read one."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from statistics import NormalDist, fmean

from sim.formats.results import Interval

ALPHA = 0.05
_EARLY_LOOKS = 8
_FEWEST_AT_A_LOOK = 30


def z_for(alpha: float) -> float:
    return NormalDist().inv_cdf(1 - alpha / 2)


Z = z_for(ALPHA)


def wilson(successes: float, trials: int, z: float = Z) -> Interval:
    """A draw may count as half a success: it varies less than a coin, so the interval holds."""
    if not trials:
        return Interval(0.0, 0.0, 1.0)
    p, padded = successes / trials, trials + z * z
    centre = (successes + z * z / 2) / padded
    reach = z * sqrt(successes * (1 - p) + z * z / 4) / padded
    return around(p, centre, reach, 0.0)


def paired(changes: Mapping[float, int], z: float = Z) -> Interval:
    """The mean of changes in score, given as how often each was seen.

    About one pair each way is imagined as well. Without them, a change too rare to have shown yet
    would be ruled out with certainty.
    """
    pairs = sum(changes.values())
    if not pairs:
        return Interval(0.0, -1.0, 1.0)
    imagined = z * z / 2
    total = sum(change * count for change, count in changes.items())
    squares = sum(change * change * count for change, count in changes.items()) + imagined
    padded = pairs + imagined
    centre = total / padded
    return around(total / pairs, centre, z * sqrt((squares / padded - centre**2) / padded), -1.0)


def mean_count(counts: Sequence[int]) -> Interval:
    """Student's interval for the mean of two or more counts, each at least 1.

    As for `paired`, about one more each way is imagined, so that a few that agree prove little.
    A long tail is too often missing from a sample, so that end is moved out, by Edgeworth's term.
    """
    from scipy.special import stdtrit  # slow to import

    n, mean = len(counts), fmean(counts)
    squares = sum((count - mean) ** 2 for count in counts) + Z * Z / 2
    reach = float(stdtrit(n - 1, 1 - ALPHA / 2)) * sqrt(squares / (n - 1) / n)
    lean = sum((count - mean) ** 3 for count in counts) / squares * (2 * Z * Z + 1) / (6 * n)
    return Interval(mean, max(mean - reach + min(lean, 0), 1.0), mean + reach + max(lean, 0))


def around(p: float, centre: float, reach: float, floor: float) -> Interval:
    return Interval(p, min(max(centre - reach, floor), p), max(min(centre + reach, 1.0), p))


def variance(counts: Mapping[float, int]) -> float:
    total = sum(counts.values())
    mean = sum(value * count for value, count in counts.items()) / total
    return sum((value - mean) ** 2 * count for value, count in counts.items()) / total


def tight(interval: Interval, precision: float | None) -> bool:
    return precision is not None and interval.high - interval.low <= 2 * precision


def _whole_rounds(seeds: float, maps: int) -> int:
    return ceil(seeds / maps) * maps


class Looks:
    """The counts of seeds after which a run may stop, all fixed before it starts.

    The 5% chance of being wrong is shared out among them, so the interval holds at every look at
    once, and therefore at whichever one ends the run.
    """

    def __init__(self, last: int, kept: float | None = None, maps: int = 1) -> None:
        """`kept` is the part of the 5% saved for the last look; with none, it is the only look.

        An early look waits until all of the `maps` have had the same number of seeds.
        """
        steps = range(1, _EARLY_LOOKS + 1) if kept else ()
        counts = {_whole_rounds(last / sqrt(2) ** step, maps) for step in steps}
        early = sorted(count for count in counts if _FEWEST_AT_A_LOOK <= count < last)
        self.last = last
        self.counts = (*early, last)
        self._early = frozenset(early)
        self._last_z = z_for(ALPHA * kept) if kept and early else Z
        self._early_z = z_for(ALPHA * (1 - kept) / len(early)) if kept and early else Z

    @classmethod
    def for_precision(
        cls, precision: float, span: int, most: int | None, kept: float, maps: int = 1
    ) -> "Looks":
        """The last comes where even the most varied values, `span` apart, give this precision."""
        enough = _whole_rounds((z_for(ALPHA * kept) * span / 2 / precision) ** 2, maps)
        return cls(min(enough, most or enough), kept, maps)

    def may_stop(self, seeds: int) -> bool:
        return seeds in self._early

    def z(self, seeds: int) -> float:
        return self._last_z if seeds >= self.last else self._early_z
