"""Telling good ideas from lucky ones with few play-outs.

Each play-out tries several ideas at once, for different units, and a regression shares out the
credit. The play-outs of a heat share their dice, so that much of the luck is the heat's own. After
each round the worse ideas are dropped. Deeper play-outs add more variance than signal, so
only the last heats, among the finalists, are played beyond the present turn; but more of them are
when that takes them to the end of the battle.
"""

from collections.abc import Callable, Mapping
from itertools import groupby
from math import ceil, hypot, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy.sparse.linalg import lsqr

from .intents import Intent, slot

_HEAT = 8  # play-outs with the same dice
_AT_ONCE = 4  # ideas in a play-out, on average
_ROUNDS, _SURVIVE, _FINALISTS = 4, 0.6, 4
_DEEP, _TO_THE_END = 1 / 4, 1 / 2  # of the heats
_WITH_FIRE = 1.3  # a turn's luck, against what is left of it without that of the fire phase
_LEAST_LUCK = 1.0  # points: a quiet turn's ideas still bear on the turns after it
_USUAL_NOISE, _USUAL_WEIGHT = 0.5, 4  # as a share of the luck; and play-outs' worth of belief


class Estimate(NamedTuple):
    """The points that an idea gains over the doctrine, and the standard error of that."""

    gain: float
    error: float


class Belief(NamedTuple):
    """Of an idea untried: what it shows by the end of this turn, and what more in those after.

    Both are in units of this turn's luck.
    """

    now: Estimate
    later: Estimate


class _Trial(NamedTuple):
    heat: int
    ideas: list[Intent]
    worth: float


# Given ideas, a seed and whether to go deep: the worth after this turn, and at the end.
PlayOut = Callable[[list[Intent], int, bool], tuple[float, float]]


def weigh(
    beliefs: Mapping[Intent, Belief],
    play_out: PlayOut,
    budget: int,
    rng: Random,
    nearly_over: bool = False,
) -> dict[Intent, Estimate]:
    """The ideas still standing after `budget` play-outs, best first."""
    alive, now, later = list(beliefs), list[_Trial](), list[_Trial]()
    heats, estimates = ceil(budget / _HEAT), _estimates(beliefs, [], [])
    shallow = heats - ceil(heats * (_TO_THE_END if nearly_over else _DEEP))
    for heat in range(heats):
        seed, deep = rng.getrandbits(64), heat >= shallow
        for ideas in _deal(alive, min(_HEAT, budget - len(now)), rng):
            first, last = play_out(ideas, seed, deep)
            now.append(_Trial(heat, ideas, first))
            later += [_Trial(heat, ideas, last - first)] * deep
        if (heat + 1) * _ROUNDS // heats > heat * _ROUNDS // heats:
            estimates = _estimates(beliefs, now, later)
            alive.sort(key=lambda idea: -sum(estimates[idea]))  # by what it might yet be worth
            del alive[max(_FINALISTS, round(len(alive) * _SURVIVE)) :]
    return {idea: estimates[idea] for idea in sorted(alive, key=lambda i: -estimates[i].gain)}


def _deal(ideas: list[Intent], size: int, rng: Random) -> list[list[Intent]]:
    """Each unit tries each of its ideas equally often, and otherwise keeps to the doctrine."""
    rivals: dict[tuple[str, type], list[Intent]] = {}
    for idea in ideas:
        rivals.setdefault(slot(idea), []).append(idea)
    hands: list[list[Intent]] = [[] for _ in range(size)]
    for own in rivals.values():
        times = max(1, min(round(_AT_ONCE * size / len(ideas)), size // (len(own) + 1)))
        for hand, idea in zip(rng.sample(hands, size), own * times, strict=False):
            hand.append(idea)
    return hands


def _estimates(
    beliefs: Mapping[Intent, Belief], now: list[_Trial], later: list[_Trial]
) -> dict[Intent, Estimate]:
    luck = _luck(now)
    soon = {idea: _times(belief.now, luck) for idea, belief in beliefs.items()}
    late = {idea: _times(belief.later, luck) for idea, belief in beliefs.items()}
    first, rest = _regress(soon, now, _USUAL_NOISE * luck), _regress(late, later, luck)
    return {
        idea: Estimate(one.gain + rest[idea].gain, hypot(one.error, rest[idea].error))
        for idea, one in first.items()
    }


def _luck(trials: list[_Trial]) -> float:
    """How much the play-outs of one heat differ, in points."""
    heats = [[trial.worth for trial in heat] for _, heat in groupby(trials, lambda t: t.heat)]
    spreads = [float(np.var(worths, ddof=1)) for worths in heats if len(worths) > 1]
    return max(_LEAST_LUCK, _WITH_FIRE * sqrt(fmean(spreads or [0])))


def _times(estimate: Estimate, factor: float) -> Estimate:
    return Estimate(estimate.gain * factor, estimate.error * factor)


def _regress(
    priors: dict[Intent, Estimate], trials: list[_Trial], usual_noise: float
) -> dict[Intent, Estimate]:
    """A worth is its heat's luck plus the gains of its ideas: ridge regression on the priors."""
    if not trials:
        return priors
    usual, doubt = np.array(list(priors.values())).T
    tried = np.array([[idea in trial.ideas for idea in priors] for trial in trials], dtype=float)
    heats = np.array([trial.heat for trial in trials])
    together = np.equal.outer(heats, heats)
    less_luck = np.eye(len(trials)) - together / together.sum(axis=1)  # takes off a heat's mean
    design = less_luck @ tried * doubt
    surprise = less_luck @ (np.array([trial.worth for trial in trials]) - tried @ usual)
    noise, freedom = usual_noise, len(trials) - len(set(heats)) + _USUAL_WEIGHT
    for _ in range(2):  # the first fit measures the noise for the second
        shifts = lsqr(design, surprise, damp=noise)[0]
        squares = ((surprise - design @ shifts) ** 2).sum() + _USUAL_WEIGHT * usual_noise**2
        noise = sqrt(squares / freedom)
    gains = usual + shifts * doubt
    errors = doubt / np.sqrt(1 + (design**2).sum(axis=0) / noise**2)
    return dict(zip(priors, map(Estimate, gains.tolist(), errors.tolist()), strict=True))
