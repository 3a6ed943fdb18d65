"""Each side in turn looks for its best reply to the other's mix of plans.

A reply that proves itself joins that side's plans, and the mixes are solved afresh over all of
them, so that the search cannot go round in circles. This is the double oracle, or PSRO.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

import numpy as np

from sim.lab.balance.heats import Heats
from sim.lab.balance.matrix import hedged
from sim.lab.balance.tactics import Mix, Space, Tactic, dealt
from sim.lab.balance.trials import Asking, Pair, Result, Trial, Trials, pair_of

_BATTLES_A_ROUND = 250  # times the square of the number of rounds
_PROOF, _A_CELL = 0.32, 0.05  # of the battles allowed for a reply; what is not needed passes on
_PROOF_STEPS = 3
_SPREAD = 0.35  # the standard deviation of a battle's worth
_HOPELESS, _WORTH_KEEPING, _CLEAR = -0.3, 1.0, 2.3  # standard errors of gain
_A_REAL_GAIN = 0.05  # in score


class Reply(NamedTuple):
    """A plan that was kept, and its gain over the side's mix, on seeds that had not chosen it."""

    round: int
    side: int
    tactic: Tactic
    gain: float
    seeds: int


class Search:
    def __init__(self, spaces: Sequence[Space], mixes: Sequence[Mix], seed: int) -> None:
        self.trials = Trials(seed)
        self.heats = [Heats(side, space, self.trials) for side, space in enumerate(spaces)]
        self.mixes = list(mixes)
        self.kept = [list(mix) for mix in mixes]
        self.replies: list[Reply] = []
        self.gaining = [False, False]  # in its last reply
        self.table: dict[Pair, dict[int, Result]] = defaultdict(dict)  # by seed
        self.rounds = 0

    def learn_from(self, earlier: "Search") -> None:
        """Start where a search of a like scenario ended."""
        self.mixes, self.trials.seeds_used = list(earlier.mixes), earlier.trials.seeds_used
        for side, mix in enumerate(self.mixes):
            self.kept[side] = list(dict.fromkeys([*self.kept[side], *mix]))
            self.heats[side].played += [h._replace(against={}) for h in earlier.heats[side].played]

    def can_choose(self, side: int) -> bool:
        space = self.heats[side].space
        return bool(space.levels) or len({*space.candidates, *self.kept[side]}) > 1

    def play(self, budget: int) -> Asking[None]:
        self.trials.budget = budget
        sides = [side for side in (0, 1) if self.can_choose(side)]
        self.rounds = max(2, round(sqrt(budget / _BATTLES_A_ROUND))) if sides else 0
        turns = [(number, side) for number in range(1, self.rounds + 1) for side in sides]
        for done, (number, side) in enumerate(turns):
            allowed = (budget - self.trials.spent) / (len(turns) - done)
            ours, theirs, heats = self.mixes[side], self.mixes[1 - side], self.heats[side]
            # What has served the enemy may serve this side too.
            alike = heats.space.levels == self.heats[1 - side].space.levels
            borrowed = [tactic for tactic in theirs if tactic and alike]
            tactic = yield from heats.best_reply(ours, theirs, borrowed, allowed)
            self.gaining[side] = False
            if tactic is not None:
                yield from self._prove(number, side, tactic, allowed)
            yield from self._fill_table(max(2, int(allowed * _A_CELL)))
            self._solve()

    def _prove(self, number: int, side: int, tactic: Tactic, allowed: float) -> Asking[None]:
        """Play it beside the side's mix on fresh seeds, until it is clearly better or is not."""
        count = max(1, int(allowed * _PROOF / _PROOF_STEPS / 2))
        worths: list[float] = []
        scores: list[float] = []
        for _ in range(_PROOF_STEPS):
            ours, theirs = (
                dealt(self.mixes[who], count, self.trials.rng) for who in (side, 1 - side)
            )
            trials = [
                Trial(pair_of(side, plan, enemy), seed)
                for seed, usual, enemy in zip(
                    self.trials.fresh_seeds(count), ours, theirs, strict=True
                )
                for plan in (tactic, usual)
            ]
            results = yield from self._for_the_table(trials)
            for new, old in zip(results[::2], results[1::2], strict=True):
                if new and old:
                    worths.append(self.trials.worth(new, side) - self.trials.worth(old, side))
                    scores.append((new.score - old.score) * (-1 if side else 1))
            if not _HOPELESS < _standard_errors(worths) < _CLEAR + 1:
                break
        gain = fmean(scores) if scores else 0.0
        self.gaining[side] = gain > _A_REAL_GAIN and _standard_errors(scores) > _CLEAR
        if self.gaining[side] or _standard_errors(worths) > _WORTH_KEEPING:
            self.replies.append(Reply(number, side, tactic, gain, len(scores)))
            self.kept[side] = list(dict.fromkeys([*self.kept[side], tactic]))

    def _for_the_table(self, trials: list[Trial]) -> Asking[list[Result | None]]:
        """Heats stay out of it, since a plan that wins them has had more than its share of luck."""
        results = yield from self.trials.ask(trials)
        for trial, result in zip(trials, results, strict=True):
            if result:
                self.table[trial.pair][trial.seed] = result
        return results

    def _fill_table(self, battles: int) -> Asking[None]:
        pairs = [(first, second) for first in self.kept[0] for second in self.kept[1]]
        lacking = {pair: battles - len(self.table[pair]) for pair in pairs}
        seeds = enumerate(self.trials.fresh_seeds(battles))
        yield from self._for_the_table(
            [Trial(pair, seed) for done, seed in seeds for pair in pairs if done < lacking[pair]]
        )

    def _solve(self) -> None:
        cells = [
            [
                [self.trials.worth(r, 0) for r in self.table[first, second].values()]
                for second in self.kept[1]
            ]
            for first in self.kept[0]
        ]
        payoffs = np.array([[fmean(cell or [0.5]) for cell in row] for row in cells])
        errors = np.array([[_standard_error(cell) for cell in row] for row in cells])
        for side, game in enumerate(((payoffs, errors), (-payoffs.T, errors.T))):
            shares = hedged(*game, self.trials.rng.getrandbits(32))
            self.mixes[side] = {
                t: float(s) for t, s in zip(self.kept[side], shares, strict=True) if s
            }


def _standard_error(values: Sequence[float]) -> float:
    """One more value of the usual spread is imagined, or a few that agree would be certain."""
    squares = len(values) * pstdev(values) ** 2 if values else 0
    return sqrt(squares + _SPREAD**2) / (len(values) + 1)


def _standard_errors(gains: Sequence[float]) -> float:
    return fmean(gains) / _standard_error(gains) if gains else 0.0
