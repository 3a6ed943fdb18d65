"""An order as a player types it: `move 0405 0505 face NE`, `fire at tank with smoke`.

The words are fitted to the fields of the order that the verb names, so a new kind of order can
be typed with no more code.
"""

import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec
from msgspec import inspect

from sim.board.hexes import DIRECTIONS, Hex, direction, parse_label
from sim.engine.view import View
from sim.formats.typed_yaml.words import suggestion
from sim.model.orders import Order, Special

_FILLERS = ("at", "to", "on", "with", "via", "then", "and", "the", "toward", "towards", "for")
_VERBS = {
    "go": "move", "walk": "move", "run": "move", "shoot": "fire", "shell": "fire",
    "attack": "fire", "boresight": "lay", "mark": "tag", "call": "radio", "site": "dig",
    "place": "deploy",
}  # fmt: skip
_FIELDS = {"face": "facing", "height": "elevation", "cover": "inside", "in": "inside"}
_FLAGS = {
    "out": ("inside", False), "outside": ("inside", False), "visible": ("hidden", False),
    "open": ("exposed", True), "close": ("exposed", False),
}  # fmt: skip
_USUAL = {"targeting": "fire", "defensive-fire": "fire", "point-blank": "fire"}
_SEPARATORS = re.compile(r"[\s;]+|-*>|,(?!\d)|(?<=\d{4})[-,](?=\d{4})")


class Misread(Exception):
    """What was typed is no order. The message says why, as a sentence."""


def split(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]


def named(word: str, names: Iterable[str]) -> str | None:
    """The name, whatever its case."""
    alike = [name for name in names if name.lower() == word.lower()]
    return word if word in alike else next(iter(alike), None)


def hex_in(view: View, word: str) -> Hex | None:
    try:
        at = parse_label(word)
    except ValueError:
        return None
    if at not in view.board:
        raise Misread(f"{at} is not on the map.")
    return at


def order_from(view: View, unit: str, words: list[str]) -> Any:
    """It may yet be illegal. With no verb, it is the order that the decision usually takes."""
    verbs = {str(kind.__struct_config__.tag): kind for kind in get_args(Order)}
    added = [name for name in view._known.ruleset.orders if isinstance(name, str)]
    if name := named(words[0], added):
        return _Reader(view, unit, Special, name=name).read(words[1:])
    first, usual = words[0].lower(), _USUAL.get(view.decision.kind, view.decision.kind)
    verb = _VERBS.get(first, first)
    if verb == "move" and usual in ("rout", "advance", "deploy"):
        verb = usual
    if verb not in verbs and usual not in verbs:
        raise Misread(f"{words[0]!r} is no order.")
    reader = _Reader(view, unit, verbs.get(verb) or verbs[usual])
    return reader.read(words[1:] if verb in verbs else words)


def _bare(kind: inspect.Type) -> inspect.Type:
    """A field's type, without its `None`."""
    return kind.types[0] if isinstance(kind, inspect.UnionType) else kind


