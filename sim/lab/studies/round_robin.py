"""Who plays best? Every two agents meet on the same seeds, once from each side."""

from array import array
from collections.abc import Sequence
from itertools import combinations, permutations
from math import nan
from typing import Unpack

from sim.formats.output import storable
from sim.formats.results import Pairing, Rating, Tournament
from sim.formats.results_tables import Key, Outcome
from sim.lab.studies.intervals import Looks
from sim.lab.studies.options import Options, check, refuse
from sim.lab.studies.plan import Plan, Recipe, Source, check_size, sides_of
from sim.lab.studies.ratings import Seating, rate, record
from sim.lab.studies.runner import Study, run
from sim.lab.studies.tally import joint_digest, score_of

SEEDS_A_PAIRING = 100


def tournament(
    scenario: Source, players: Sequence[str], n: int = SEEDS_A_PAIRING, **options: Unpack[Options]
) -> Tournament:
    """Play a round robin among the agents named, `n` seeds to each pairing, and rate them."""
    check(options, n)
    names = [players] if isinstance(players, str) else list(players)
    if len(names) < 2 or len(set(names)) < len(names):
        fix = "as in: sangar tournament benchmark scripted random hold"
        refuse("", "a tournament needs two or more agents, each named once", fix)
    if options.get("agents"):
        refuse("--agent", "a tournament seats its own agents", "name them after the scenario")
    check_size(len(names) * (len(names) - 1))
    base = Recipe.of(scenario, options)
    sides = sides_of(base, options)
    recipes = {}
    for pair in permutations(names, 2):
        seats = dict(zip(sides, pair, strict=True))
        label = ", ".join(f"{side}={name}" for side, name in seats.items())
        recipes[label] = base._replace(agents=seats)
    return run(_Tournament(Plan(recipes, options), n, names), options)


class _Tournament(Study[Tournament]):
    KIND = "tournament"
    SEED_BY_SEED = False
    CLOCKED = True

    def __init__(self, plan: Plan, n: int, players: list[str]) -> None:
        super().__init__(plan, Looks(n))
        self._players = [storable(player) for player in players]
        self._seats = list(permutations(range(len(players)), 2))
        self._scores = [array("f") for _ in self._seats]
        self._forfeits = [0] * len(players)

    def add(self, key: Key, outcome: Outcome) -> None:
        """An agent that fails forfeits, or it would gain by failing whenever it is losing."""
        super().add(key, outcome)
        row, sides = outcome.battle, self.plan.sides
        if row.at_fault:
            self._forfeits[self._seats[key.variant][sides.index(row.at_fault)]] += 1
            score = float(row.at_fault != sides[0])
        else:
            score = nan if row.error else score_of(row, sides[0])
        self._scores[key.variant].append(score)

    def summary(self) -> Tournament:
        players = self._players
        places = range(len(players))
        seated = zip(self._seats, self._scores, strict=True)
        seatings = [Seating(first, second, scores) for (first, second), scores in seated]
        ratings = [
            Rating(players[agent], rating, *record(seatings, agent, places), self._forfeits[agent])
            for agent, rating in enumerate(rate(len(players), seatings))
        ]
        variants = [tally.summary() for tally in self.tallies]
        return Tournament(
            ratings=sorted(ratings, key=lambda entry: -round(entry.rating.p, 6)),
            pairings=[
                Pairing(players[agent], players[other], record(seatings, agent, [other])[0])
                for agent, other in combinations(places, 2)
            ],
            variants=variants,
            battles=sum(variant.battles for variant in variants),
            errors=sum(variant.errors for variant in variants),
            digest=joint_digest(variants),
        )
