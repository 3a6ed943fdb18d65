"""Sifting a large force by area, without measuring to each unit in turn."""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from operator import le
from typing import Final, TypeVar

from sim.board.hexes import Hex, coords
from sim.board.memo import Memo

T = TypeVar("T")
FEW: Final = 20  # so many are quicker to measure to than to sift
_MOST: Final = 256  # so that a byte names each square, and `bytes.translate` does the measuring


class Squares:
    """A map cut into squares of so many columns and rows."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._side = next(n for n in count(1) if -(-width // n) * -(-height // n) <= _MOST)
        self._across = -(-width // self._side)
        self._gaps = Memo(self._gaps_from, _MOST)
        self.of = Memo(self._square_of, width * height)

    def __reduce__(self) -> tuple[type["Squares"], tuple[int, int]]:
        return Squares, (self._width, self._height)

    def sift(
        self, things: Iterable[T], squares: Iterable[int], ranges: Iterable[float], at: Hex
    ) -> Iterator[T]:
        """Each thing has a square and a range. Keep all in range of a hex, and some just beyond."""
        return compress(things, map(le, bytes(squares).translate(self._gaps[self.of[at]]), ranges))

    def _square_of(self, at: Hex) -> int:
        """Off the map, the nearest."""
        column, row = coords(at)
        x, y = min(max(column, 1), self._width) - 1, min(max(row, 1), self._height) - 1
        return y // self._side * self._across + x // self._side

    def _gaps_from(self, square: int) -> bytes:
        """The fewest hexes to each square: a step changes the column and the row by 1 at most."""
        y, x = divmod(square, self._across)
        places = (divmod(other, self._across) for other in range(_MOST))
        apart = (max(abs(down - y), abs(along - x)) for down, along in places)
        return bytes(min(255, max(0, (squares - 1) * self._side + 1)) for squares in apart)
