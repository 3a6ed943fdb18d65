"""What a side keeps in mind for its record sheets, from one turn to the next."""

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from sim import Hex

if TYPE_CHECKING:
    from .foes import Foe


@mypyc_attr(serializable=True)
class Memory:
    def __init__(self) -> None:
        self.met = 0  # the turn on which one of them first fired
        self.lull = 0  # grows with each turn since then of little fire, and falls with one of much
        self.effort = 0.0  # by how much this turn's fire has been more than a little
        self.goal: Hex = ""  # where it is looking for the enemy
        self.due = 0  # the turn by which it gives that up
        self.searched: dict[Hex, int] = {}  # the turn on which it last saw each place empty
        self.places: list[Hex] = []  # that it searches
        # By unit: what was left of it, and the damage that would destroy that from front and rear.
        self.toughness: dict[str, tuple[object, tuple[float, float]]] = {}

        self.when = -1, False  # the turn that the rest is about, and whether units are moving
        self.foes: dict[str, Foe] = {}
        self.odds = 0.0  # the points of the enemy against its own, once worked out
        self.bound: dict[str, Hex] = {}  # where each of its own has been sent
        self.dealt: dict[str, float] = {}  # the damage that each enemy should take from its fire
        self.marks: list[Foe] | None = None  # once all have moved
