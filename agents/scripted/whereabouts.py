"""What lies near a hex, found without measuring to everything in a large battle."""

from bisect import bisect_left, bisect_right
from operator import itemgetter
from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from sim import Hex, distance

T = TypeVar("T")
_FEW: Final = 12  # so many are quicker to measure to than to sort
_CORNER: Final = "0101"


@mypyc_attr(serializable=True)
class Whereabouts(Generic[T]):
    """Things that are near each other are about as far from the map's corner."""

    __slots__ = ("_out", "_things")

    def __init__(self, things: list[tuple[Hex, T]]) -> None:
        self._things = things
        self._out: list[int] = []  # how far each is from the corner
        if len(things) > _FEW:
            self._things = sorted(things, key=lambda thing: distance(_CORNER, thing[0]))
            self._out = [distance(_CORNER, at) for at, _ in self._things]

    def near(self, at: Hex, hexes: int) -> list[tuple[int, T]]:
        """Each thing within so many hexes, after its distance."""
        things = self._things
        if self._out:
            out = distance(_CORNER, at)
            things = things[
                bisect_left(self._out, out - hexes) : bisect_right(self._out, out + hexes)
            ]
        found = []
        for there, thing in things:
            if (away := distance(at, there)) <= hexes:
                found.append((away, thing))
        return found

    def nearest(self, at: Hex, count: int) -> list[T]:
        """So many of the nearest things, or all that there are; in no particular order."""
        if len(self._things) <= count:
            return [thing for _, thing in self._things]
        hexes = 16
        while len(found := self.near(at, hexes)) < count:
            hexes *= 2
        return [thing for _, thing in sorted(found, key=itemgetter(0))[:count]]
