"""The search and its verdict, as a study: seeded, saved as it goes, and resumed by playing back."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Unpack

from msgspec.structs import replace

from sim.formats.results import Balance, Example, Interval, Point
from sim.formats.results_tables import BattleRow, Key, Outcome
from sim.lab.balance import verdict
from sim.lab.balance.lineups import Contest, Lineups
from sim.lab.balance.search import Search
from sim.lab.balance.tactics import Mix
from sim.lab.balance.trials import Pair, Result
from sim.lab.studies.grid import values_of
from sim.lab.studies.intervals import Looks
from sim.lab.studies.options import Options, check, refuse
from sim.lab.studies.plan import Recipe, Source, check_size, sides_of
from sim.lab.studies.runner import Study, run
from sim.lab.studies.tally import Tally, joint_digest, score_of

BUDGET = 6000
SEARCH_SEEDS = 500_000_000  # past the first seed, where no batch of a sane size will come
_LEAST_BUDGET, _MOST_BUDGET = 20, 1_000_000  # the least is for each value
_FOR_THE_VERDICT, _MOST_FOR_THE_VERDICT = 0.3, 0.4  # it takes up what the search leaves
_FOR_THE_CURVE = 0.2  # of each value's battles
_FAILURES_NAMED = 10
_UNKNOWN = Interval(0.0, 0.0, 1.0)

_Asking = Generator[list[Key], list[BattleRow], None]


def balance(
    scenario: Source,
    budget: int = BUDGET,
    *,
    vary: Mapping[str, str | Iterable[object]] | None = None,
    **options: Unpack[Options],
) -> Balance:
    """Tune both sides against each other in `budget` battles, and say who is then ahead.

    `vary` gives one key its values, as for a sweep. The verdict is then of the fairest.
    """
    check(options, None)
    base = Recipe.of(scenario, options)
    if len(vary or {}) > 1:
        refuse("--vary", "a search takes one parameter", "fix the other with --set")
    points = [{key: v} for key, values in (vary or {}).items() for v in values_of(key, values)]
    check_size(len(points))
    if not (least := _LEAST_BUDGET * max(len(points), 1)) <= budget <= _MOST_BUDGET:
        refuse("--budget", f"{budget} is not from {least:,} to {_MOST_BUDGET:,}")
    settings = [f"{key}={value}" for point in points for key, value in point.items()]
    sides = sides_of(base, options)
    recipes = {setting: base.changed(setting, sides) for setting in settings} or {"": base}
    return run(_Balance(Lineups(recipes, options), budget, points), options)


class _Balance(Study[Balance]):
    KIND = "balance"
    ADAPTIVE = True

    def __init__(self, plan: Lineups, budget: int, points: list[dict[str, str]]) -> None:
        super().__init__(plan, Looks(budget))
        self.terms = {"--budget": str(budget), "--vary": str(points)}
        self._lineups, self._budget, self._points = plan, budget, points
        self._keys: list[Key] = []  # all that have been asked for
        self._rows: list[BattleRow] = []  # of those that were last asked for
        self._played = self._errors = 0
        self._measured: dict[int, Tally] = {}  # by variant, but not those of the search
        self._scores: dict[int, dict[int, float]] = {}  # the first side's, by variant and seed
        self._lanes: Counter[tuple[int, str, str]] = Counter()  # by variant, side and lane
        self._failures: list[Example] = []  # of the search
        self._curve: list[Point] = []
        self._answer: Balance | None = None
        self._asking = self._ask()
        self._keys += next(self._asking)

    def keys(self) -> Iterator[Key]:
        return iter(self._keys.copy())

    def most(self) -> int:
        return self._played if self._answer else self._budget

    def settled(self) -> bool:
        return self._answer is not None

    def add(self, key: Key, outcome: Outcome) -> None:
        if self._keys[self._played : self._played + 1] != [key]:
            cause = (
                "the saved battles are not those that this search asks for: an agent has changed"
            )
            refuse("--resume", cause, "start again with --overwrite")
        row = outcome.battle
        self._played += 1
        self._errors += bool(row.error)
        self._rows.append(row)
        if key.variant not in self._measured:
            outcome.units, outcome.hexes, outcome.moments = [], [], []  # nothing will read them
            if row.error and len(self._failures) < _FAILURES_NAMED:
                self._failures.append(Tally(self.plan, key.variant, 1).example(key, row))
        else:
            self._measured[key.variant].add(key, outcome)
            marches = (row for row in outcome.moments if row.what == "route")
            self._lanes.update((key.variant, march.side, march.detail) for march in marches)
            if not row.error:
                self._scores[key.variant][key.seed] = score_of(row, self.plan.sides[0])
        if self._played == len(self._keys):
            rows, self._rows = self._rows, []
            with suppress(StopIteration):
                self._keys += self._asking.send(rows)

    def _ask(self) -> _Asking:
        contests, searches = self._lineups.contests, list[Search]()
        for done, contest in enumerate(contests):
            left = self._budget * (1 - _FOR_THE_VERDICT) - self._played
            allowed = left / (len(contests) - done)
            curve = max(1, int(allowed * _FOR_THE_CURVE)) if self._points else 0
            search = Search([contest.space(0), contest.space(1)], contest.usual, self.plan.seed)
            if searches and contest.agents == contests[done - 1].agents:
                search.learn_from(searches[-1])
            searches.append(search)
            yield from self._search(contest, search, int(allowed) - curve)
            if curve:
                yield from self._place_on_curve(contest, search, curve)
        known = {n: point.score.p for n, point in enumerate(self._curve) if point.score != _UNKNOWN}
        fairest = verdict.fairest(known)
        yield from self._judge(contests[fairest], searches[fairest])

    def _search(self, contest: Contest, search: Search, budget: int) -> _Asking:
        variants: dict[Pair, int] = {}
        maps, first = self.plan.maps, self.plan.seed + SEARCH_SEEDS
        asking = search.play(budget)
        with suppress(StopIteration):
            trials = next(asking)
            while True:
                for pair in dict.fromkeys(t.pair for t in trials if t.pair not in variants):
                    mixes = [{tactic: 1.0} for tactic in pair]
                    variants[pair] = self._lineups.line_up(contest, mixes, "search")
                distinct = dict.fromkeys(trials)  # a battle is stored under its key, and only once
                rows = yield [
                    Key(variants[pair], maps[seed % len(maps)], first + seed)
                    for pair, seed in distinct
                ]
                results = dict(zip(distinct, map(self._result, rows), strict=True))
                trials = asking.send([results[trial] for trial in trials])

    def _result(self, row: BattleRow) -> Result | None:
        return (
            None if row.error else Result(score_of(row, self.plan.sides[0]), row.margin, row.digest)
        )

    def _to_measure(self, contest: Contest, mixes: Sequence[Mix], label: str, seeds: int) -> int:
        variant = self._lineups.line_up(contest, mixes, label)
        self._measured[variant], self._scores[variant] = Tally(self.plan, variant, seeds), {}
        return variant

    def _place_on_curve(self, contest: Contest, search: Search, battles: int) -> _Asking:
        """On seeds of its own, as picking the value nearest a half would flatter the verdict."""
        variant = self._to_measure(
            contest, search.mixes, self.plan.variants[contest.place].label, battles
        )
        away = SEARCH_SEEDS // 2
        yield [Key(variant, board, seed + away) for board, seed in self.plan.deal(Looks(battles))]
        score = self._measured[variant].summary().score[self.plan.sides[0]]
        self._curve.append(Point(self._points[contest.place], score))

    def _judge(self, contest: Contest, search: Search) -> _Asking:
        """Tuned play has the seeds of a plain batch, and each other line-up every second one."""
        tuned, usual, sides = search.mixes, contest.usual, self.plan.sides
        lineups = {
            "both sides tuned": tuned,
            "default play": usual,
            f"{sides[1]} alone tuned": [usual[0], tuned[1]],
            f"{sides[0]} alone tuned": [tuned[0], usual[1]],
        }
        left = min(self._budget - self._played, round(self._budget * _MOST_FOR_THE_VERDICT))
        count = left // (len({str(contest.plans(mixes)) for mixes in lineups.values()}) + 1) * 2
        variants: dict[str, int] = {}  # one for line-ups that come to the same
        for label, mixes in lineups.items():
            if (key := str(contest.plans(mixes))) not in variants:
                variants[key] = self._to_measure(contest, mixes, label, count)
        places = [variants[str(contest.plans(mixes))] for mixes in lineups.values()]
        yield [
            Key(variant, *dealt)
            for number, dealt in enumerate(self.plan.deal(Looks(count)))
            for variant in variants.values()
            if variant == places[0] or number % 2 == 0
        ]
        self._answer = self._answered(contest, search, places)

    def _answered(self, contest: Contest, search: Search, places: Sequence[int]) -> Balance:
        """`places` are the variants: tuned, default, and each side alone untuned."""
        sides, scores = self.plan.sides, [self._scores[place] for place in places]
        batches = {place: self._measured[place].summary() for place in places}
        tuned, default = (batches[place].score[sides[0]] for place in places[:2])
        word, doubt = verdict.verdict(batches[places[0]], search, sides)
        seeds = self.plan.maps, self.plan.seed + SEARCH_SEEDS
        return replace(
            self.summary(),
            verdict=word,
            doubt=doubt,
            default=default,
            tuned=tuned,
            gains={
                name: Interval(0.0, 0.0, 0.0)
                if places[2 + side] == places[0]
                else verdict.gain(scores[0], scores[2 + side], side)
                for side, name in enumerate(sides)
            },
            plans={
                name: list(verdict.winning_plans(contest, search, side, *seeds))
                for side, name in enumerate(sides)
            },
            ways={name: self._ways(places[0], name) for name in sides},
            steps=verdict.steps(contest, search),
            rounds=search.rounds,
            agents={name: side.agent for name, side in contest.scenario.sides.items()},
            fixed=[name for side, name in enumerate(sides) if not search.can_choose(side)],
            fairest=self._curve[contest.place] if self._curve else None,
            settings=list(contest.recipe_with(search.mixes).settings),
            scenario=contest.place,
            places=list(batches),
            variants=list(batches.values()),
            digest=joint_digest(batches.values()),
        )

    def _ways(self, variant: int, side: str) -> dict[str, float]:
        lanes = {key[2]: n for key, n in self._lanes.most_common() if key[:2] == (variant, side)}
        if (marches := sum(lanes.values())) < len(self._scores[variant]) / 2:
            return {}  # a stray unit now and then is no route
        return {lane: count / marches for lane, count in lanes.items()}

    def summary(self) -> Balance:
        return self._answer or Balance(
            verdict="unsettled",
            doubt="the search is unfinished",
            side=self.plan.sides[0],
            default=_UNKNOWN,
            tuned=_UNKNOWN,
            curve=list(self._curve),
            battles=self._played,
            errors=self._errors,
            failures=list(self._failures),
        )
