"""The clauses in words: one explained, those relied on, and the whole rules manual."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from sim.formats.clauses import ORIGINS, Clause, parts
from sim.lab.reliance import Reliance
from sim.model.figures import clause_of

_WIDTH = 100
_MANUAL_OPENING = """\
# The rules

Sangar plays one game made of three. A weapon's system decides how a shot is aimed and where it
falls; a unit's system decides how it moves and how it is hurt; `crossing.*` converts between them.

Each clause has an id, which refusals, modifiers, logs and cases cite, and an origin: **S** is
stated by one of the three rule texts, **B** is the base game that a text leans on, and **H** is
our own house rule. A *ruling* settles a point that a text leaves open. An *unverified* figure is
one that we could not check against a book. `sangar rules ID` prints a clause with its figures, any
of which a [scenario](scenarios.md#changing-the-rules) may change.

This page is written from `sim/rules/data/clauses` by `make generated`.
"""


def wrapped(text: str, first: str = "", rest: str = "  ") -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def figures_of(name: str, figures: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in figures.items() if clause_of(key) == name}


def reliance_lines(reliance: Reliance) -> Iterator[str]:
    groups: dict[str, Mapping[str, object]] = {
        "Rulings": reliance.rulings,
        "House rules": reliance.house_rules,
        "Unverified figures": reliance.unverified,
    }
    if not any(groups.values()):
        yield "This relied on no ruling, house rule or unverified figure."
        return
    yield "This relied on (`sangar rules ID` explains each):"
    for title, clauses in groups.items():
        yield from wrapped(f"{title}: {', '.join(clauses) or 'none'}", "  ", "    ")


def clause_lines(
    name: str, clause: Clause, cases: list[str], known: Mapping[str, Any]
) -> Iterator[str]:
    yield f"{name} ({ORIGINS[clause.origin]}{f'; {clause.book}' if clause.book else ''})"
    yield from wrapped(clause.text, "  ")
    for title, notes in (("Ruling", clause.rulings), ("Unverified", clause.unverified)):
        for note in notes:
            yield from wrapped(f"{title}: {note}", "  ", "    ")
    if figures := figures_of(name, known):
        yield "  Parameters (change one with --set rules.KEY=VALUE):"
        yield from (f"    {key} = {spelt(value)}" for key, value in figures.items())
    yield f"  Cases: {len(cases)}"
    yield from (f"    {case}" for case in cases)


def spelt(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(spelt, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def manual() -> str:
    lines = [_MANUAL_OPENING]
    for part in parts():
        lines += [f"## {part.title}", ""]
        for name, clause in part.clauses.items():
            source = f"{clause.origin}; {clause.book}" if clause.book else clause.origin
            lines += wrapped(f"**`{name}`** ({source}). {clause.text}", "- ")
            for title, notes in (("Ruling", clause.rulings), ("Unverified", clause.unverified)):
                lines += [
                    line for note in notes for line in wrapped(f"*{title}:* {note}", "  - ", "    ")
                ]
        if part.left_out:
            lines += ["", "### Left out", ""]
            lines += [line for item in part.left_out for line in wrapped(item, "- ")]
        lines.append("")
    return "\n".join(lines)
