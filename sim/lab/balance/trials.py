"""How the search asks for battles. It plays none itself: it yields trials, and is sent results."""

from collections.abc import Generator
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from sim.lab.balance.tactics import Tactic

Pair = tuple[Tactic, Tactic]  # the first side's plan, and the second's
_FOR_THE_MARGIN = 0.25  # of a battle's worth, so that a side that always loses can still improve


class Trial(NamedTuple):
    pair: Pair
    seed: int  # counted from 0


class Result(NamedTuple):
    """For the first side. A battle that ends in an error has none."""

    score: float
    margin: int
    digest: str = ""


Value = TypeVar("Value")
Asking = Generator[list[Trial], list[Result | None], Value]


def pair_of(side: int, ours: Tactic, theirs: Tactic) -> Pair:
    return (theirs, ours) if side else (ours, theirs)


class Trials:
    """One search's budget, seeds and luck."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(f"{seed}|balance")
        self.budget = self.spent = self.seeds_used = 0
        self._scale = 0.0  # a usual margin

    def ask(self, trials: list[Trial]) -> Asking[list[Result | None]]:
        """Never past the budget: what there is no room for has no result."""
        asked = trials[: self.budget - self.spent]
        self.spent += len(asked)
        results = (yield asked) if asked else []
        if not self._scale and (margins := [abs(r.margin) for r in results if r]):
            self._scale = max(fmean(margins), 1)
        return results + [None] * (len(trials) - len(asked))

    def fresh_seeds(self, count: int) -> range:
        self.seeds_used += count
        return range(self.seeds_used - count, self.seeds_used)

    def worth(self, result: Result | None, side: int) -> float:
        """A plan under which a battle ends in an error is worth nothing."""
        if result is None:
            return 0.0
        lead = 0.5 + result.margin / (abs(result.margin) + self._scale) / 2
        worth = result.score + _FOR_THE_MARGIN * (lead - result.score)
        return 1 - worth if side else worth
