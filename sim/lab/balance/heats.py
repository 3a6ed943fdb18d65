"""One side's best reply, by successive halving: many plans on a few seeds, then fewer on more."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean

from sim.lab.balance.estimate import Estimate, Heat
from sim.lab.balance.tactics import Mix, Space, Tactic, dealt
from sim.lab.balance.trials import Asking, Trial, Trials, pair_of

# Each heat's part of the battles allowed for a reply, and the part of the field that is left in it.
_HEATS = ((0.26, 1.0), (0.14, 0.33), (0.12, 0.13), (0.08, 0.07))
_LARGEST_FIELD = 48
_FIRST_SEEDS = (2, 4)  # of each plan in the first heat: if battles are short, and otherwise
_ENOUGH_ALIKE = 4  # battles that are the very same, for two plans to be taken as one
_SEEDS_TO_TRIM = 6
_FOR_TRIMMING = 0.2  # at most


class Heats:
    def __init__(self, side: int, space: Space, trials: Trials) -> None:
        self._side, self.space, self._trials = side, space, trials
        self.played: list[Heat] = []
        self._idle: Counter[Tactic] = Counter()  # how often a plan has changed nothing
        self._ours, self._theirs = Mix(), Mix()
        # Of each plan, in the reply that is being sought:
        self._leads: dict[Tactic, float] = {}  # over the mean of each heat, summed over battles
        self._digests: dict[Tactic, tuple[str, ...]] = {}

    def untried(self) -> list[Tactic]:
        """The plans that the agent proposed, and that no heat has had room for."""
        tried = {tactic for heat in self.played for tactic in heat.means}
        return [tactic for tactic in self.space.candidates if tactic and tactic not in tried]

    def best_reply(
        self, ours: Mix, theirs: Mix, also: Sequence[Tactic], allowed: float
    ) -> Asking[Tactic | None]:
        """None, if nothing plays differently from `ours`. `also` are plans to be sure to try."""
        if (ours, theirs) != (self._ours, self._theirs):
            self._ours, self._theirs, self._idle = ours, theirs, Counter()
        self._leads, self._digests = defaultdict(float), defaultdict(tuple)
        first = allowed * _HEATS[0][0]
        needed = min(len(self.untried()) + 1, int(first / _FIRST_SEEDS[0]))
        size = min(max(int(first / _FIRST_SEEDS[1]), needed, 2), _LARGEST_FIELD)
        field = self._first_field(also, size)
        usual = field[:1] if len(ours) == 1 else []
        out = set(usual)
        for number, (share, left) in enumerate(_HEATS):
            if number:
                field = self._next_field(field, out, max(2, round(size * left)))
                if not field:
                    return None
                field = [t for t in usual if len(self._digests[t]) < _ENOUGH_ALIKE] + field
            yield from self._heat(field, max(1, int(allowed * share / max(len(field), 2))))
            twins = self._twins(field)
            out.update(twins)
            self._idle.update(tactic for tactic, twin in twins.items() if twin in usual)
        if field := [tactic for tactic in field if tactic not in out]:
            return (yield from self._trimmed(self._estimate().ranked(field)[0], allowed))
        return None

    def _estimate(self) -> Estimate:
        return Estimate(self.space, self.played, self._theirs)

    def _first_field(self, also: Sequence[Tactic], size: int) -> list[Tactic]:
        """The usual plan, the agent's untried ones, the most promising, and some at a venture."""
        rng, candidates = self._trials.rng, self.space.candidates
        near = [other for tactic in self._ours for other in self.space.neighbours(tactic)]
        rng.shuffle(near)
        # An agent may draw the very plan by chance, so one of its own must be idle twice.
        known = [
            tactic
            for tactic in dict.fromkeys([*near, *candidates])
            if self._idle[tactic] <= (tactic in candidates)
        ]
        promising = []
        if self.played and known:
            promising = self._estimate().ranked(known, boldness=1)[: size * 2 // 3]
        again = [t for t in rng.sample(candidates, len(candidates)) if t in known][: size // 6]
        usual = max(self._ours, key=self._ours.__getitem__)
        return list(dict.fromkeys([usual, *self.untried(), *also, *promising, *again, *known]))[
            :size
        ]

    def _next_field(self, field: list[Tactic], out: set[Tactic], size: int) -> list[Tactic]:
        """By turns the best as estimated and the best as played, in case the estimate is wrong."""
        left = [tactic for tactic in field if tactic not in out]
        if not left:
            return []
        estimate = self._estimate()
        guess = estimate.best_guess(self._trials.rng.getrandbits(32))
        rivals = left if guess in out or guess in left else [*left, guess]
        both = zip_longest(estimate.ranked(rivals), sorted(left, key=lambda t: -self._leads[t]))
        return list(dict.fromkeys(t for pair in both for t in pair if t is not None))[:size]

    def _heat(self, field: Sequence[Tactic], battles: int) -> Asking[None]:
        side, trials = self._side, self._trials
        deal = zip(
            trials.fresh_seeds(battles), dealt(self._theirs, battles, trials.rng), strict=True
        )
        results = yield from trials.ask(
            [Trial(pair_of(side, ours, theirs), seed) for seed, theirs in deal for ours in field]
        )
        each = {tactic: results[place :: len(field)] for place, tactic in enumerate(field)}
        means = {tactic: fmean(trials.worth(r, side) for r in each[tactic]) for tactic in field}
        self.played.append(Heat(self._theirs, battles, means))
        for tactic in field:
            self._leads[tactic] += battles * (means[tactic] - fmean(means.values()))
            self._digests[tactic] += tuple(r.digest if r else "" for r in each[tactic])

    def _twins(self, field: Sequence[Tactic]) -> dict[Tactic, Tactic]:
        """Each plan whose battles have been the very same as an earlier one's, with that one."""
        firsts: dict[tuple[str, ...], Tactic] = {}
        return {
            tactic: firsts[digests]
            for tactic in field
            if len(digests := self._digests[tactic]) >= _ENOUGH_ALIKE and all(digests)
            if firsts.setdefault(digests, tactic) != tactic
        }

    def _trimmed(self, tactic: Tactic, allowed: float) -> Asking[Tactic]:
        """Without the settings that change no battle, which would only mislead its reader."""
        without = {key: tuple(s for s in tactic if s[0] != key) for key, _ in tactic}
        field = [tactic, *without.values()]
        if len(tactic) < 2 or len(field) * _SEEDS_TO_TRIM > allowed * _FOR_TRIMMING:
            return tactic
        self._digests = defaultdict(tuple)
        yield from self._heat(field, _SEEDS_TO_TRIM)
        twins = self._twins(field)
        return tuple(s for s in tactic if twins.get(without[s[0]]) != tactic) or tactic
