"""The game as a house rule may read it."""

from copy import deepcopy
from types import MappingProxyType
from typing import Any, NoReturn, cast

from sim.board.board import Board
from sim.board.hexes import Hex
from sim.board.terrain import Terrain
from sim.house.rule import spelt
from sim.model.bodies import Body
from sim.model.game import Game
from sim.model.knowledge import Knowledge
from sim.model.unit import Unit
from sim.rules.shared import seeing


class _ReadOnly:
    """A unit changed with no event to tell of it would make the log a lie."""

    def __init__(self, real: Unit | Body) -> None:
        self.__dict__["_real"] = real

    def __getattr__(self, name: str) -> Any:
        value = getattr(self.__dict__.get("_real"), name)
        if isinstance(value, Body):
            return _ReadOnly(value)
        return MappingProxyType(value) if isinstance(value, dict) else value

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(
            f"a rule cannot set a unit's {name}; use game.remember, or an action such as game.harm"
        )


class _Shown(_ReadOnly):
    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Shown) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return str(self.id)


def shown(unit: Unit) -> Unit:
    return cast(Unit, _Shown(unit))


class Situation:
    """The `game` of a hook that changes nothing. In a forecast or a refusal it is one side's
    knowledge: an enemy out of sight is not there, and one in sight has no secrets.
    """

    def __init__(self, game: Game, clause: str, subject: Unit | None, side: str = "") -> None:
        self._game, self._clause, self._subject = game, clause, subject
        known = game.knowledge
        self._known: dict[str, Knowledge] = {side: known[side]} if side in known else known
        self._units = known[side].units if side in known else game.units

    def __getattr__(self, name: str) -> NoReturn:
        if name in ("remember", "say", "roll", "harm", "blast", "smoke", "heat", "morale_check"):
            raise AttributeError(
                f"game.{name} acts, but this hook must change nothing, since forecasts call it too"
            )
        members = ", ".join(member for member in dir(type(self)) if not member.startswith("_"))
        raise AttributeError(f"game has no {name}; it has {members}")

    @property
    def turn(self) -> int:
        return self._game.turn

    @property
    def phase(self) -> str:
        return self._game.phase

    @property
    def sides(self) -> tuple[str, ...]:
        return self._game.sides

    @property
    def board(self) -> Board:
        return self._game.board

    @property
    def units(self) -> list[Unit]:
        """Those in play, of both sides."""
        return [shown(unit) for unit in self._units.values() if unit.in_play]

    def unit(self, name: str | None) -> Unit | None:
        """By its id, as in `shot.target` or `attack.by`; none if it is not known."""
        unit = self._units.get(name or "")
        return None if unit is None else shown(unit)

    def units_at(self, at: Hex) -> list[Unit]:
        return [unit for unit in self.units if unit.on_ground and unit.at == at]

    def terrain(self, at: Hex) -> Terrain:
        if at not in self._game.board.terrain:
            raise ValueError(f"{at!r} is not a hex of the map")
        return self._game.board.terrain[at]

    def work(self, at: Hex) -> str | None:
        """`sangar`, `foxhole`, `trench` or none."""
        work = self._game.works.get(at)
        return None if work is None else work.kind

    def sees(self, unit: Unit, at: Hex) -> bool:
        return unit.stage == "map" and seeing.sees(self._game, self._real(unit), at, 1)

    def figure(self, name: str, unit: Unit | None = None) -> Any:
        """One of this rule's figures, or any other by its whole key, as it binds the unit.

        By default that is the unit that the hook is about.
        """
        whom = unit or self._subject
        rules = whom.rules if whom else self._game.rules
        key = name if "." in name else f"{self._clause}.{spelt(name, 'a figure')}"
        if key not in rules:
            own = ", ".join(self._game.scenario.house_clauses[self._clause].figures) or "none"
            raise ValueError(f"there is no figure {name!r}; this rule's are: {own}")
        return deepcopy(rules[key])

    def recall(self, about: Unit | str, name: str, default: Any = None) -> Any:
        """What this rule has remembered about a unit, a hex or a side, if that is known here."""
        key = self._note(about, name)
        notes = [known.notes[key] for known in self._known.values() if key in known.notes]
        # Where the sides differ, the secret is the newer: the enemy has what it was last told.
        return deepcopy(max(notes, key=lambda note: note[1])[0]) if notes else default

    def _note(self, about: Unit | str, name: str) -> str:
        return f"{self._clause}|{about if isinstance(about, str) else self._real(about).id}|{name}"

    def _real(self, unit: Unit) -> Unit:
        if not isinstance(cast(object, unit), _Shown):
            raise TypeError(f"{unit!r} is not a unit; game.unit(id) gives one")
        real: Unit = vars(unit)["_real"]
        return real
