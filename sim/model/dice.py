"""Dice. Every roll has a purpose, and the rules never know where the faces come from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Final, NamedTuple, Protocol

from mypy_extensions import mypyc_attr

Faces = tuple[int, ...]
Scripted = int | Faces  # a total, or each die with the coloured one first

_MIXER: Final = blake2b(digest_size=16)


class Dice(Protocol):
    """The dice in one actor's hand."""

    def roll(self, purpose: str, count: int = 2, sides: int = 6) -> Faces: ...

    def pick(self, purpose: str, faces: Sequence[int]) -> int:
        """One draw among the allowed faces: a die rolled again until it shows one of them."""


class DiceSource(Protocol):
    """Where a battle's dice come from."""

    def hand(self, turn: int, phase: str, actor: str, target: str) -> Dice: ...

    def new_turn(self) -> None: ...

    def copy(self) -> "DiceSource": ...


@mypyc_attr(serializable=True)
class SeededDice:
    """A roll depends only on its key, so a changed rule leaves every other roll alone.

    The key and its hashing are part of the log format.
    """

    __slots__ = ("counts", "seed")

    def __init__(self, seed: int, counts: Mapping[str, int] | None = None) -> None:
        self.seed = seed
        self.counts = dict(counts or {})

    def hand(self, turn: int, phase: str, actor: str, target: str) -> Dice:
        return _SeededHand(self.counts, f"{self.seed}|{turn}|{phase}|{actor}|{target}|")

    def new_turn(self) -> None:
        self.counts.clear()  # no key is drawn on in two turns

    def copy(self) -> "SeededDice":
        return SeededDice(self.seed, self.counts)


class _SeededHand:
    __slots__ = ("counts", "key")

    def __init__(self, counts: dict[str, int], key: str) -> None:
        self.counts, self.key = counts, key

    def _draw(self, purpose: str) -> int:
        key = self.key + purpose
        count = self.counts[key] = self.counts.get(key, 0) + 1
        # With 128 bits, the bias of taking remainders is too small ever to be measured.
        mixer = _MIXER.copy()
        mixer.update(f"{key}|{count}".encode())
        return int.from_bytes(mixer.digest())

    def roll(self, purpose: str, count: int = 2, sides: int = 6) -> Faces:
        bits = self._draw(purpose)
        if count == 2:
            both = bits % (sides * sides)
            return both % sides + 1, both // sides + 1
        return tuple(bits // sides**die % sides + 1 for die in range(count))

    def pick(self, purpose: str, faces: Sequence[int]) -> int:
        return faces[self._draw(purpose) % len(faces)]


class DiceError(Exception):
    """A script lacks a die that the rules call for, or gives one that cannot be rolled."""


class Drawn(NamedTuple):
    turn: int
    purpose: str
    actor: str
    target: str
    faces: Faces
    scripted: bool


@mypyc_attr(serializable=True)
class ScriptedDice:
    """Dice given in advance, under `purpose`, or under `purpose unit` for one actor or target.

    `always` answers a purpose whose list has run out; after that `rest` does, if there is one.
    """

    def __init__(
        self,
        script: Mapping[str, Sequence[Scripted]],
        always: Mapping[str, Scripted] | None = None,
        rest: DiceSource | None = None,
    ) -> None:
        self.unused = {key: list(rolls) for key, rolls in script.items()}
        self.always = dict(always or {})
        self.rest = rest
        self.drawn: list[Drawn] = []

    def hand(self, turn: int, phase: str, actor: str, target: str) -> Dice:
        rest = self.rest.hand(turn, phase, actor, target) if self.rest else None
        return _ScriptedHand(self, turn, actor, target, rest)

    def new_turn(self) -> None:
        if self.rest:
            self.rest.new_turn()

    def copy(self) -> "ScriptedDice":
        twin = ScriptedDice(self.unused, self.always, self.rest.copy() if self.rest else None)
        twin.drawn = list(self.drawn)
        return twin


@dataclass
class _ScriptedHand:
    dice_source: ScriptedDice
    turn: int
    actor: str
    target: str
    rest: Dice | None

    def roll(self, purpose: str, count: int = 2, sides: int = 6) -> Faces:
        given, _ = self._next(purpose)
        if given is not None:
            return self._note(purpose, _faces(given, purpose, count, sides), True)
        return self._note(purpose, self._spare(purpose).roll(purpose, count, sides), False)

    def pick(self, purpose: str, faces: Sequence[int]) -> int:
        while True:
            given, standing = self._next(purpose)
            if given is None:
                return self._note(purpose, (self._spare(purpose).pick(purpose, faces),), False)[0]
            face = self._note(purpose, _faces(given, purpose, 1, max(6, *faces)), True)[0]
            if face in faces:
                return face
            if standing:
                raise DiceError(f"{purpose}: {face} would be rolled again for ever")

    def _next(self, purpose: str) -> tuple[Scripted | None, bool]:
        keys = (f"{purpose} {self.target}", f"{purpose} {self.actor}", purpose)
        for key in keys:
            if self.dice_source.unused.get(key):
                return self.dice_source.unused[key].pop(0), False
            if key in self.dice_source.always:
                return self.dice_source.always[key], True
        return None, False

    def _spare(self, purpose: str) -> Dice:
        if self.rest is None:
            who = " against ".join(name for name in (self.actor, self.target) if name)
            raise DiceError(f"no die is given for {purpose} ({who})")
        return self.rest

    def _note(self, purpose: str, faces: Faces, scripted: bool) -> Faces:
        self.dice_source.drawn.append(
            Drawn(self.turn, purpose, self.actor, self.target, faces, scripted)
        )
        return faces


def _faces(given: Scripted, purpose: str, count: int, sides: int) -> Faces:
    faces = _spread(given, count, sides) if isinstance(given, int) else tuple(given)
    if len(faces) != count or not all(1 <= face <= sides for face in faces):
        raise DiceError(f"{purpose}: {given} cannot be rolled on {count}d{sides}")
    return faces


def _spread(total: int, count: int, sides: int) -> Faces:
    """Load the first dice, so that a bare total means a hull hit and, if it can, no doubles."""
    faces = []
    for left in range(count - 1, 0, -1):
        faces.append(min(sides, total - left))
        total -= faces[-1]
    return (*faces, total)
