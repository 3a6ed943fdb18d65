"""The odds of a whole volley as a table for a player, and as fractions for a program."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from sim.lab.odds_volley import VolleyAnswer
from sim.report.phrases import aside, summed
from sim.report.rule_text import reliance_lines
from sim.report.words import several, spaced, table
from sim.rules.odds.volley import WeaponOdds

_HEAD = ("Qty", "Weapon", "Needs", "Hit", "Damage", "Heat", "Why")


def volley_json(answer: VolleyAnswer) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(answer, enc_hook=str)
    return fields | {"weapons": list(map(_fields, answer.weapons))}


def _fields(odds: WeaponOdds) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(odds, enc_hook=str)
    modifiers = [msgspec.structs.asdict(term) for term in odds.modifiers]
    return fields | {"modifiers": modifiers, "other_ways": list(map(_fields, odds.other_ways))}


def volley_lines(answer: VolleyAnswer) -> Iterator[str]:
    yield f"{answer.firer} at {answer.target}, {several(answer.range, 'hex', 'hexes')}"
    yield from table([_HEAD, *_rows(answer.weapons)]) if answer.weapons else ["  It has no weapon."]
    heat = f", for {answer.heat} heat; it sheds {answer.cooling} a turn" * bool(answer.cooling)
    yield f"Together they do {float(answer.expected_damage):.2f} damage on average{heat}."
    if answer.anti_missile:
        yield "Each anti-missile system of the target meets the first flight of missiles that hits."
    if answer.unsupported:
        yield f"Not supported, so doing nothing here: {', '.join(answer.unsupported)}"
    yield ""
    yield from reliance_lines(answer.relied_on)


def _rows(weapons: list[WeaponOdds]) -> Iterator[tuple[str, ...]]:
    """Weapons that fare alike share a row, and its figures are for each of them."""
    alike = Counter((_row(one), *map(_row, one.other_ways)) for one in weapons)
    for (first, *others), count in alike.items():
        yield str(count), *first
        yield from (("", f"  or {name}", *rest) for name, *rest in others)


def _row(odds: WeaponOdds) -> tuple[str, ...]:
    load = spaced(odds.ammo) * (odds.ammo != "standard")
    name = odds.name + aside(load, f"{odds.rounds} shots" * (odds.rounds > 1))
    excuse = f"{odds.reason} [{odds.clause}]" * bool(odds.reason)
    if odds.target_number is None and not odds.fired:
        return name, "-", "-", "-", "-", excuse
    number = "-" if odds.target_number is None else str(odds.target_number)
    figures = f"{float(odds.hit):.1%}", f"{float(odds.expected_damage):.2f}", str(odds.heat)
    return name, number, *figures, "; ".join(filter(None, (summed(odds.modifiers), excuse)))
