"""Play a plan's battles, count them in a fixed order, and save them as they come."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from platform import python_version
from typing import ClassVar, Generic, TypeVar

from sim.formats.output import storable
from sim.formats.results import Kind, Manifest, Summary
from sim.formats.results_store import Store
from sim.formats.results_tables import TIMEOUT, Key, Outcome, Played
from sim.lab.studies.intervals import Looks
from sim.lab.studies.options import BATTLE_TIMEOUT, Options, Progress, cores
from sim.lab.studies.plan import Plan
from sim.lab.studies.tally import Tally
from sim.lab.workers.messages import Terms
from sim.lab.workers.pool import LocalPool, Pool
from sim.version import VERSION

Answer = TypeVar("Answer", bound=Summary)
_MOST_ROWS_A_PART = 20_000  # of all the tables; it bounds the memory
_SECONDS_BETWEEN_SAVES = (2.0, 60.0)  # a tenth of the time gone, within these


class Study(Generic[Answer]):
    """A question. It sees the battles in the plan's order, however the workers finish them."""

    KIND: ClassVar[Kind]
    SEED_BY_SEED: ClassVar[bool] = True  # or variant by variant, if they are too many to keep warm
    CLOCKED: ClassVar[bool] = False  # whether it must know whose fault a time-out is
    COUNTS_CLAUSES: ClassVar[bool] = False
    ADAPTIVE: ClassVar[bool] = False  # `add` may lengthen `keys`, so no saved battle may change

    def __init__(self, plan: Plan, looks: Looks) -> None:
        self.plan = plan
        self.looks = looks
        self.tallies = [Tally(plan, variant, looks.last) for variant in range(len(plan.variants))]
        can_grow = self.SEED_BY_SEED and len(plan.maps) == 1  # more seeds would only follow these
        self.terms = {} if can_grow else {"-n": str(looks.last)}
        if len(plan.maps) > 1 and len(looks.counts) > 1:
            self.terms["way of sharing seeds among its maps"] = str(looks.counts)

    def keys(self) -> Iterator[Key]:
        variants, deal = range(len(self.tallies)), self.plan.deal
        if self.SEED_BY_SEED:
            return (Key(variant, *dealt) for dealt in deal(self.looks) for variant in variants)
        return (Key(variant, *dealt) for variant in variants for dealt in deal(self.looks))

    def add(self, key: Key, outcome: Outcome) -> None:
        self.tallies[key.variant].add(key, outcome)

    def settled(self) -> bool:
        """Whether to stop here, with seeds still to play."""
        return False

    def most(self) -> int:
        """How many battles it may take."""
        return self.looks.last * len(self.tallies)

    def summary(self) -> Answer:
        raise NotImplementedError


def run(study: Study[Answer], options: Options) -> Answer:
    with ExitStack() as stack:
        pool = stack.enter_context(closing(_pool(study, options)))
        store = None
        if out := options.get("out"):
            store = stack.enter_context(closing(Store(Path(out), manifest_of(study, options))))
            resume, overwrite = options.get("resume", False), options.get("overwrite", False)
            store.open(study.plan.scenarios, resume, overwrite)
        _Run(study, pool, store, options).play()
    return study.summary()


def _pool(study: Study[Answer], options: Options) -> Pool:
    plan = study.plan
    keep_logs = options.get("keep_logs", "errors") if options.get("out") else "none"
    timeout = options.get("battle_timeout", BATTLE_TIMEOUT)
    terms = Terms(
        timeout, keep_logs, bytes(Path.cwd()), plan.sides, study.CLOCKED, study.COUNTS_CLAUSES
    )
    if address := options.get("scheduler"):
        from sim.lab.workers.cluster import ClusterPool

        return ClusterPool(plan.scenarios, terms, address)
    return LocalPool(plan.scenarios, terms, options.get("jobs") or cores())


