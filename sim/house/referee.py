"""What a house rule may do. Each action goes through the bundled rules, and leaves its events."""

from collections.abc import Mapping
from math import isfinite

from sim.board.hexes import Hex
from sim.house.situation import Situation
from sim.model.events import Remarked
from sim.model.figures import Modifier
from sim.model.shots import Attack
from sim.model.terms import counted
from sim.model.unit import Unit
from sim.rules.asl import morale
from sim.rules.crossing.delivery import deliver
from sim.rules.shared.rolls import roll
from sim.rules.tacops import payloads

_MOST_POINTS = 10_000


def _plain_copy(value: object) -> object:
    """Anything else might not pickle, or, like a unit, would go on showing what it has become."""
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Mapping):
        return {_plain_copy(key): _plain_copy(item) for key, item in value.items()}
    for kind in (list, tuple, set, frozenset):
        if isinstance(value, kind):
            return kind(map(_plain_copy, value))
    raise TypeError(
        f"{value!r} cannot be remembered: keep numbers, text such as a unit's id, "
        "and lists, tuples, sets or dicts of them"
    )


class Referee(Situation):
    """The `game` of a hook that acts. It holds the whole truth."""

    def remember(self, about: Unit | str, name: str, value: object, openly: bool = False) -> None:
        """Keep a value in the game, where forks and replays have it too.

        One about a unit or a side is that side's secret, unless it is kept `openly`; one about
        anything else, such as a hex, is known to both.
        """
        key = self._note(about, name)
        unit = self._game.units.get(about) if isinstance(about, str) else about
        owner = unit.side if unit else about
        secret = not openly and owner in self._game.sides
        note = _plain_copy(value), secret
        for side, known in self._game.knowledge.items():
            if side == owner or not secret:
                known.notes[key] = note

    def say(self, text: str, unit: Unit | None = None) -> None:
        """Add a line to the story. One about a unit follows its name, for those who see it."""
        text = str(text).encode(errors="backslashreplace").decode()
        if unit is None:
            self._game.emit(Remarked(self._clause, text))
        else:
            self._game.mention(self._real(unit), Remarked(self._clause, text, unit.id))

    def roll(self, unit: Unit, dice: int = 2) -> int:
        """The total of so many six-sided dice, rolled for a unit."""
        if type(dice) is not int or not 1 <= dice <= 20:
            raise ValueError(f"a roll is of 1 to 20 dice, not {dice!r}")
        real = self._real(unit)
        rolled = roll(self._game.dice(real.id, self._clause), "house", count=dice)
        rolled.tell(self._game, real, self._clause, str(rolled.final))
        return rolled.final

    def harm(self, unit: Unit, points: float, by: Unit | None = None) -> None:
        """A blast of so many points on this unit alone, taken as its own system takes one."""
        real = self._real(unit)
        self._strike(real.at, points, by, (real.id,))

    def blast(self, at: Hex, points: float, by: Unit | None = None) -> None:
        """The same on everyone on the ground in a hex."""
        self.terrain(at)
        self._strike(at, points, by, None)

    def smoke(self, at: Hex, turns: int = 1) -> None:
        """Heavy smoke in a hex, until the end of the turn that is so many from now."""
        self.terrain(at)
        if turns != int(turns) or turns < 0:
            raise ValueError(f"smoke lasts a whole number of turns, not {turns!r}")
        payloads.lay_smoke(self._game, "smoke", at, 0, self._game.turn + int(turns))

    def heat(self, unit: Unit, points: int) -> None:
        """Heat from outside, as a flamer gives. Only a Mek feels it."""
        if type(points) is not int or points < 0:
            raise ValueError(f"heat is a whole number of points, not {points!r}")
        real = self._real(unit)
        if points and real.in_play and real.type.kind == "mek":
            real.plays_by.warm(self._game, real, points)

    def morale_check(self, unit: Unit, modifier: int = 0) -> bool:
        """Says whether it passed. A unit of a system with no morale always does."""
        real = self._real(unit)
        if not (real.in_play and real.plays_by.has_morale and real.type.morale):
            return True
        terms = counted(Modifier(int(modifier), self._clause, "house rule"))
        return morale.morale_check(self._game, real, terms, "", self._clause)[1]

    def _strike(
        self, at: Hex, points: float, by: Unit | None, victims: tuple[str, ...] | None
    ) -> None:
        if not (isfinite(points) and 0 <= points <= _MOST_POINTS):
            raise ValueError(f"damage is from 0 to {_MOST_POINTS:,} points, not {points!r}")
        attack = Attack(
            by=by.id if by else "",
            side=by.side if by else "",
            clause=self._clause,
            blow="blast",
            at=at,
            strength=float(points),
            victims=victims,
        )
        deliver(self._game, [attack] if points else [])
