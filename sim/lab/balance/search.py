"""Each side in turn looks for its best reply to the other's mix of plans.

A reply that proves itself joins that side's plans, and the mixes are solved afresh over all of
them, so that the search cannot go round in circles. This is the double oracle, or PSRO. The search
plays no battle itself: it yields the trials that it wants, and is sent how they went.
"""

from collections import defaultdict
from collections.abc import Generator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple, TypeVar

import numpy as np

from sim.lab.balance.estimate import Estimate, Heat
from sim.lab.balance.matrix import hedged
from sim.lab.balance.tactics import Mix, Space, Tactic, dealt

Pair = tuple[Tactic, Tactic]  # the first side's plan, and the second's

# How the battles allowed for one reply are shared out. What is not needed passes to the next.
_HEATS = ((0.26, 1.0), (0.14, 0.33), (0.12, 0.13), (0.1, 0.07))  # with the part of the field left
_PROOF, _PROOF_STEPS = 0.34, 3
_A_CELL = 0.05
_LARGEST_FIELD = 48
_FIRST_SEEDS = (2, 4)  # of each plan in the first heat: if battles are short, and otherwise
_BATTLES_A_ROUND = 250  # times the square of the number of rounds
_FOR_THE_MARGIN = 0.25  # of a battle's worth, so that a side that always loses can still improve
_SPREAD = 0.35  # the standard deviation of a battle's worth
_WORTH_KEEPING = 1.0  # standard errors of gain
_CLEAR = 2.3
_A_REAL_GAIN = 0.05  # in score


class Trial(NamedTuple):
    pair: Pair
    seed: int  # counted from 0


class Result(NamedTuple):
    """For the first side. A battle that ends in an error has none."""

    score: float
    margin: int


class Reply(NamedTuple):
    """A plan that was kept, and its gain over the side's mix, on seeds that had not chosen it."""

    round: int
    side: int
    tactic: Tactic
    gain: float
    seeds: int


Value = TypeVar("Value")
Asking = Generator[list[Trial], list[Result | None], Value]


