"""The catalogue of clauses: what each rule says, where it comes from, and how we read it."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal

import msgspec

from sim.formats.catalogue import read_data
from sim.model.scenario import RuleFile

PARTS = {
    "turn": "The turn, the map and sight",
    "tacops": "Artillery and the units it falls on",
    "meks": "Meks and vehicles with record sheets",
    "asl": "Sangars and the infantry war",
    "mace": "War machines",
    "crossing": "Across the systems",
}
ORIGINS = {"S": "stated by a source text", "B": "base game", "H": "house rule"}


class Clause(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    origin: Literal["S", "B", "H"]
    text: str
    book: str = ""
    rulings: tuple[str, ...] = ()
    unverified: tuple[str, ...] = ()
    reached_by: tuple[dict[str, Any], ...] = ()  # events that show it at work without naming it


class Part(msgspec.Struct, frozen=True):
    title: str
    clauses: dict[str, Clause]
    left_out: tuple[str, ...]


@cache
def parts() -> tuple[Part, ...]:
    return tuple(map(_part, PARTS))


def _part(name: str) -> Part:
    table = read_data(f"clauses/{name}")
    left_out = tuple(table.pop("left_out", ()))
    return Part(PARTS[name], msgspec.convert(table, dict[str, Clause]), left_out)


@cache
def clauses() -> Mapping[str, Clause]:
    return {name: clause for part in parts() for name, clause in part.clauses.items()}


def clauses_with(house_rules: Iterable[RuleFile]) -> Mapping[str, Clause]:
    """The bundled clauses, and then those of these files."""
    added = {
        name: Clause("H", clause.text, file.name)
        for file in house_rules
        for name, clause in file.clauses.items()
    }
    return {**clauses(), **added} if added else clauses()
