"""The statistics, against their definitions and by simulation on known rates."""

from itertools import permutations
from math import log10, sqrt

import numpy as np
import pytest
from scipy.stats import binom

from sim.lab.studies import batch, comparison
from sim.lab.studies.intervals import mean_count, paired, tight, wilson
from sim.lab.studies.ratings import Seating, rate, record

TRIALS = 1000
ENOUGH = 0.93  # three standard errors under 95%, at this many trials


@pytest.mark.parametrize(("won", "played"), [(81, 263), (1, 29), (19.5, 20)])
def test_wilsons_limits_are_the_rates_from_which_the_count_is_just_significant(won, played):
    interval = wilson(won, played)
    errors = [
        (won - p * played) / sqrt(played * p * (1 - p)) for p in (interval.low, interval.high)
    ]
    assert errors == pytest.approx([1.959964, -1.959964])


def coverage(chances, looks, interval_of, stops, truth):
    """How often the last interval holds the truth, and how often a run stops early."""
    rng = np.random.default_rng(7)
    places = looks.counts
    steps = np.diff([0, *places])
    covered = early = 0
    for counts in rng.multinomial(steps, chances, (TRIALS, len(steps))).cumsum(axis=1).tolist():
        for n, seen in zip(places, counts, strict=True):
            interval = interval_of(seen, looks.z(n))
            if stops(interval):
                break
        covered += interval.low <= truth <= interval.high
        early += n < looks.last
    return covered / TRIALS, early / TRIALS


@pytest.mark.parametrize("p", [0.02, 0.2, 0.5])
@pytest.mark.parametrize(("n", "precision"), [(200, None), (None, 0.02), (None, 0.1)])
def test_win_rates_are_covered(p, n, precision):
    covered, early = coverage(
        [p, 1 - p],
        batch.looks_for(n, precision),
        lambda seen, z: wilson(seen[0], sum(seen), z),
        lambda interval: tight(interval, precision),
        p,
    )
    assert covered > ENOUGH
    if (p, precision) == (0.02, 0.02):
        assert early > 0.9


CHANGES = (-1, -0.5, 0, 0.5, 1)


@pytest.mark.parametrize(
    "chances",
    [(0.2, 0.05, 0.5, 0.05, 0.2), (0.1, 0, 0.72, 0.02, 0.16), (0, 0, 0.995, 0, 0.005)],
    ids=["no change", "a small change", "a rare change"],
)
@pytest.mark.parametrize(
    ("n", "precision", "stop_early"), [(100, None, False), (2000, None, True), (None, 0.05, True)]
)
def test_differences_are_covered_however_the_run_stops(chances, n, precision, stop_early):
    truth = np.dot(chances, CHANGES).round(9)
    covered, early = coverage(
        chances,
        comparison.looks_for(n, precision, stop_early),
        lambda seen, z: paired(dict(zip(CHANGES, seen, strict=True)), z),
        lambda interval: tight(interval, precision) or (stop_early and comparison.clear(interval)),
        truth,
    )
    assert covered > ENOUGH
    if truth > 0.05 and n == 2000:
        assert early > 0.9


def test_pairing_saves_what_the_variances_say():
    # Each score varies by 1/4 and the change by 1/5, so 200 battles do the work of 500.
    assert comparison.battles_saved({(1, 1): 40, (0, 0): 40, (1, 0): 10, (0, 1): 10}) == 300
    assert comparison.battles_saved({(1, 1): 25, (0, 0): 25, (1, 0): 25, (0, 1): 25}) == 0
    assert comparison.battles_saved({(1, 1): 50, (0, 0): 50}) is None


def test_ratings_see_through_a_sides_advantage():
    # Odds of 3 to 1 for the better agent and 3 to 1 for the first side: 9 to 1, and then evens.
    better, worse = rate(2, [Seating(0, 1, ([1] * 9 + [0]) * 5000), Seating(1, 0, [1, 0] * 25_000)])
    assert better.p == pytest.approx(-worse.p) == pytest.approx(200 * log10(3), abs=0.1)


