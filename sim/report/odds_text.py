"""The odds of a shot as a table for a player, and as fractions for a program."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

import msgspec

from sim.lab.odds import Answer
from sim.model.terms import total
from sim.report.rule_text import reliance_lines
from sim.report.words import several
from sim.rules.odds.shot import Odds

_LABEL = 28


def as_json(answer: Answer) -> dict[str, Any]:
    """The first weapon's odds stand at the top level, and any others' under `other_weapons`."""
    first, *others = map(_fields, answer.shots)
    return first | ({"other_weapons": others} if others else {}) | {"relied_on": answer.relied_on}


def _fields(odds: Odds) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(odds, enc_hook=str, str_keys=True)
    if odds.modifiers:
        fields["modifiers"] = [msgspec.structs.asdict(term) for term in odds.modifiers]
    return fields


def odds_lines(answer: Answer) -> Iterator[str]:
    for odds in answer.shots:
        yield _title(odds)
        yield from _number(odds)
        yield ""
        yield from _chances(odds)
        yield ""
    yield from reliance_lines(answer.relied_on)


def _title(odds: Odds) -> str:
    parts = [f"{odds.weapon} ({odds.ammo})" if odds.ammo else odds.weapon, odds.mode]
    if odds.range:
        parts.append(several(odds.range, "hex", "hexes"))
    if odds.flight_turns is not None:
        turns = odds.flight_turns
        parts.append(f"lands in {several(turns, 'turn')}" if turns else "lands at once")
    return ", ".join(parts)


def _number(odds: Odds) -> Iterator[str]:
    for term in odds.modifiers:
        yield f"  {term.value:+3}  {term.reason:<{_LABEL}} [{term.clause}]"
    if odds.target_number is not None:
        dice, _, reading = odds.roll.partition(" ")
        added = total(odds.modifiers) != odds.target_number and odds.modifiers
        note = ", with these modifiers allowed for" if added else ""
        yield f"  Needs {dice} {reading} {odds.target_number}{note}."


def _row(label: str, chance: Fraction | None) -> Iterator[str]:
    if chance is not None:
        yield f"  {label:<{_LABEL + 4}} {float(chance):7.1%}  {chance}"


def _rows(label: str, chances: Mapping[Any, Fraction] | None) -> Iterator[str]:
    for key, chance in (chances or {}).items():
        yield from _row(label.format(key), chance)


def _chances(odds: Odds) -> Iterator[str]:
    yield from _row("Hit", odds.hit)
    yield from _row("Mishap", odds.mishap)
    for hexes, chance in (odds.miss_by or {}).items():
        missed = f"Miss by {several(hexes, 'hex', 'hexes')}"
        yield from _row(missed if hexes else "Drift within the aim hex", chance)
    yield from _row("Reaches the aim hex", odds.reaches)
    yield from _rows("First roll: {}", odds.results)
    yield from _row("Sangar destroyed", odds.sangar_destroyed)
    if (damage := odds.expected_damage) is not None:
        yield f"  {'Expected points on the aim hex':<{_LABEL + 4}} {float(damage):7.2f}  {damage}"