class Search:
    def __init__(self, spaces: Sequence[Space], mixes: Sequence[Mix], seed: int) -> None:
        self._spaces, self._rng = spaces, Random(f"{seed}|balance")
        self.mixes = list(mixes)
        self.kept = [list(mix) for mix in mixes]
        self.replies: list[Reply] = []
        self.gaining = [False, False]  # in its last reply
        self.table: dict[Pair, dict[int, Result]] = defaultdict(dict)  # by seed
        self.spent = self.rounds = 0
        self._heats: tuple[list[Heat], list[Heat]] = [], []
        self._budget = self._seeds = 0
        self._scale = 0.0  # a usual margin

    def learn_from(self, earlier: "Search") -> None:
        """Start where a search of a like scenario ended."""
        self.mixes, self._seeds = list(earlier.mixes), earlier._seeds
        for side, mix in enumerate(self.mixes):
            self.kept[side] = list(dict.fromkeys([*self.kept[side], *mix]))
            self._heats[side].extend(heat._replace(against={}) for heat in earlier._heats[side])

    def untried(self, side: int) -> list[Tactic]:
        """The plans that its agent proposed, and that no heat has had room for."""
        tried = {tactic for heat in self._heats[side] for tactic in heat.means}
        return [t for t in self._spaces[side].candidates if t not in {*tried, *self.kept[side]}]

    def can_choose(self, side: int) -> bool:
        space = self._spaces[side]
        return bool(space.levels) or len({*space.candidates, *self.kept[side]}) > 1

    def play(self, budget: int) -> Asking[None]:
        self._budget = budget
        self.rounds = max(2, round(sqrt(budget / _BATTLES_A_ROUND)))
        sides = [side for side in (0, 1) if self.can_choose(side)]
        turns = [(number, side) for number in range(1, self.rounds + 1) for side in sides]
        for done, (number, side) in enumerate(turns):
            allowed = (budget - self.spent) / (len(turns) - done)
            tactic = yield from self._best_reply(side, allowed)
            yield from self._prove(number, side, tactic, allowed)
            yield from self._fill_table(max(2, int(allowed * _A_CELL)))
            self._solve()

    def _ask(self, trials: list[Trial]) -> Asking[list[Result | None]]:
        """Never past the budget: what there is no room for has no result."""
        asked = trials[: self._budget - self.spent]
        self.spent += len(asked)
        results = (yield asked) if asked else []
        if not self._scale and (margins := [abs(r.margin) for r in results if r]):
            self._scale = max(fmean(margins), 1)
        return results + [None] * (len(trials) - len(asked))

    def _fresh_seeds(self, count: int) -> range:
        self._seeds += count
        return range(self._seeds - count, self._seeds)

    def _worth(self, result: Result | None, side: int) -> float:
        """A plan under which a battle ends in an error is worth nothing."""
        if result is None:
            return 0.0
        lead = 0.5 + result.margin / (abs(result.margin) + self._scale) / 2
        worth = result.score + _FOR_THE_MARGIN * (lead - result.score)
        return 1 - worth if side else worth

    def _best_reply(self, side: int, allowed: float) -> Asking[Tactic]:
        """Successive halving: many plans on a few seeds, and then fewer on more."""
        first = allowed * _HEATS[0][0]
        needed = min(len(self.untried(side)) + 1, int(first / _FIRST_SEEDS[0]))
        size = min(max(int(first / _FIRST_SEEDS[1]), needed, 2), _LARGEST_FIELD)
        field = self._first_field(side, size)
        settled = [tactic for tactic, share in self.mixes[side].items() if share > 0.75]
        for number, (share, left) in enumerate(_HEATS):
            if number:
                estimate = self._estimate(side)
                rivals = [*field, estimate.best_guess(self._rng.getrandbits(32))]
                rivals = [t for t in dict.fromkeys(rivals) if t not in settled] or field
                field = estimate.ranked(rivals)[: max(2, round(size * left))]
            yield from self._heat(side, field, max(1, int(allowed * share / len(field))))
        return self._estimate(side).ranked(field)[0]

    def _estimate(self, side: int) -> Estimate:
        return Estimate(self._spaces[side], self._heats[side], self.mixes[1 - side])

    def _first_field(self, side: int, size: int) -> list[Tactic]:
        """The usual plan, the agent's untried ones, the most promising, and some at a venture."""
        space, mix = self._spaces[side], self.mixes[side]
        near = [other for tactic in mix for other in space.neighbours(tactic)]
        self._rng.shuffle(near)
        promising = []
        if self._heats[side]:
            known = list(dict.fromkeys([*self.kept[side], *space.candidates, *near]))
            promising = self._estimate(side).ranked(known, boldness=1)[: size * 2 // 3]
        # What has served the enemy may serve this side too.
        theirs = self.mixes[1 - side] if space.levels == self._spaces[1 - side].levels else {}
        borrowed = [tactic for tactic in theirs if tactic]
        again = self._rng.sample(space.candidates, min(len(space.candidates), size // 6))
        field = [
            max(mix, key=mix.__getitem__),
            *self.untried(side),
            *borrowed,
            *promising,
            *again,
            *near,
        ]
        return list(dict.fromkeys([*field, *space.candidates]))[:size]

    def _heat(self, side: int, field: Sequence[Tactic], battles: int) -> Asking[None]:
        enemy = self.mixes[1 - side]
        deal = zip(self._fresh_seeds(battles), dealt(enemy, battles, self._rng), strict=True)
        results = yield from self._ask(
            [Trial(_pair(side, ours, theirs), seed) for seed, theirs in deal for ours in field]
        )
        means = {
            tactic: fmean(self._worth(result, side) for result in results[place :: len(field)])
            for place, tactic in enumerate(field)
        }
        self._heats[side].append(Heat(enemy, battles, means))

    def _prove(self, number: int, side: int, tactic: Tactic, allowed: float) -> Asking[None]:
        """Play it beside the side's mix on fresh seeds, until it is clearly better or is not."""
        count = max(1, int(allowed * _PROOF / _PROOF_STEPS / 2))
        worths: list[float] = []
        scores: list[float] = []
        for _ in range(_PROOF_STEPS):
            ours, theirs = (dealt(self.mixes[who], count, self._rng) for who in (side, 1 - side))
            trials = [
                Trial(_pair(side, plan, enemy), seed)
                for seed, usual, enemy in zip(self._fresh_seeds(count), ours, theirs, strict=True)
                for plan in (tactic, usual)
            ]
            results = yield from self._for_the_table(trials)
            for new, old in zip(results[::2], results[1::2], strict=True):
                if new and old:
                    worths.append(self._worth(new, side) - self._worth(old, side))
                    scores.append((new.score - old.score) * (-1 if side else 1))
            if not 0 < _standard_errors(worths) < _CLEAR + 1:
                break
        gain = fmean(scores) if scores else 0.0
        self.gaining[side] = gain > _A_REAL_GAIN and _standard_errors(scores) > _CLEAR
        if self.gaining[side] or _standard_errors(worths) > _WORTH_KEEPING:
            self.replies.append(Reply(number, side, tactic, gain, len(scores)))
            self.kept[side] = list(dict.fromkeys([*self.kept[side], tactic]))

    def _for_the_table(self, trials: list[Trial]) -> Asking[list[Result | None]]:
        """Heats stay out of it, since a plan that wins them has had more than its share of luck."""
        results = yield from self._ask(trials)
        for trial, result in zip(trials, results, strict=True):
            if result:
                self.table[trial.pair][trial.seed] = result
        return results

    def _fill_table(self, battles: int) -> Asking[None]:
        pairs = [(first, second) for first in self.kept[0] for second in self.kept[1]]
        lacking = {pair: battles - len(self.table[pair]) for pair in pairs}
        seeds = enumerate(self._fresh_seeds(battles))
        yield from self._for_the_table(
            [Trial(pair, seed) for done, seed in seeds for pair in pairs if done < lacking[pair]]
        )

    def _solve(self) -> None:
        cells = [
            [
                [self._worth(r, 0) for r in self.table[first, second].values()]
                for second in self.kept[1]
            ]
            for first in self.kept[0]
        ]
        payoffs = np.array([[fmean(cell or [0.5]) for cell in row] for row in cells])
        errors = np.array([[_standard_error(cell) for cell in row] for row in cells])
        for side, game in enumerate(((payoffs, errors), (-payoffs.T, errors.T))):
            shares = hedged(*game, self._rng.getrandbits(32))
            self.mixes[side] = {
                t: float(s) for t, s in zip(self.kept[side], shares, strict=True) if s
            }


def _pair(side: int, ours: Tactic, theirs: Tactic) -> Pair:
    return (theirs, ours) if side else (ours, theirs)


def _standard_error(values: Sequence[float]) -> float:
    """One more value of the usual spread is imagined, or a few that agree would be certain."""
    squares = len(values) * pstdev(values) ** 2 if values else 0
    return sqrt(squares + _SPREAD**2) / (len(values) + 1)


def _standard_errors(gains: Sequence[float]) -> float:
    return fmean(gains) / _standard_error(gains) if gains else 0.0
