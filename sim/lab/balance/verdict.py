"""What the battles on unused seeds, and the state of the search, allow to be said."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from sim.formats.results import EVEN, Batch, Interval, Step, WinningPlan
from sim.lab.balance.lineups import Contest
from sim.lab.balance.search import Search
from sim.lab.balance.tactics import Tactic
from sim.lab.studies.intervals import paired

_MOST_ERRORS = 0.05  # of the battles; more could hide a verdict
_WIDEST = 0.3  # an interval that can show a fight to be even


def verdict(batch: Batch, search: Search, sides: Sequence[str]) -> tuple[str, str]:
    """A side, `even` or `unsettled`; and, if unsettled, why."""
    tuned = batch.score[sides[0]]
    if batch.errors > _MOST_ERRORS * batch.battles:
        return "unsettled", f"{batch.errors:,} of {batch.battles:,} tuned battles ended in an error"
    if gaining := [name for name, still in zip(sides, search.gaining, strict=True) if still]:
        was = "was" if len(gaining) == 1 else "were"
        return "unsettled", f"{' and '.join(gaining)} {was} still gaining when the budget ran out"
    for side, name in enumerate(sides):
        if search.heats[side].untried():
            return "unsettled", f"the budget was too small to try each of {name}'s plans"
    if round(abs(tuned.p - 0.5), 9) <= EVEN:
        if tuned.high - tuned.low <= _WIDEST:
            return "even", ""
    elif not tuned.low <= 0.5 <= tuned.high:
        return sides[tuned.p < 0.5], ""
    return "unsettled", "too few battles finished to tell"


def fairest(scores: Mapping[int, float]) -> int:
    """The place on a curve that is nearest to even; of equals, one where the lead changes sides."""
    turning = {
        place
        for one, next_one in pairwise(scores)
        if (scores[one] < 0.5) != (scores[next_one] < 0.5)
        for place in (one, next_one)
    }
    return min(scores, key=lambda n: (round(abs(scores[n] - 0.5), 9), n not in turning), default=0)


def gain(tuned: Mapping[int, float], untuned: Mapping[int, float], side: int) -> Interval:
    """From the first side's scores, by seed."""
    sign = -1 if side else 1
    return paired(Counter(sign * (tuned[s] - untuned[s]) for s in untuned if s in tuned))


def told(contest: Contest, side: int, tactic: Tactic) -> str:
    agent, name = contest.agents[side], contest.sides[side]
    if not hasattr(agent, "tell_plan"):
        return f"{name} plays as usual"
    return str(agent.tell_plan(contest.scenario, name, dict(tactic)))


def steps(contest: Contest, search: Search) -> list[Step]:
    return [
        Step(r.round, contest.sides[r.side], told(contest, r.side, r.tactic), r.gain, r.seeds)
        for r in search.replies
    ]


def winning_plans(
    contest: Contest, search: Search, side: int, maps: Sequence[str], first_seed: int
) -> Iterator[WinningPlan]:
    """The plans of a side's mix, the commonest first. The search's seeds begin at `first_seed`."""
    routes_of = getattr(contest.agents[side], "plan_routes", None)
    for tactic, share in sorted(search.mixes[side].items(), key=lambda entry: -entry[1]):
        seed = command = None
        if shown := _battle_to_watch(search, side, tactic):
            pair, number = shown
            seed, board = first_seed + number, maps[number % len(maps)]
            if arguments := contest.recipe_with([{plan: 1.0} for plan in pair]).arguments():
                place = ("--map", board) if board else ()
                command = shlex.join(("sangar", "run", *arguments, *place, "--seed", str(seed)))
        routes = routes_of(contest.scenario, contest.sides[side], dict(tactic)) if routes_of else []
        yield WinningPlan(share, dict(tactic), told(contest, side, tactic), routes, seed, command)


def _battle_to_watch(
    search: Search, side: int, tactic: Tactic
) -> tuple[tuple[Tactic, Tactic], int] | None:
    """A middling win against the enemy's mix or, if it has none, its nearest miss."""
    sign = -1 if side else 1
    battles = sorted(
        (
            (sign * (result.score - 0.5), sign * result.margin, seed, pair)
            for pair, results in search.table.items()
            if pair[side] == tactic and pair[1 - side] in search.mixes[1 - side]
            for seed, result in results.items()
        ),
        key=lambda battle: battle[:3],
    )
    if not battles:
        return None
    wins = [battle for battle in battles if battle[0] > 0] or battles[-1:]
    *_, seed, pair = wins[len(wins) // 2]
    return pair, seed
