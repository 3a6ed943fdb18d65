"""A comparison that also asks which clauses a change stirs, and where two battles first part."""

import sys
from collections import Counter
from contextlib import redirect_stdout, suppress
from itertools import zip_longest
from math import sqrt

import msgspec

from sim.engine.driver import AgentError
from sim.formats.results import ClauseShift, Example, Parting, ScenarioImpact
from sim.formats.results_tables import Key, Outcome
from sim.formats.typed_yaml import words
from sim.lab.fight import fight
from sim.lab.studies.comparison import Comparing, differs
from sim.lab.studies.intervals import ALPHA, Looks, z_for
from sim.lab.studies.plan import Plan
from sim.model.events import Event, Note
from sim.model.figures import clause_of


class ClauseCounts:
    """How often each clause is cited, with and without the change, seed by seed."""

    def __init__(self) -> None:
        self._pairs = 0
        self._base: Counter[str] = Counter()
        self._varied: Counter[str] = Counter()
        self._squares: Counter[str] = Counter()  # of each seed's difference

    def add(self, base: dict[str, int], varied: dict[str, int]) -> None:
        self._pairs += 1
        self._base.update(base)
        self._varied.update(varied)
        for clause in base | varied:
            self._squares[clause] += (varied.get(clause, 0) - base.get(clause, 0)) ** 2

    def shift(self, clause: str) -> ClauseShift:
        pairs = max(self._pairs, 1)
        return ClauseShift(clause, self._base[clause] / pairs, self._varied[clause] / pairs)

    def beyond_chance(self, own: list[str]) -> list[ClauseShift]:
        """The surest first.

        By chance alone each seed's difference is as likely to fall either way, which gives their
        sum a variance of the sum of their squares. Holm's method keeps the chance of naming any
        clause wrongly to 5%.
        """
        sureness = {
            clause: abs(self._varied[clause] - self._base[clause]) / sqrt(squares)
            for clause, squares in self._squares.items()
            if squares and clause not in own
        }
        found: list[ClauseShift] = []
        for clause in sorted(sureness, key=lambda clause: (-sureness[clause], clause)):
            if sureness[clause] <= z_for(ALPHA / (len(sureness) - len(found))):
                break
            found.append(self.shift(clause))
        return found


class Effects(Comparing):
    COUNTS_CLAUSES = True

    def __init__(self, plan: Plan, n: int, changes: tuple[str, ...]) -> None:
        super().__init__(plan, plan.sides[0], Looks(n), None, False)
        keys = (words.fold(change.partition("=")[0]) for change in changes)
        house = (name for file in plan.house_rules.values() for name in file.clauses)
        own = (clause_of(key.removeprefix("rules.")) for key in keys if key.startswith("rules."))
        self._own = list(dict.fromkeys([*house, *own]))  # the clauses that the change itself is to
        self._clauses = ClauseCounts()
        self._swung = 0
        self._to_look_at: tuple[Key, Example, Example] | None = None

    def add_pair(self, key: Key, base: Outcome, varied: Outcome) -> None:
        super().add_pair(key, base, varied)
        before, after = base.battle, varied.battle
        if before.error or after.error:
            return
        self._clauses.add(*({r.clause: r.count for r in one.clauses} for one in (base, varied)))
        swung = before.winner != after.winner
        self._swung += swung
        if differs(before, after) and (self._to_look_at is None or (swung and self._swung == 1)):
            first, second = self.tallies
            self._to_look_at = key, first.example(key, before), second.example(key, after)

    def found(self) -> ScenarioImpact:
        comparison = self.summary()
        return ScenarioImpact(
            battles=comparison.variants[0].battles,
            changed=comparison.changed or 0,
            other_winner=self._swung,
            side=comparison.side,
            difference=comparison.difference,
            own_clauses=[self._clauses.shift(clause) for clause in self._own],
            clauses=self._clauses.beyond_chance(self._own),
            parting=self._parting(*self._to_look_at) if self._to_look_at else None,
            comparison=comparison,
        )

    def _parting(self, key: Key, base: Example, varied: Example) -> Parting:
        """Both battles are played again here, which costs less than keeping every log."""
        pairs = zip_longest(*(self._events(Key(n, key.map, key.seed)) for n in (0, 1)))
        events = next((pair for pair in pairs if pair[0] != pair[1]), (None, None))
        return Parting(key.seed, base, varied, *map(msgspec.to_builtins, events))

    def _events(self, key: Key) -> list[Event]:
        with redirect_stdout(sys.stderr), suppress(AgentError):  # it may have dice of its own
            events = fight(self.plan.scenario(key), key.seed).events
            return [event for event in events if not isinstance(event, Note)]
        return []
