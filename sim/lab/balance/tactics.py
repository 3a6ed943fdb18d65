"""The plans that one side may choose among, and mixes of them."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

Setting = float | str
Tactic = tuple[tuple[str, Setting], ...]  # a doctrine's plan, as a key: its settings, sorted
Mix = dict[Tactic, float]  # shares, which add up to 1
Floats = NDArray[np.float64]

_STEPS = 4  # between a weight's lowest value and its highest


def tactic_of(plan: Mapping[str, Setting]) -> Tactic:
    settings = ((key, v if isinstance(v, str) else float(v)) for key, v in plan.items())
    return tuple(sorted(setting for setting in settings if setting[0] != "share"))


def mix_of(doctrine: Mapping[str, Any]) -> Mix:
    """What a side plays when nothing is tuned."""
    plans = [plan for plan in doctrine.get("plans", ()) if plan.get("share", 1)] or [{}]
    total, mix = sum(plan.get("share", 1) for plan in plans), Mix()
    for plan in plans:
        mix[tactic_of(plan)] = mix.get(tactic_of(plan), 0) + plan.get("share", 1) / total
    return mix


def dealt(mix: Mix, count: int, rng: Random) -> list[Tactic]:
    """So many plans, each as near to its share as can be, in no order."""
    tactics, start = list(mix), rng.random()
    places = np.searchsorted(np.cumsum(list(mix.values())), (np.arange(count) + start) / count)
    hand = [tactics[min(place, len(tactics) - 1)] for place in places]
    rng.shuffle(hand)
    return hand


class Space:
    """A choice takes one of its words, a weight one of five values; or either is unsaid."""

    def __init__(
        self,
        choices: Mapping[str, Sequence[str]],
        ranges: Mapping[str, tuple[float, float]],
        usual: Mapping[str, Any],
        candidates: Sequence[Mapping[str, Setting]],
    ) -> None:
        """`usual` has what stands where a plan says nothing."""
        self._choices, self._usual = choices, usual
        self._ranges = {key: span for key, span in ranges.items() if span[0] < span[1]}
        values: dict[str, Sequence[Setting]] = dict(choices)
        values |= {key: _steps(*span) for key, span in self._ranges.items()}
        self.levels: dict[str, list[Setting | None]] = {
            key: [None, *(value for value in offered if value != usual.get(key))]
            for key, offered in sorted(values.items())
        }
        self.candidates = list(dict.fromkeys(map(tactic_of, candidates)))
        self._rows = [
            np.array([self._features(key, level) for level in levels])
            for key, levels in self.levels.items()
        ]

    def _features(self, key: str, value: Setting | None) -> list[float]:
        value = self._usual.get(key) if value is None else value
        if key in self._choices:
            return [float(value == word) * 0.5**0.5 for word in (None, *self._choices[key])]
        low, high = self._ranges[key]
        return [(float(value or 0) - float(self._usual.get(key, 0))) / (high - low)]

    def features(self, tactics: Sequence[Tactic]) -> Floats:
        """A row for each. Plans that differ in one choice are a distance of 1 apart."""
        plans = map(dict, tactics)
        return np.array(
            [[x for key in self.levels for x in self._features(key, p.get(key))] for p in plans]
        )

    def features_at(self, places: NDArray[np.int64]) -> Floats:
        """The same, of plans given as columns of places in `levels`."""
        return np.hstack([rows[at] for rows, at in zip(self._rows, places, strict=True)])

    def tactic_at(self, places: Sequence[int]) -> Tactic:
        chosen = ((key, self.levels[key][at]) for key, at in zip(self.levels, places, strict=True))
        return tuple((key, value) for key, value in chosen if value is not None)

    def neighbours(self, tactic: Tactic) -> Iterator[Tactic]:
        """The plans that differ from it in one setting."""
        for key, levels in self.levels.items():
            rest = {name: value for name, value in tactic if name != key}
            for level in levels:
                if (other := tactic_of(rest if level is None else rest | {key: level})) != tactic:
                    yield other


def _steps(low: float, high: float) -> list[float]:
    """Bounds that are whole and far apart are taken to count something, such as hexes."""
    values = np.linspace(low, high, _STEPS + 1)
    counted = low % 1 == high % 1 == 0 and high - low >= _STEPS
    return list(dict.fromkeys(float(round(v) if counted else f"{v:.3g}") for v in values))
