"""What does this change do? Both variants meet the same dice, so most of the luck cancels."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Unpack

from sim.formats import catalogue, rule_files
from sim.formats.resolve.layers import Overrides
from sim.formats.results import Comparison, Interval
from sim.formats.results_tables import BattleRow, Key, Outcome
from sim.formats.typed_yaml import words
from sim.lab.studies import verdicts
from sim.lab.studies.batch import KEPT_FOR_THE_LAST_LOOK, ran_out
from sim.lab.studies.intervals import Looks, paired, tight, variance
from sim.lab.studies.options import BATTLES, Options, check, refuse
from sim.lab.studies.plan import (
    Plan,
    Recipe,
    Source,
    as_settings,
    settings_of,
    side_called,
    sides_of,
)
from sim.lab.studies.runner import Study, run
from sim.lab.studies.tally import joint_digest, score_of
from sim.lab.studies.verdicts import clear
from sim.model.scenario import Scenario

# Pairs vary far less than they might, so a run for precision seldom comes to its last look.
_KEPT_UNDER_PRECISION = 0.2


def compare(
    scenario: Source,
    variant: Overrides | Source = (),
    n: int | None = None,
    *,
    side: str | None = None,
    precision: float | None = None,
    stop_early: bool = False,
    **options: Unpack[Options],
) -> Comparison:
    """Play a scenario and a variant of it on the same `n` seeds, and give the change in score.

    `variant` is one change or several, made together: `KEY=VALUE`, `SIDE=AGENT`, a preset, a file
    of house rules, or another scenario; with none, it is the `rules`. `stop_early` ends the run
    once the change is clear.
    """
    check(options, n, precision)
    if not variant:
        variant, options = house_rules_as_the_change((), options)
    plan = pair_of_plans(scenario, variant, options)
    looks = looks_for(n, precision, stop_early, len(plan.maps))
    study = Comparing(plan, side_called(side, plan.sides), looks, precision, stop_early)
    return run(study, options)


def house_rules_as_the_change(
    changes: tuple[str, ...], options: Options
) -> tuple[tuple[str, ...], Options]:
    """Take them from the options, with the settings of their figures, which the base would lack."""
    settings = settings_of(options)
    files = rule_files.load(rule_files.named_in(settings))
    theirs = tuple(f"rules.{name}." for file in files for name in file.clauses)
    moved = [s for s in settings if rule_files.named_in(s) or words.fold(s).startswith(theirs)]
    kept: Options = {"overrides": [s for s in settings if s not in moved], "rules": ()}
    return (*moved, *changes), options | kept


def pair_of_plans(scenario: Source, variant: Overrides | Source, options: Options) -> Plan:
    base = Recipe.of(scenario, options)
    label, varied = _varied(base, variant, sides_of(base, options))
    return Plan({"base": base, label if label not in ("", "base") else "variant": varied}, options)


def looks_for(n: int | None, precision: float | None, stop_early: bool, maps: int = 1) -> Looks:
    if precision:
        return Looks.for_precision(precision, 2, n, _KEPT_UNDER_PRECISION, maps)
    return Looks(n or BATTLES, KEPT_FOR_THE_LAST_LOOK if stop_early else None, maps)


def as_changes(variant: Overrides | Path) -> tuple[str, ...]:
    """A Python file stands for the house rules in it."""
    changes = (str(variant),) if isinstance(variant, Path) else as_settings(variant)
    return tuple(
        rule_files.as_settings(change)[0]
        if change.lower().endswith(".py") and ("=" not in change or Path(change).is_file())
        else change
        for change in changes
    )


def _varied(
    recipe: Recipe, variant: Overrides | Source, sides: tuple[str, ...]
) -> tuple[str, Recipe]:
    if isinstance(variant, Scenario) or (isinstance(variant, Path) and variant.suffix != ".py"):
        return variant.name, recipe._replace(source=variant)
    changes = as_changes(variant)
    for change in changes:
        is_file = change.lower().endswith((".yaml", ".yml")) and Path(change).is_file()
        if "=" in change and not is_file:
            recipe = recipe.changed(change, sides)
        elif (preset := words.meant(change, catalogue.presets())) in catalogue.presets():
            recipe = recipe.changed(f"preset={preset}", sides)
        elif change.strip():
            recipe = recipe._replace(source=change)
        else:
            refuse("--variant", "this is empty", "write KEY=VALUE, a preset or a file")
    return ", ".join("".join(rule_files.named_in(change)) or change for change in changes), recipe


def differs(before: BattleRow, after: BattleRow) -> bool:
    return (before.digest, before.reason) != (after.digest, after.reason)


class Comparing(Study[Comparison]):
    KIND = "compare"

    def __init__(
        self, plan: Plan, side: str, looks: Looks, precision: float | None, stop_early: bool
    ) -> None:
        super().__init__(plan, looks)
        self._side = side
        self._precision, self._stop_early = precision, stop_early
        rule = (side, precision, stop_early, looks.last) if precision or stop_early else None
        self.terms["rule for stopping, or -n to go with it"] = str(rule)
        self._base: Outcome | None = None  # awaiting its twin
        self._played = self._changed = 0
        self._scores: Counter[tuple[float, float]] = Counter()
        self._worst: Counter[float] = Counter()  # the changes, had each error hurt the variant
        self._best: Counter[float] = Counter()

    def add(self, key: Key, outcome: Outcome) -> None:
        super().add(key, outcome)
        base, self._base = self._base, None if self._base else outcome
        if base:
            self.add_pair(key, base, outcome)

    def add_pair(self, key: Key, base: Outcome, varied: Outcome) -> None:
        before, after = base.battle, varied.battle
        self._played += 1
        self._changed += differs(before, after)
        if not (before.error or after.error):
            self._scores[score_of(before, self._side), score_of(after, self._side)] += 1
        self._worst[self._score(after, 0) - self._score(before, 1)] += 1
        self._best[self._score(after, 1) - self._score(before, 0)] += 1

    def _score(self, row: BattleRow, if_an_error: float) -> float:
        return if_an_error if row.error else score_of(row, self._side)

    @property
    def _identical(self) -> bool:
        """The battles must agree too, since an agent may have dice of its own."""
        return self.plan.essences[0] == self.plan.essences[1] and not self._changed

    def _difference(self) -> Interval:
        if self._identical and self._scores:
            return Interval(0.0, 0.0, 0.0)
        return paired(_spreads(self._scores)[2], self.looks.z(self._played))

    def settled(self) -> bool:
        if self._base or not self.looks.may_stop(self._played):
            return False
        difference = self._difference()
        return tight(difference, self._precision) or (self._stop_early and clear(difference))

    def summary(self) -> Comparison:
        variants = [tally.summary(self.looks.z(self._played)) for tally in self.tallies]
        return Comparison(
            side=self._side,
            difference=self._difference(),
            verdict=self._verdict(),
            pairs=self._scores.total(),
            battles_saved=battles_saved(self._scores),
            stopped_early=self.settled(),
            variants=variants,
            battles=sum(variant.battles for variant in variants),
            errors=sum(variant.errors for variant in variants),
            digest=joint_digest(variants),
            changed=self._changed,
            warnings=self._warnings(),
        )

    def _verdict(self) -> str:
        if not self._scores:
            return verdicts.NO_PAIRS
        if self._identical:
            return "No battle changed: the two are the same scenario, so there is no difference."
        if not self._changed:
            return verdicts.nothing_changed(self._scores.total(), self._played)
        difference, z = self._difference(), self.looks.z(self._played)
        verdict = verdicts.of_a_change(self._side, difference)
        ends = paired(self._worst, z), paired(self._best, z)
        if verdicts.errors_could_overturn(difference, *ends):
            verdict += " The errors could overturn this."
        return verdict

    def _warnings(self) -> list[str]:
        over = self._played == self.looks.last
        if self._precision and over and not tight(self._difference(), self._precision):
            return [ran_out(f"{self._scores.total():,} pairs of battles", self._precision)]
        return []


def _spreads(scores: Mapping[tuple[float, float], int]) -> tuple[Counter[float], ...]:
    """How often each score came up in the base and in the variant, and each change between."""
    spreads: tuple[Counter[float], ...] = (Counter(), Counter(), Counter())
    for (base, varied), count in scores.items():
        for spread, value in zip(spreads, (base, varied, varied - base), strict=True):
            spread[value] += count
    return spreads


def battles_saved(scores: Mapping[tuple[float, float], int]) -> int | None:
    """How many more battles two runs on seeds of their own would need to be as precise."""
    if not scores:
        return None
    base, varied, change = map(variance, _spreads(scores))
    if change < 1e-12:
        return None
    return max(round(2 * sum(scores.values()) * ((base + varied) / change - 1)), 0)
