"""Dice that fall every way they can, one way after another."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import TypeVar

from sim.model.dice import Dice, Faces

T = TypeVar("T", bound=Hashable)


def distribution(step: Callable[[Dice], T]) -> dict[T, Fraction]:
    """The chance of each result of a step, which must depend on its dice and change nothing."""
    dice = _Odometer()
    ways: Counter[tuple[T, int]] = Counter()
    while True:
        result = step(dice)
        ways[result, prod(dice.sizes)] += 1
        if not dice.advance():
            break
    chances: dict[T, Fraction] = {}
    for (result, out_of), count in ways.items():
        chances[result] = chances.get(result, 0) + Fraction(count, out_of)
    return chances


@lru_cache(maxsize=16)
def _throws(count: int, sides: int) -> tuple[Faces, ...]:
    return tuple(product(range(1, sides + 1), repeat=count))


class _Odometer:
    """One wheel for each draw of a run. The last wheel turns first."""

    def __init__(self) -> None:
        self.wheels: list[int] = []
        self.sizes: list[int] = []
        self.drawn = 0

    def roll(self, purpose: str, count: int = 2, sides: int = 6) -> Faces:
        throws = _throws(count, sides)
        return throws[self._draw(len(throws))]

    def pick(self, purpose: str, faces: Sequence[int]) -> int:
        return faces[self._draw(len(faces))]

    def _draw(self, size: int) -> int:
        if self.drawn == len(self.wheels):
            self.wheels.append(0)
            self.sizes.append(size)
        self.drawn += 1
        return self.wheels[self.drawn - 1]

    def advance(self) -> bool:
        """Set up the next run, if any is left."""
        self.drawn = 0
        while self.wheels and self.wheels[-1] + 1 == self.sizes[-1]:
            self.wheels.pop()
            self.sizes.pop()
        if self.wheels:
            self.wheels[-1] += 1
        return bool(self.wheels)
