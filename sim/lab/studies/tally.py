"""Running totals of one variant's battles. They take no more room as the battles mount up."""

import shlex
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from itertools import accumulate

from msgspec.structs import asdict

from sim.formats.resolve.omissions import named
from sim.formats.results import Batch, Example, Standing
from sim.formats.results_tables import CONDITIONS, BattleRow, Key, Outcome
from sim.lab.studies import verdicts
from sim.lab.studies.intervals import Z, wilson
from sim.lab.studies.plan import Plan

_FAILURES_NAMED = 10
DOUBT = "may be at fault"  # how a warning about an agent ends
_DOUBT = f"its agent {DOUBT}"
_KINDS_OF_EXAMPLE = ("typical", "close", "lopsided")


def score_of(row: BattleRow, side: str) -> float:
    return 0.5 if row.winner is None else float(row.winner == side)


def joint_digest(variants: Iterable[Batch]) -> str:
    return blake2b(" ".join(v.digest for v in variants).encode(), digest_size=16).hexdigest()


class Count:
    def __init__(self, sides: Iterable[str]) -> None:
        self.wins = dict.fromkeys(sides, 0)
        self.draws = self.errors = 0

    def add(self, row: BattleRow) -> None:
        if row.error:
            self.errors += 1
        elif row.winner is None:
            self.draws += 1
        else:
            self.wins[row.winner] += 1

    @property
    def finished(self) -> int:
        return sum(self.wins.values()) + self.draws

    def score(self, side: str) -> float:
        return self.wins[side] + self.draws / 2

    def standing(self, z: float = Z) -> Standing:
        return Standing(
            battles=self.finished + self.errors,
            wins=dict(self.wins),
            draws=self.draws,
            errors=self.errors,
            win_rate={side: wilson(won, self.finished, z) for side, won in self.wins.items()},
            score={side: wilson(self.score(side), self.finished, z) for side in self.wins},
        )


class Tally:
    def __init__(self, plan: Plan, variant: int, seeds: int) -> None:
        self._plan = plan
        self._seeds = seeds
        self._variant = plan.variants[variant]
        self._brief = plan.briefs[variant]
        self.count = Count(plan.sides)
        self._by_map = {name: Count(plan.sides) for name in plan.maps}
        self._orders = 0
        self._digest = blake2b(digest_size=16)
        self._reasons: Counter[str] = Counter()
        self._margins: Counter[int] = Counter()
        self._first_at: dict[int, list[Example]] = {}  # by margin: enough for one of each kind
        self._absent: Counter[str] = Counter()
        self._short_handed = 0  # battles
        self._failures: list[Example] = []
        self._scored: set[int] = set()  # places in a row's points
        self._idle = dict.fromkeys(self._brief.actors)

    def add(self, key: Key, outcome: Outcome) -> None:
        row = outcome.battle
        self.count.add(row)
        self._by_map[key.map].add(row)
        self._orders += row.orders
        self._reasons[row.reason] += 1
        self._digest.update(f"{key.seed} {row.digest or row.reason}\n".encode())
        if row.error:
            if len(self._failures) < _FAILURES_NAMED:
                self._failures.append(self.example(key, row))
            return
        self._margins[row.margin] += 1
        if len(first := self._first_at.setdefault(row.margin, [])) < len(_KINDS_OF_EXAMPLE):
            first.append(self.example(key, row))
        due = self._brief.arrivals
        absent = [u.unit for u in outcome.units if u.fate == "absent" and due[u.unit] <= row.turns]
        self._absent.update(absent)
        self._short_handed += bool(absent)
        self._scored.update(place for place, points in enumerate(row.points) if points)
        for unit in outcome.units if self._idle else ():
            if unit.orders or unit.shots:
                self._idle.pop(unit.unit, None)

    def example(self, key: Key, row: BattleRow) -> Example:
        board = ("--map", key.map) if key.map else ()
        arguments = self._variant.arguments
        command = shlex.join(("sangar", "run", *arguments, *board, "--seed", str(key.seed)))
        return Example(key.seed, key.map, row.winner, row.error, command if arguments else None)

    def summary(self, z: float = Z) -> Batch:
        maps = self._by_map if len(self._by_map) > 1 and not self._plan.draws else {}
        standing = self.count.standing(z)
        return Batch(
            **asdict(standing),
            verdict=verdicts.of_a_batch(standing, z, self._brief.agents),
            agents=self._brief.agents,
            battle_value=self._brief.battle_value,
            label=self._variant.label,
            seed=self._plan.seed,
            orders=self._orders,
            digest=self._digest.hexdigest(),
            reasons=dict(self._reasons.most_common()),
            by_map={name: count.standing(z) for name, count in maps.items()},
            examples=self._examples(),
            failures=list(self._failures),
            warnings=[
                *self._brief.warnings,
                *self._left_out(),
                *(self._doubts() if self.count.finished else ()),
            ],
        )

    def _examples(self) -> dict[str, Example]:
        margins = sorted(self._margins)
        if not margins:
            return {}
        up_to = list(accumulate(self._margins[margin] for margin in margins))
        median = margins[bisect_left(up_to, up_to[-1] / 2)]
        best_first = {
            "close": sorted(margins, key=abs),
            "lopsided": sorted(margins, key=lambda margin: -abs(margin)),
            "typical": sorted(margins, key=lambda margin: abs(margin - median)),
        }
        chosen: dict[str, Example] = {}
        # A battle serves twice only if there are too few. The extremes have the least choice.
        for kind, order in best_first.items():
            offers = [example for margin in order for example in self._first_at[margin]]
            chosen[kind] = next((one for one in offers if one not in chosen.values()), offers[0])
        return {kind: chosen[kind] for kind in _KINDS_OF_EXAMPLE}

    def _left_out(self) -> Iterable[str]:
        if (seeds := self._seeds) < (maps := len(self._plan.maps)) and not self._plan.draws:
            yield f"only the first {seeds:,} of {maps:,} maps are played: give -n {maps} or more"
        if self._absent:
            yield (
                f"{named(list(self._absent))} never appeared in {self._short_handed:,} of "
                f"{self.count.finished:,} battles, for want of a legal hex; those still count"
            )

    def _idle_on_the_map(self) -> list[str]:
        """It is no fault of an agent's that a unit which never came never acted."""
        return [unit for unit in self._idle if self._absent[unit] < self.count.finished]

    def _doubts(self) -> Iterable[str]:
        sides = self._plan.sides
        columns = [(side, condition) for side in sides for condition in CONDITIONS]
        scored = [columns[place] for place in sorted(self._scored)]
        for side, condition in self._brief.conditions:
            if side and (side, condition) not in scored:
                yield f"{side} never scored for {condition}: {_DOUBT}"
            elif all(condition != name for _, name in scored):
                yield f"neither side ever scored for {condition}: the agents {DOUBT}"
        for side in sides:
            if idle := [
                unit for unit in self._idle_on_the_map() if self._brief.actors[unit] == side
            ]:
                yield f"{side}'s {named(idle)} never acted: {_DOUBT}"
