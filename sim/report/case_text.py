"""A failed rule case, in words."""

from collections.abc import Iterator

from sim.lab.case_play import Played
from sim.model.dice import Drawn
from sim.report.narration import describe, narrate

_ROLLS_SHOWN = 30


def _roll(drawn: Drawn) -> str:
    who = " at ".join(name for name in (drawn.actor, drawn.target) if name)
    return f"turn {drawn.turn}, {drawn.purpose} ({who}): {'+'.join(map(str, drawn.faces))}"


def failure_lines(played: Played, story: bool = False) -> Iterator[str]:
    case = played.case
    yield f"FAILED {case.source}:{case.line}: {case.name}"
    yield f"  clauses:  {', '.join(case.clauses) or 'none named'}"
    for mismatch in played.mismatches:
        yield f"  expected: {mismatch.expected}" + (
            f" (line {mismatch.line})" if mismatch.line else ""
        )
        yield f"  happened: {mismatch.happened}"
        yield from (f"            {describe(event)}" for event in mismatch.nearest)
    yield "  rolls:" + ("" if played.rolls else "    none")
    yield from (f"    {_roll(drawn)}" for drawn in played.rolls[:_ROLLS_SHOWN])
    if len(played.rolls) > _ROLLS_SHOWN:
        yield f"    and {len(played.rolls) - _ROLLS_SHOWN} more"
    if story:
        lines = narrate(played.game.events, scenario=case.scenario, victory=False)
        yield from (f"  | {line}" for line in lines)