def manifest_of(study: Study[Answer], options: Options) -> Manifest:
    plan = study.plan
    shared = {"command": study.KIND, "version of Sangar": VERSION, "first seed": str(plan.seed)}
    if plan.house_rules:
        shared["file of house rules"] = " ".join(plan.house_rules)
    return Manifest(
        kind=study.KIND,
        name=plan.name,
        sides=plan.sides,
        command=storable(options.get("command", "")),
        versions={"sangar": VERSION, "python": python_version()},
        variants=plan.variants,
        maps=plan.maps,
        seed=plan.seed,
        seeds=study.looks.last,
        house_rules=tuple(plan.house_rules.values()),
        terms=shared | {"scenario, map or agent": plan.fingerprint()} | study.terms,
    )


class _Run(Generic[Answer]):
    def __init__(
        self, study: Study[Answer], pool: Pool, store: Store | None, options: Options
    ) -> None:
        self._study, self._pool, self._store, self._options = study, pool, store, options
        self._played = self._saved = self._parts = self._rows = 0
        self._unsaved: list[Played] = []
        self._began = self._last_save = time.monotonic()

    def play(self) -> None:
        if self._store:
            self._take_up(self._store)
        try:
            self._play_the_rest()
            while self._study.ADAPTIVE and not self._study.settled():
                self._play_the_rest()
        except KeyboardInterrupt:
            self._save_rows()
            raise
        if self._store:
            self._save_rows()
            self._store.save_summary(self._study.summary(), finished=True)
            if self._options.get("csv"):
                self._store.save_csv()

    def _take_up(self, store: Store) -> None:
        """Count what an earlier run saved, giving each battle that timed out another try."""
        for part in store.saved_parts():
            late = [key for key, outcome in part.items() if outcome.battle.reason == TIMEOUT]
            if late and not self._study.ADAPTIVE:
                outcomes = self._pool.play(map(self._study.plan.job, late))
                for key, outcome in zip(late, outcomes, strict=True):
                    part[key] = self._without_log(key, outcome)
                store.save_part(self._parts, list(part.items()))
            for key, outcome in part.items():
                self._study.add(key, outcome)
            self._parts += 1
            self._played = self._saved = self._saved + len(part)
            self._tell()

    def _play_the_rest(self) -> None:
        study = self._study
        if study.settled():
            return
        keys, asked = (islice(study.keys(), self._played, None) for _ in range(2))
        for key, outcome in zip(keys, self._pool.play(map(study.plan.job, asked)), strict=True):
            study.add(key, outcome)
            self._played += 1
            if self._store:
                self._keep(key, outcome)
            self._tell()
            if study.settled():
                return

    def _without_log(self, key: Key, outcome: Outcome) -> Outcome:
        if self._store and outcome.log:
            self._store.save_log(key, outcome.log)
            outcome.log = None
        return outcome

    def _keep(self, key: Key, outcome: Outcome) -> None:
        self._unsaved.append((key, self._without_log(key, outcome)))
        self._rows += 1 + len(outcome.units) + len(outcome.hexes) + len(outcome.moments)
        soonest, latest = _SECONDS_BETWEEN_SAVES
        now = time.monotonic()
        due = self._last_save + min(max((now - self._began) / 10, soonest), latest)
        if self._rows >= _MOST_ROWS_A_PART or now >= due:
            self._save_rows()

    def _save_rows(self) -> None:
        if not (self._store and self._unsaved):
            return
        # Ctrl-C can fall between any two lines. In this order, saving again never doubles a row.
        unsaved, self._unsaved = self._unsaved, []
        self._store.save_part(self._parts, unsaved)
        self._parts += 1
        self._saved += len(unsaved)
        self._store.save_summary(self._study.summary(), finished=False)
        self._rows, self._last_save = 0, time.monotonic()
        self._tell()

    def _tell(self) -> None:
        if progress := self._options.get("progress"):
            progress(Progress(self._played, self._saved, self._study.most()))
