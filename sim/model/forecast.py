"""What an attack is likely to do, as far as the side that makes it can tell."""

from mypy_extensions import mypyc_attr

from sim.board.hexes import Hex
from sim.model.unit import Unit


@mypyc_attr(allow_interpreted_subclasses=True)
class Forecast:
    """`chance` is that of a hit, and `lands` the turn on which it would come."""

    def __init__(self, chance: float = 0.0, lands: int = 0) -> None:
        self.chance, self.lands = chance, lands

    @property
    def spread(self) -> dict[Hex, float]:
        """Each hex of the map on which a shell or stone may fall, with its chance."""
        return {}

    def harm_to(self, unit: Unit) -> float:
        """The share of a friend or enemy that it is expected to destroy, from 0 to 1.

        The unit is taken as given: to ask about another hex, change its `at` and `inside`.
        """
        raise NotImplementedError
