"""What does a change do to everything? One comparison for each scenario, and the rule cases.

Each comparison is stored as any other is, in `scenarios/NAME` under the study's own folder.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from typing import Unpack

from msgspec.structs import replace

from sim.errors import InputError
from sim.formats.output import storable
from sim.formats.resolve.layers import Overrides, bundled_scenarios
from sim.formats.results import CaseReport, Impact, Manifest, ScenarioImpact, Variant
from sim.formats.results_store import Store
from sim.lab.studies.broken_cases import CaseTrial
from sim.lab.studies.comparison import as_changes, house_rules_as_the_change, pair_of_plans
from sim.lab.studies.effects import Effects
from sim.lab.studies.options import Options, Progress, check, refuse
from sim.lab.studies.plan import Source, as_settings
from sim.lab.studies.runner import manifest_of, run
from sim.lab.studies.tally import joint_digest
from sim.lab.studies.verdicts import NO_PAIRS, nothing_changed, unfinished
from sim.model.scenario import Scenario

SEEDS_A_SCENARIO = 100


def impact(
    scenarios: Source | Sequence[Source] = (),
    variant: Overrides = (),
    n: int = SEEDS_A_SCENARIO,
    *,
    cases: Sequence[str | Path] | None = None,
    **options: Unpack[Options],
) -> Impact:
    """Play `n` seeds of each scenario with and without a change, and check the rule cases with it.

    By default the scenarios and the cases are the bundled ones. The change is `variant`, as for
    `compare`, and the `rules`.
    """
    check(options, n)
    changes, options = house_rules_as_the_change(as_changes(variant), options)
    if not changes:
        refuse("", "there is no change to try", "give --variant KEY=VALUE or --rules FILE.py")
    studies, skipped = _planned(scenarios, changes, n, options)
    trial = CaseTrial(cases, as_settings(options.get("overrides", ())), changes)
    answer = _Answer(next(iter(studies.values())).plan.variants[1].label, skipped)
    with ExitStack() as stack:
        store = None
        if out := options.get("out"):
            store = stack.enter_context(closing(Store(Path(out), _manifest(studies, options))))
            store.open((), options.get("resume", False), options.get("overwrite", False))
        for name, study in studies.items():
            run(study, _options_for(name, answer.battles, 2 * n * len(studies), options))
            answer.add(name, study)
            if store:
                store.save_summary(answer.summary(CaseReport()), finished=False)
        summary = answer.summary(trial.report())
        if store:
            store.save_summary(summary, finished=True)
    return summary


def _planned(
    scenarios: Source | Sequence[Source], changes: tuple[str, ...], n: int, options: Options
) -> tuple[dict[str, Effects], dict[str, str]]:
    """A bundled scenario that nobody named is skipped if the change does not fit it."""
    named = [scenarios] if isinstance(scenarios, Source) else list(scenarios)
    studies: dict[str, Effects] = {}
    unfit: dict[str, InputError] = {}
    for source in named or bundled_scenarios():
        try:
            plan = pair_of_plans(source, changes, options)
        except InputError as error:
            if named:
                raise
            unfit[str(source)] = error
        else:
            studies[_unused_name(source, studies)] = Effects(plan, n, changes)
    if not studies:
        raise next(iter(unfit.values()))
    return studies, {name: error.faults[0].cause for name, error in unfit.items()}


def _unused_name(source: Source, used: dict[str, Effects]) -> str:
    """It names a folder too."""
    stem = "scenario" if isinstance(source, Scenario) else storable(Path(source).stem).strip(".")
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name and name.lower() not in map(str.lower, used))


def _manifest(studies: dict[str, Effects], options: Options) -> Manifest:
    first = manifest_of(next(iter(studies.values())), options)
    played = " ".join(f"{name} {study.plan.fingerprint()}" for name, study in studies.items())
    return replace(
        first,
        kind="impact",
        name=first.variants[1].label,
        variants=[Variant(variant.label, ()) for variant in first.variants],
        terms=first.terms | {"command": "impact", "scenario, map or agent": played},
    )


def _options_for(name: str, before: int, most: int, options: Options) -> Options:
    own = options.copy()
    if out := options.get("out"):
        own["out"] = Path(out, "scenarios", name)
    if tell := options.get("progress"):
        own["progress"] = _continuing(tell, before, before if out else 0, most)
    return own


def _continuing(
    tell: Callable[[Progress], None], played: int, saved: int, most: int
) -> Callable[[Progress], None]:
    return lambda now: tell(Progress(played + now.played, saved + now.saved, most))


class _Answer:
    def __init__(self, change: str, skipped: dict[str, str]) -> None:
        self._change, self._skipped = change, skipped
        self._scenarios: dict[str, ScenarioImpact] = {}
        self.battles = 0

    def add(self, name: str, study: Effects) -> None:
        self._scenarios[name] = found = study.found()
        self.battles += found.comparison.battles

    def summary(self, cases: CaseReport) -> Impact:
        ranked = sorted(
            self._scenarios.items(), key=lambda pair: (-pair[1].changed, -abs(pair[1].difference.p))
        )
        comparisons = [found.comparison for found in self._scenarios.values()]
        return Impact(
            change=self._change,
            verdict=self._verdict(),
            scenarios=dict(ranked),
            skipped=self._skipped,
            cases=cases,
            battles=self.battles,
            errors=sum(comparison.errors for comparison in comparisons),
            digest=joint_digest(batch for each in comparisons for batch in each.variants),
        )

    def _verdict(self) -> str:
        changed = [found.changed for found in self._scenarios.values() if found.changed]
        seeds, scenarios = self.battles // 2, len(self._scenarios)
        finished = sum(found.comparison.pairs for found in self._scenarios.values())
        if not finished:
            return NO_PAIRS
        if not changed:
            return nothing_changed(finished, seeds)
        verdict = f"The change touched {sum(changed):,} of {seeds:,} battles"
        verdict += f", in {len(changed)} of {scenarios} scenarios" * (scenarios > 1) + "."
        return verdict + unfinished(finished, seeds)
