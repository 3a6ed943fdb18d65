"""The traits that separate a side's wins from its losses, beyond chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sim.formats.results_tables import CONDITIONS
from sim.lab.why.answer import Finding
from sim.lab.why.chance import ALPHA, Floats, correlations, standardised
from sim.lab.why.records import Record
from sim.lab.why.traits import Trait, traits_of

_FEWEST_BATTLES = 5  # with a trait, and without it
_MOST_TRAITS = 4000  # the ones that split the battles most evenly; it bounds the memory
_NEARLY_AS_STRONG = 0.75  # an earlier sign is preferred to a later one if it is
_THE_SAME_THING = 0.75  # the correlation at which a trait adds nothing to one already told


class Associations(NamedTuple):
    findings: list[Finding]  # the best of each kind first
    tried: int
    found: bool  # whether anything at all goes with the result, if only the points


class _Sign(NamedTuple):
    trait: Trait
    battles: Floats  # 1 where it is true
    strength: float
    p_value: float


def associations(
    records: Sequence[Record], sides: Sequence[str], side: str, turns: int
) -> Associations:
    traits, table = _table(records, sides, turns)
    points = [[r.total("scored", s, way) for s in sides for way in CONDITIONS] for r in records]
    leads = [[r.total("scored", sides[0]) - r.total("scored", sides[1])] for r in records]
    scores = np.array([record.score(side) for record in records])
    strengths, p_values = correlations(np.hstack([table, points, leads]), scores)
    signs = [
        _Sign(trait, table[:, place], abs(strengths[place]), float(p_values[place]))
        for place, trait in enumerate(traits)
        if p_values[place] <= ALPHA
    ]
    told = _varied(list(_distinct(_one_for_each_subject(signs))))
    findings = [_finding(sign, records, scores, side) for sign in told]
    return Associations(findings, len(p_values), bool((p_values <= ALPHA).any()))


def _table(
    records: Sequence[Record], sides: Sequence[str], turns: int
) -> tuple[list[Trait], Floats]:
    numbers: dict[Trait, int] = {}
    true = [
        {numbers.setdefault(trait, len(numbers)) for trait in traits_of(record, sides, turns)}
        for record in records
    ]
    counts = Counter(number for found in true for number in found)
    rarer = {trait: min(counts[n], len(records) - counts[n]) for trait, n in numbers.items()}
    traits = [trait for trait in rarer if rarer[trait] >= _FEWEST_BATTLES]
    traits = sorted(traits, key=lambda trait: -rarer[trait])[:_MOST_TRAITS]
    columns = {numbers[trait]: place for place, trait in enumerate(traits)}
    table = np.zeros((len(records), len(traits)))
    for row, found in zip(table, true, strict=True):
        row[[columns[number] for number in found if number in columns]] = 1
    return traits, table


def _one_for_each_subject(signs: Sequence[_Sign]) -> list[_Sign]:
    subjects: dict[tuple[str, str], list[_Sign]] = {}
    for sign in signs:
        subjects.setdefault((sign.trait.kind, sign.trait.subject), []).append(sign)
    chosen = []
    for rivals in subjects.values():
        least = max(sign.strength for sign in rivals) * _NEARLY_AS_STRONG
        good = [sign for sign in rivals if sign.strength >= least]
        chosen.append(min(good, key=lambda sign: (sign.trait.turn, -sign.strength)))
    # A route is chosen, so it is told in preference to the losses that follow from it.
    return sorted(chosen, key=lambda sign: (sign.trait.kind != "route", -sign.strength))


def _distinct(signs: Sequence[_Sign]) -> Iterator[_Sign]:
    told: list[Floats] = []
    for sign in signs:
        column = standardised(sign.battles)
        if all(abs(column @ other) < _THE_SAME_THING for other in told):
            told.append(column)
            yield sign


def _varied(signs: Sequence[_Sign]) -> list[_Sign]:
    """The strongest of each kind, then the second strongest of each, and so on."""
    seen: Counter[str] = Counter()
    ranks = []
    for sign in signs:
        ranks.append(seen[sign.trait.kind])
        seen[sign.trait.kind] += 1
    return [signs[place] for place in sorted(range(len(signs)), key=ranks.__getitem__)]


def _finding(sign: _Sign, records: Sequence[Record], scores: Floats, side: str) -> Finding:
    true = sign.battles > 0
    count, when, otherwise = int(true.sum()), scores[true].mean(), scores[~true].mean()
    foretold = float(when > otherwise)
    shown = np.concatenate([np.flatnonzero(true & (scores == foretold)), np.flatnonzero(true)])
    text = (
        f"When {sign.trait.text} ({count:,} battles), {side} scores {when:.0%}; "
        f"in the other {len(records) - count:,}, {otherwise:.0%}."
    )
    figures = {"battles": count, "score": float(when), "score_otherwise": float(otherwise)}
    seeds = [records[place].key.seed for place in dict.fromkeys(shown)][:3]
    return Finding(sign.trait.kind, text, seeds, figures | {"p_value": sign.p_value}, True)
