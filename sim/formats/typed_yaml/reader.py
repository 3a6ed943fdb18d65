"""A tree of text to typed records, driven by the records' own type hints."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, get_args, get_origin

from msgspec import Struct

from sim.formats.typed_yaml import hints, words
from sim.formats.typed_yaml.tree import Faults, Node, Trail
from sim.formats.typed_yaml.words import Misread

UNREAD: Any = object()  # stands for a value whose fault has been noted
MOST_HEXES_NAMED = 500_000  # in one file, with every rectangle written out
TOO_MANY_HEXES = f"the file names more than the limit of {MOST_HEXES_NAMED:,} hexes"

_SCALARS: dict[Any, Callable[[str], Any]] = {
    str: words.name,
    int: words.whole,
    float: lambda text: float(words.number(text)),
    bool: words.truth,
}
_COMPASS = {
    "north": "N", "northeast": "NE", "southeast": "SE",
    "south": "S", "southwest": "SW", "northwest": "NW",
}  # fmt: skip


class Reader:
    """Notes each fault, leaves the faulty value out, and reads on."""

    def __init__(self, faults: Faults, also: Sequence[str] = ()) -> None:
        self.faults = faults
        self._also = also  # keys that the caller reads itself, to suggest for a mistyped one
        self._hexes_named = 0

    def read(self, node: Node, hint: Any, trail: Trail = ()) -> Any:
        try:
            return self._value(node, hint, trail)
        except Misread as error:
            self.faults.unread(trail, node, error.cause, error.fix)
            return UNREAD

    def area(self, text: str) -> list[str]:
        if self._hexes_named <= MOST_HEXES_NAMED:
            hexes = words.area(text)
            self._hexes_named += len(hexes)
            if self._hexes_named <= MOST_HEXES_NAMED:
                return hexes
        raise Misread(TOO_MANY_HEXES)

    def _value(self, node: Node, hint: Any, trail: Trail) -> Any:
        hint = _fitting(node, hints.members(hint))
        mark = hints.mark(hint)
        if hint is Node:
            return node
        if isinstance(mark, hints.Some):
            return self.some(node, mark.record, trail)
        if hints.is_record(hint):
            return self._record(node, hint, trail)
        if get_origin(hint) is dict:
            return self._mapping(node, hint, trail)
        if get_origin(hint) is tuple:
            return self._list(node, get_args(hint), trail)
        return _scalar(text_of(node), hint, prose=trail[-1:] == ("description",))

    def some(self, node: Node, record: type[Struct], trail: Trail) -> dict[str, Any]:
        """The fields that are given, by name. `null` gives a field's default."""
        fields = hints.fields(record)
        given = {}
        for key, entry in _entries(node, record).items():
            if key not in fields:
                cause = f"unknown key {words.shown(entry.key)}"
                names = [*(field.name for field in fields.values()), *self._also]
                fix = _key_of_value(key, record) or _key_fix(entry, names)
                self.faults.unread((*trail, entry.key), entry, cause, fix)
                continue
            field = fields[key]
            if entry.value is None or (entry.value == {} and key == "description"):
                if not field.required:
                    given[field.name] = hints.default(field)
                elif type(None) in get_args(field.type):
                    given[field.name] = None
            elif (value := self.read(entry, field.type, (*trail, field.name))) is not UNREAD:
                given[field.name] = value
        return given

    def _record(self, node: Node, record: type[Struct], trail: Trail) -> Any:
        if tag_field := record.__struct_config__.tag_field:
            node = node.without(tag_field)
        given = self.some(node, record, trail)
        fields = hints.fields(record).items()
        lacking = [key for key, field in fields if field.required and field.name not in given]
        for key in lacking:
            if key not in node.entries or node.entries[key].value is None:
                self.faults.unread(trail, node, f"`{key}` is missing", "add it")
        return UNREAD if lacking else record(**given)

    def _mapping(self, node: Node, hint: Any, trail: Trail) -> dict[Any, Any]:
        key_hint, value_hint = get_args(hint)
        mapping = {}
        for entry in _entries(node).values():
            key = self.read(entry._replace(value=entry.key), key_hint, (*trail, entry.key))
            value = self.read(entry, value_hint, (*trail, entry.key))
            if key is not UNREAD and value is not UNREAD:
                mapping[key] = value
        return mapping

    def _list(self, node: Node, item_hints: tuple[Any, ...], trail: Trail) -> tuple[Any, ...]:
        if item_hints[-1] is not ...:
            if len(node.items) != len(item_hints):
                raise Misread(f"expected a list of {len(item_hints)} values")
            pairs = zip(node.items, item_hints, strict=True)
            return tuple(self._value(item, hint, trail) for item, hint in pairs)
        takes_areas = any(map(hints.is_hex, hints.members(item_hints[0])))
        values: list[Any] = []
        for index, item in enumerate(node.items):
            try:
                if takes_areas and isinstance(item.value, str):
                    values += self.area(item.value)
                    if re.fullmatch(r"[0-9]{3},[0-9]{3}", item.run_on):
                        self.faults.run_ons.append(item)
                else:
                    values.append(self._value(item, item_hints[0], (*trail, index)))
            except Misread as error:
                self.faults.unread((*trail, index), item, error.cause, error.fix)
        return tuple(value for value in values if value is not UNREAD)


