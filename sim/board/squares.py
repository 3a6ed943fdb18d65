"""Sifting a large force by area, without looking at each unit in turn."""

from collections.abc import Iterable, Iterator
from itertools import compress, count
from typing import TypeVar

from sim.board.hexes import Hex, coords
from sim.board.memo import Memo

T = TypeVar("T")
_MOST = 256  # so that a byte names each square, and `bytes.translate` does the sifting
_WINDOWS_KEPT = 1 << 11


class Squares:
    """A map cut into squares of so many columns and rows."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._side = next(n for n in count(1) if -(-width // n) * -(-height // n) <= _MOST)
        self._across = -(-width // self._side)
        self._windows = Memo(self._window, _WINDOWS_KEPT)
        self.of = Memo(self._square_of, width * height)

    def sift(self, things: Iterable[T], squares: Iterable[int], at: Hex, hexes: int) -> Iterator[T]:
        """Given the square of each thing: all those within so many hexes, and some just beyond."""
        return compress(things, bytes(squares).translate(self._windows[self.of[at], hexes]))

    def _square_of(self, at: Hex) -> int:
        column, row = coords(at)
        x, y = min(column, self._width) - 1, min(row, self._height) - 1
        return y // self._side * self._across + x // self._side

    def _window(self, around: tuple[int, int]) -> bytes:
        """A 1 for each square within range. A step changes the column and the row by 1 at most."""
        square, hexes = around
        (y, x), reach = divmod(square, self._across), -(-hexes // self._side)
        places = (divmod(other, self._across) for other in range(_MOST))
        return bytes(abs(down - y) <= reach and abs(along - x) <= reach for down, along in places)
