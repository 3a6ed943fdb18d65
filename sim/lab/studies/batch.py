"""Is it balanced?"""

from typing import Unpack

from msgspec.structs import replace

from sim.formats.results import Batch
from sim.lab.studies.intervals import Looks, tight
from sim.lab.studies.options import BATTLES, Options, check
from sim.lab.studies.plan import Plan, Recipe, Source
from sim.lab.studies.runner import Study, run

# Most batches are near even, and so run to the last look: it gets most of the allowed error.
KEPT_FOR_THE_LAST_LOOK = 0.8


def run_batch(
    scenario: Source,
    n: int | None = None,
    *,
    precision: float | None = None,
    **options: Unpack[Options],
) -> Batch:
    """Play `n` battles, on seeds counting up from `seed`, and give each side's win rate.

    With `precision`, play until both intervals reach no more than that either way, or until `n`.
    Nothing is written unless `out` names a folder. Raises `InputError`.
    """
    check(options, n, precision)
    plan = Plan({"": Recipe.of(scenario, options)}, options)
    return run(_Batch(plan, looks_for(n, precision, len(plan.maps)), precision), options)


def looks_for(n: int | None, precision: float | None, maps: int = 1) -> Looks:
    if precision:
        return Looks.for_precision(precision, 1, n, KEPT_FOR_THE_LAST_LOOK, maps)
    return Looks(n or BATTLES)


def ran_out(played: str, precision: float) -> str:
    return f"-n ran out first: {played} are too few for that precision, {precision:g} either way"


class _Batch(Study[Batch]):
    KIND = "batch"

    def __init__(self, plan: Plan, looks: Looks, precision: float | None) -> None:
        super().__init__(plan, looks)
        self._precision = precision
        self._count = self.tallies[0].count
        self.terms["--precision, or -n to go with it"] = str(precision and (precision, looks.last))

    @property
    def _played(self) -> int:
        return self._count.finished + self._count.errors

    def _tight(self) -> bool:
        rates = self._count.standing(self.looks.z(self._played)).win_rate
        return all(tight(rate, self._precision) for rate in rates.values())

    def settled(self) -> bool:
        return self.looks.may_stop(self._played) and self._tight()

    def summary(self) -> Batch:
        batch = self.tallies[0].summary(self.looks.z(self._played))
        if self._precision and self._played == self.looks.last and not self._tight():
            short = ran_out(f"{self._count.finished:,} finished battles", self._precision)
            return replace(batch, warnings=[*batch.warnings, short])
        return batch
