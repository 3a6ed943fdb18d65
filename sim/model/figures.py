"""The rules' figures, frozen, and the modifiers that quote them."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NoReturn, TypeAlias

from msgspec import Struct

from sim.model.named_figures import NamedFigures

# Compiled code turns a whole number into 3.0 where it is typed `float`, and logs would then differ.
Amount: TypeAlias = int | float


class Modifier(Struct, frozen=True, array_like=True, gc=False):
    """One term of a number to hit or of a roll, with the clause that grants it."""

    value: int
    clause: str
    reason: str


Modifiers = tuple[Modifier, ...]


def clause_of(key: str) -> str:
    """A figure's key opens with its clause: `direct.min-range.hexes`."""
    return ".".join(key.split(".", 2)[:2])


def _name_of(key: str) -> str:
    return key.replace(".", "_").replace("-", "_")


class Figures(dict[str, Any], NamedFigures):
    """Every figure by key. `reasons` names the special rule behind each one that it changed."""

    def __init__(self, values: Mapping[str, Any], reasons: Mapping[str, str] | None = None) -> None:
        super().__init__(values)
        self.reasons = dict(reasons or {})
        self.variants: dict[tuple[str, ...], Figures] = {}  # by the special rules that bind
        self._losses: dict[tuple[object, ...], float] = {}  # caches for forecasts
        self._loadouts: dict[str, Any] = {}  # record sheets as indexed for play, by type
        self._spreads: dict[tuple[object, ...], Any] = {}
        self._modifiers: dict[tuple[str, str, int], Modifier] = {}
        self._derived: dict[object, dict[tuple[object, ...], Any]] = defaultdict(dict)
        self._name_them()

    def _name_them(self) -> None:
        by_name = {_name_of(key): value for key, value in self.items()}
        for name in by_name.keys() & NamedFigures.__annotations__:
            setattr(self, name, by_name[name])

    __hash__ = object.__hash__  # type: ignore[assignment]  # by identity: it never changes

    def modifier(self, key: str, reason: str, times: int = 1) -> Modifier:
        found = self._modifiers.get((key, reason, times))
        if found is None:
            found = self._modifiers[key, reason, times] = self.quote(key, self[key] * times, reason)
        return found

    def quote(self, key: str, value: int, reason: str) -> Modifier:
        """A modifier whose value was worked out from the figure at `key`."""
        return Modifier(value, clause_of(key), self.reasons.get(key, reason))

    def under(self, prefix: str) -> list[str]:
        """The names of the rows or columns of the table at `prefix`."""
        start = len(prefix) + 1
        keys = (key for key in self if key.startswith(prefix + "."))
        return list(dict.fromkeys(key[start:].split(".")[0] for key in keys))

    def overridden(self, values: Mapping[str, Any], reasons: Mapping[str, str]) -> "Figures":
        return Figures({**self, **values}, {**self.reasons, **reasons})

    def __setitem__(self, key: str, value: object) -> NoReturn:
        raise TypeError("the rules' figures are frozen")

    def __deepcopy__(self, memo: object) -> "Figures":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Figures, (dict(self), self.reasons)


class WatchedFigures(Figures):
    """Figures that note which keys are read, to tell what a result relied on."""

    def __init__(
        self, values: Mapping[str, Any], read: set[str], reasons: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(values, reasons)
        self.read = read

    def _name_them(self) -> None:
        self._keys = {_name_of(key): key for key in self}

    def __getattr__(self, name: str) -> Any:
        if name not in NamedFigures.__annotations__:
            raise AttributeError(name)
        return self[self._keys[name]]

    def __getitem__(self, key: str) -> Any:
        self.read.add(key)
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        if key in self:
            self.read.add(key)
        return super().get(key, default)

    def overridden(self, values: Mapping[str, Any], reasons: Mapping[str, str]) -> Figures:
        return WatchedFigures({**self, **values}, self.read, {**self.reasons, **reasons})