def text_of(node: Node) -> str:
    if isinstance(node.value, str):
        return node.value
    if not node.value:
        raise Misread("the value is missing", "give one after a colon, or remove the key")
    found = "a list" if isinstance(node.value, list) else "keys and values"
    raise Misread(f"expected a single value, not {found}", "write one, with no brackets")


def tagged(node: Node, records: Sequence[Any]) -> Any:
    """The record that a mapping names by its tag, as in `order: fire`."""
    field = records[0].__struct_config__.tag_field
    by_tag = {record.__struct_config__.tag: record for record in records}
    if field not in _entries(node):
        raise Misread(f"`{field}` is missing", f"add it, as in `{field}: {next(iter(by_tag))}`")
    return by_tag[words.choose(text_of(node.entries[field]), by_tag, field)]


def keyword(text: str, choices: Sequence[str]) -> str:
    point = _COMPASS.get(words.fold(text).replace("-", ""))
    return point if point and point in choices else words.choose(text, choices, "choice")


def _scalar(text: str, hint: Any, prose: bool) -> Any:
    if isinstance(mark := hints.mark(hint), hints.Spelt):
        return mark.read(text)
    if hints.is_hex(hint):
        return words.hex_label(text)
    if get_origin(hint) is Literal:
        return keyword(text, get_args(hint))
    return words.name(text, prose=True) if prose and hint is str else _SCALARS[hint](text)


def _fitting(node: Node, members: tuple[Any, ...]) -> Any:
    """The member of a union that has this node's shape."""
    if len(members) == 1:
        return members[0]
    records = [member for member in members if hints.is_record(member)]
    if len(records) > 1:
        return tagged(node, records)
    if records and isinstance(node.value, dict):
        return records[0]
    if members == (int, str):
        return int if isinstance(node.value, str) and node.value.isdecimal() else str
    lists = [member for member in members if get_origin(member) is tuple]
    return lists[0] if lists and isinstance(node.value, list) else members[0]


def _entries(node: Node, record: type[Struct] | None = None) -> dict[str, Node]:
    if node.value and not isinstance(node.value, dict):
        found = "a list" if isinstance(node.value, list) else words.shown(node.value)
        example = next(iter(hints.fields(record).values())).name if record else "name"
        raise Misread(f"expected keys and values, not {found}", f"write {{{example}: ...}}")
    return node.entries


def _key_of_value(word: str, record: type[Struct]) -> str:
    """For a keyword that was written as a key, as in `sand: true`."""
    for field in hints.fields(record).values():
        hint = hints.members(field.type)[0]
        hint = get_args(hint)[0] if get_origin(hint) is tuple else hint
        if get_origin(hint) is Literal and word in get_args(hint):
            return f"write `{field.name}: {word}`"
    return ""


def _key_fix(entry: Node, names: list[str]) -> str:
    if entry.value == {} and ":" in entry.key:
        return "put a space after the colon"
    if entry.value == {} and entry.key.isdigit():
        return 'put a value that holds a comma in quotes, as "121,59", or a list in [brackets]'
    return words.suggestion(entry.key, names)
