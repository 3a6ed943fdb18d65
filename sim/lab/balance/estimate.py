"""What each plan of one side is likely to score, from all that has been tried.

A few battles say little of one plan, but plans that share a route or a weight tell of each other.
A Gaussian process pools them, and differential evolution finds the plan that it likes best.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.optimize import differential_evolution
from scipy.spatial.distance import cdist

from sim.lab.balance.tactics import Floats, Mix, Space, Tactic

# Variances of a score that runs from 0 to 1.
_OF_A_SETTING = 0.06**2  # what it does whatever else is chosen
_OF_A_COMBINATION = 0.08**2
_OF_A_PLAN = 0.04**2
_SCALES = (0.5, 1.0, 3.0, 9.0)  # of those three: plans matter far more in some scenarios
_OF_A_HEAT = 0.3**2  # its seeds and its enemy, which all its plans share
_OF_A_BATTLE = 0.33**2
_LEAST_RELEVANCE = 0.15  # of a heat against quite another enemy
_COST_OF_A_SETTING = 0.006  # so that a plan says only what matters
_PLACES = 9  # so that the last bit of a sum cannot reorder plans from one machine to the next


class Heat(NamedTuple):
    """Some plans, each played on the same seeds against the same enemy."""

    against: Mix
    battles: int  # of each
    means: dict[Tactic, float]


class Estimate:
    def __init__(self, space: Space, heats: Sequence[Heat], enemy: Mix) -> None:
        self._space = space
        self._tried = [tactic for heat in heats for tactic in heat.means]
        self._features = space.features(self._tried)
        number = np.array([place for place, heat in enumerate(heats) for _ in heat.means])
        weights = np.array([heat.battles * _relevance(heat.against, enemy) for heat in heats])
        luck = _OF_A_HEAT * (number[:, None] == number) + np.diag(_OF_A_BATTLE / weights[number])
        means = np.array([mean for heat in heats for mean in heat.means.values()])
        means -= means.mean()
        covariance = self._covariance(self._tried)
        self._scale = min(_SCALES, key=lambda scale: _surprise(scale * covariance + luck, means))
        self._cost = _COST_OF_A_SETTING * self._scale**0.5
        self._factor = cho_factor(covariance + luck / self._scale)
        self._pull = cho_solve(self._factor, means)

    def _alike(self, features: Floats, others: Floats) -> Floats:
        near = np.exp(-cdist(features, others, "sqeuclidean"))
        alike: Floats = _OF_A_SETTING * features @ others.T + _OF_A_COMBINATION * near
        return alike

    def _covariance(self, tactics: Sequence[Tactic]) -> Floats:
        same = np.array([[tactic == tried for tried in self._tried] for tactic in tactics])
        alike = self._alike(self._space.features(tactics), self._features)
        covariance: Floats = alike + _OF_A_PLAN * same
        return covariance

    def ranked(self, tactics: Sequence[Tactic], boldness: float = 0) -> list[Tactic]:
        """The best first. Each is given the benefit of `boldness` standard deviations of doubt."""
        covariance = self._covariance(tactics)
        worth = covariance @ self._pull - self._cost * np.array([len(t) for t in tactics])
        if boldness:
            own = _OF_A_SETTING * (self._space.features(tactics) ** 2).sum(axis=1)
            known = (covariance * cho_solve(self._factor, covariance.T).T).sum(axis=1)
            doubt = own + _OF_A_COMBINATION + _OF_A_PLAN - known
            worth += boldness * np.sqrt(self._scale * np.maximum(doubt, 0))
        return [tactics[place] for place in np.argsort(-worth.round(_PLACES), kind="stable")]

    def best_guess(self, seed: int) -> Tactic:
        """Of every plan in the space, tried or not."""
        if not self._space.levels:
            return ()

        def loss(columns: Floats) -> Floats:
            places = np.rint(columns).astype(np.int64)
            worth = self._alike(self._space.features_at(places), self._features) @ self._pull
            lost: Floats = self._cost * (places > 0).sum(axis=0) - worth
            return lost.round(_PLACES)

        bounds = [(0, len(levels) - 1) for levels in self._space.levels.values()]
        found = differential_evolution(
            loss,
            bounds,
            integrality=[True] * len(bounds),
            x0=[0] * len(bounds),
            popsize=4,
            maxiter=40,
            polish=False,
            vectorized=True,
            updating="deferred",
            rng=seed,
        )
        return self._space.tactic_at([round(place) for place in found.x])


def _surprise(covariance: Floats, values: Floats) -> float:
    """The negative log-likelihood, less a constant."""
    factor = cho_factor(covariance)
    return float(values @ cho_solve(factor, values) / 2 + np.log(np.diag(factor[0])).sum())


def _relevance(then: Mix, now: Mix) -> float:
    return max(sum(min(share, now.get(t, 0)) for t, share in then.items()), _LEAST_RELEVANCE)