def test_an_unbeaten_agent_has_a_finite_rating_clear_of_the_rest():
    best, worst = rate(2, [Seating(0, 1, [1] * 100), Seating(1, 0, [0] * 100)])
    assert worst.high < best.low < best.high < 2000


@pytest.mark.parametrize("seeds", [12, 60])
@pytest.mark.parametrize("luck", ["a side's", "an agent's", "a battle's"])
def test_a_tournament_is_covered_whoevers_luck_a_seed_decides(luck, seeds):
    rng, truth, trials = np.random.default_rng(7), np.array([120, 40, -40, -120]), 200
    scale, seats = 400 / np.log(10), list(permutations(range(4), 2))
    chance = 1 / (1 + np.exp((truth - truth[:, None]) / scale))
    covered = np.zeros(3)
    for _ in range(trials):
        # A difference of Gumbel draws is logistic, so the truth is Bradley-Terry in all three.
        shared, form = rng.logistic(0, scale, seeds), rng.gumbel(0, scale, (4, seeds))
        seatings = []
        for a, b in seats:
            own = rng.logistic(0, scale, seeds)
            edge = {"a side's": shared, "an agent's": form[a] - form[b], "a battle's": own}[luck]
            seatings.append(Seating(a, b, 1.0 * (edge + truth[a] - truth[b] > 0)))
        rated = zip(rate(4, seatings), truth, strict=True)
        overall, pairing = record(seatings, 0, range(4))[0], record(seatings, 1, [3])[0]
        covered += (
            np.mean([rating.low <= true <= rating.high for rating, true in rated]),
            overall.low <= chance[0, 1:].mean() <= overall.high,
            pairing.low <= chance[1, 3] <= pairing.high,
        )
    assert min(covered / trials) > ENOUGH


@pytest.mark.parametrize("n", [10, 50, 200])
def test_wilsons_interval_covers_on_average_over_all_rates(n):
    intervals = np.array([(i.low, i.high) for i in (wilson(won, n) for won in range(n + 1))])
    rates = np.linspace(0.005, 0.995, 199)[:, None]
    holds = (intervals[:, 0] <= rates) & (rates <= intervals[:, 1])
    assert (binom.pmf(range(n + 1), n, rates) * holds).sum(axis=1).mean() > 0.948


def test_a_score_with_draws_and_a_sweeps_chosen_point_are_covered():
    rng, truths = np.random.default_rng(7), np.array([0.3, 0.42, 0.47, 0.56, 0.7])
    covered = 0
    for luck in rng.uniform(0.0, 1.0, (TRIALS, 100, 1)):  # every point meets the same seeds
        scores = ((luck < truths - 0.05) / 2 + (luck < truths + 0.05) / 2).sum(axis=0)
        even = np.argmin(abs(scores - 50))
        interval = wilson(scores[even], 100)
        covered += interval.low <= truths[even] <= interval.high
    assert covered / TRIALS > ENOUGH


@pytest.mark.parametrize("n", [3, 30, 300])
@pytest.mark.parametrize("shape", ["nearly always one", "worn down, or now and then a lucky hit"])
def test_the_hits_that_a_unit_takes_are_covered(shape, n):
    rng, size = np.random.default_rng(7), (TRIALS, n)
    if shape == "nearly always one":
        truth, counts = 1.02, 1 + rng.binomial(1, 0.02, size)
    else:
        lucky, worn = rng.integers(1, 20, size), rng.poisson(30, size)
        truth, counts = 0.1 * 10 + 0.9 * 30, np.where(rng.random(size) < 0.1, lucky, worn)
    held = [one.low <= truth <= one.high for one in map(mean_count, counts.tolist())]
    assert np.mean(held) > ENOUGH
