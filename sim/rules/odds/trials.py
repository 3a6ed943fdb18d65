"""Running a rule that changes the game, on a copy of it, with dice that can be enumerated."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sim.model.dice import Dice, Faces
from sim.model.game import Game


class _TrialDice:
    """Hands out the given dice for the rolls that matter, and low faces for all the rest."""

    def __init__(self, dice: Dice, matters: Callable[[str, str], bool]) -> None:
        self.dice = dice
        self.matters = matters

    def hand(self, turn: int, phase: str, actor: str, target: str) -> Dice:
        return _Hand(self, target)

    def new_turn(self) -> None:
        """A trial lasts one shot."""

    def copy(self) -> "_TrialDice":
        return self


class _Hand(NamedTuple):
    dice_source: _TrialDice
    target: str

    def roll(self, purpose: str, count: int = 2, sides: int = 6) -> Faces:
        if self.dice_source.matters(purpose, self.target):
            return self.dice_source.dice.roll(purpose, count, sides)
        return (2,) * count

    def pick(self, purpose: str, faces: Sequence[int]) -> int:
        if self.dice_source.matters(purpose, self.target):
            return self.dice_source.dice.pick(purpose, faces)
        return faces[0]


def trial(game: Game, dice: Dice, matters: Callable[[str, str], bool] | None = None) -> Game:
    """A copy with no events yet. `matters(purpose, target)` limits which rolls are enumerated."""
    twin = game.copy()
    twin.events = []
    twin.dice_source = _TrialDice(dice, matters or (lambda purpose, target: True))
    return twin