class _Reader:
    def __init__(self, view: View, unit: str, kind: Any, **given: str) -> None:
        self.view, self.kind = view, kind
        self.unit = view.unit(unit) if unit else None
        info = inspect.type_info(kind)
        assert isinstance(info, inspect.StructType)
        self.verb = str(info.tag)
        self.fields = {field.name: _bare(field.type) for field in info.fields}
        self.required = [field.name for field in info.fields if field.required]
        self.values: dict[str, Any] = {"unit": unit, **given} if "unit" in self.fields else {}

    def read(self, words: list[str]) -> Any:
        rest = list(words)
        while rest:
            self._take(rest.pop(0), rest)
        self._complete()
        if missing := [name for name in self.required if name not in self.values]:
            what = "an enemy in sight" if missing[0] == "target" else f"its `{missing[0]}`"
            hexes = missing[0] in ("at", "to", "path", "hexes")
            raise Misread(f"To {self.verb}, name {'a hex' if hexes else what}.")
        try:
            return msgspec.convert(self.values, self.kind, strict=False)
        except msgspec.ValidationError as error:
            raise Misread(f"That is no {self.verb} order: {error}.") from None

    def _take(self, word: str, rest: list[str]) -> None:
        said = word.lower()
        field = _FIELDS.get(said, said.replace("-", "_"))
        if self._take_unit(word) or said in _FILLERS:
            return
        if said in _FLAGS and _FLAGS[said][0] in self.fields:
            self._put(*_FLAGS[said])
        elif field in self.fields and field != "unit":
            self._take_field(field, rest)
        elif not (self._take_place(word) or self._take_value(word)):
            known = [*self.fields, *(enemy.id for enemy in self.view.enemies), *self._arms()]
            hint = suggestion(said, known) if len(said) < 40 else ""
            hint = hint if hint.startswith("did you") else "type help for examples."
            shown = word if len(word) < 40 else f"{word[:36]}..."
            raise Misread(f"{shown!r} is not understood here; {hint}")

    def _take_field(self, field: str, rest: list[str]) -> None:
        while rest and rest[0].lower() in _FILLERS:
            rest.pop(0)
        if isinstance(self.fields[field], inspect.BoolType):
            self._put(field, True)
        elif field == "overrun" and not rest and self.values.get("path"):
            self._put(field, self.values["path"][-1])
        elif not rest:
            raise Misread(f"Say what its {field} is to be.")
        elif field not in ("path", "hexes", "target"):  # whose values speak for themselves
            word = rest.pop(0)
            kind, enemy = self.fields[field], self._enemy(word)
            if isinstance(kind, inspect.LiteralType):
                word = named(word, map(str, kind.values)) or word
            elif field in ("overrun", "charge"):
                word = self.view.unit(enemy).at if enemy else hex_in(self.view, word) or word
            self._put(field, word)

    def _enemy(self, word: str) -> str | None:
        return named(word, [enemy.id for enemy in self.view.enemies])

    def _take_unit(self, word: str) -> bool:
        view = self.view
        if name := named(word, [unit.id for unit in view.units]):
            if "leader" in self.fields and self.unit and name != self.unit.id:
                self._put("leader", name)
            elif not self.unit or name != self.unit.id:
                raise Misread(f"{name} is one of your own; to mean its hex, type the hex.")
            return True
        known = {unit.id: unit for unit in (*view.last_seen, *view.observed, *view.enemies)}
        if (name := named(word, known)) is None:
            return False
        at = known[name].at
        shelled = view.decision.kind == "targeting" and self.verb == "fire"
        if "target" in self.fields and not (at and (shelled or not self._enemy(name))):
            self._put("target", name)
        elif not (at and self._take_place(at)):
            raise Misread(f"{name} is in no hex that this order can name.")
        return True

    def _take_place(self, word: str) -> bool:
        """A hex, or a step in a direction."""
        field = next((name for name in ("path", "hexes", "at", "to") if name in self.fields), None)
        if field in ("path", "to") and word.upper() in DIRECTIONS and self.unit and self.unit.at:
            here = [self.unit.at, *self.values.get("path", ())][-1]
            ways = {direction(here, at): at for at in self.view.board.neighbours(here)}
            if (at := ways.get(DIRECTIONS.index(word.upper()))) is None:
                raise Misread(f"{word.upper()} of {here} is off the map.")
        elif field is None or (len(word) < 3) or (at := hex_in(self.view, word)) is None:
            return False
        self._put(field, at)
        return True

    def _take_value(self, word: str) -> bool:
        for field, kind in self.fields.items():
            if isinstance(kind, inspect.LiteralType) and (v := named(word, map(str, kind.values))):
                self._put(field, v)
                return True
        if word.isascii() and word.isdecimal() and len(word) < 3:
            numbers = [name for name in self.fields if self._is_number(name)]
            field = "weapons" if "weapons" in numbers else next(iter(numbers), "")
            field = "" if field == "elevation" else field  # a slip of the finger must not climb
        else:
            field = self._arms().get(word.lower(), "")
        if field in self.fields:
            self._put(field, word.lower())
        return field in self.fields

    def _is_number(self, field: str) -> bool:
        kind = self.fields[field]
        item = kind.item_type if isinstance(kind, inspect.VarTupleType) else kind
        return isinstance(item, inspect.IntType)

    def _arms(self) -> dict[str, str]:
        """The names of its weapons and rounds, each with the field that takes it."""
        if self.unit is None:
            return {}
        weapons = [*self.unit.type.weapons, "gun", "small-arms", "demolition-charge"]
        rounds = [name for name in (*self.unit.ammo, "he", "ap") if name not in weapons]
        rounds += self.view.rounds(self.unit)
        return dict.fromkeys(weapons, "weapon") | dict.fromkeys(rounds, "ammo")

    def _put(self, field: str, value: object) -> None:
        if isinstance(self.fields[field], inspect.VarTupleType):
            self.values.setdefault(field, []).append(value)
        elif self.values.setdefault(field, value) != value:
            raise Misread(f"It can have only one `{field}`, not {self.values[field]} and {value}.")

    def _complete(self) -> None:
        """Supply what a player leaves unsaid."""
        values = self.values
        if self.unit is None:
            return
        if values.get("path", [])[:1] == [self.unit.at]:
            values["path"].pop(0)
        if "overrun" in values and not values.get("path"):
            values["path"] = [values["overrun"]]
        menu = [order for order in self.view.menu(self.unit.id) if type(order) is self.kind]
        if len(path := values.get("path", ())) == 1 and direction(self.unit.at, path[0]) is None:
            ways = (way for order in menu if (way := getattr(order, "path", ()))[-1:] == (path[0],))
            values["path"] = next(ways, path)
        if "setting" in self.fields and "setting" not in values:
            same = [order for order in menu if getattr(order, "ammo", "") == values.get("ammo")]
            values["setting"] = getattr(same[0], "setting", 0) if same else 0
        if "target" in self.fields and "at" not in values and self.view.decision.target:
            values.setdefault("target", self.view.decision.target)
