"""The mixes that are best against each other, given the score of each plan against each."""

import numpy as np
from scipy.optimize import linprog

from sim.lab.balance.tactics import Floats

_SAMPLES = 24
_LEAST_SHARE = 0.1
_PARTS = 20  # shares are rounded to twentieths


def maximin(payoffs: Floats) -> Floats:
    """The shares of the rows that make the worst column best."""
    rows, columns = payoffs.shape
    if 1 in payoffs.shape:  # there is nothing to mix
        return np.array(np.arange(rows) == payoffs.min(axis=1).argmax(), np.float64)
    solved = linprog(
        c=[0] * rows + [-1],
        A_ub=np.hstack([-payoffs.T, np.ones((columns, 1))]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
    )
    shares: Floats = solved.x[:rows]
    return shares


def hedged(payoffs: Floats, errors: Floats, seed: int) -> Floats:
    """The mean solution of games within the standard errors, since luck may have ranked plans."""
    luck = np.random.default_rng(seed).normal(size=(_SAMPLES, *payoffs.shape))
    shares = np.mean([maximin(payoffs + errors * sample) for sample in luck], axis=0).round(6)
    shares[shares < min(_LEAST_SHARE, shares.max())] = 0
    parts = np.rint(shares / shares.sum() * _PARTS)
    parts[parts.argmax()] += _PARTS - parts.sum()
    rounded: Floats = parts / _PARTS
    return rounded
