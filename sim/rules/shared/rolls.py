"""A roll with its modifiers, and the event that tells of it."""

from sim.model.dice import Dice, Faces
from sim.model.events import Rolled
from sim.model.figures import Amount, Figures, Modifiers, clause_of
from sim.model.game import Game
from sim.model.terms import total
from sim.model.unit import Unit


class Roll:
    __slots__ = ("dice", "final", "modifiers", "original", "purpose")

    def __init__(self, purpose: str, dice: Faces, modifiers: Modifiers = ()) -> None:
        self.purpose, self.dice, self.modifiers = purpose, dice, modifiers
        self.original = sum(dice)
        self.final = self.original + total(modifiers)

    def modified(self, modifiers: Modifiers) -> "Roll":
        """The same dice, read with other modifiers."""
        return Roll(self.purpose, self.dice, modifiers)

    @property
    def doubles(self) -> bool:
        return self.dice[0] == self.dice[1]

    def event(
        self, unit: str, clause: str, outcome: str, against: Amount | None = None, by: str = ""
    ) -> Rolled:
        dice, modifiers = self.dice, self.modifiers
        return Rolled(
            self.purpose, clause, dice, self.final, outcome, unit, modifiers, against, by=by
        )

    def needing(self, rules: Figures, key: str, unit: str, outcome: str, by: str = "") -> Rolled:
        """Read against the figure at `key`, naming the special rule that changed it, if any."""
        event = self.event(unit, clause_of(key), outcome, rules[key], by)
        if key in rules.reasons:
            event.terms = (rules.modifier(key, ""),)
        return event

    def tell(
        self,
        game: Game,
        unit: Unit,
        clause: str,
        outcome: str,
        against: Amount | None = None,
        by: str = "",
    ) -> None:
        game.mention(unit, self.event(unit.id, clause, outcome, against, by))


def roll(
    dice: Dice, purpose: str, modifiers: Modifiers = (), count: int = 2, sides: int = 6
) -> Roll:
    return Roll(purpose, dice.roll(purpose, count, sides), modifiers)
