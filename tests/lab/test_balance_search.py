"""The search, on made-up games whose answers are known and whose battles cost nothing."""

from collections import Counter
from contextlib import suppress
from random import Random

import numpy as np
import pytest

from sim.lab.balance.matrix import maximin
from sim.lab.balance.search import Search
from sim.lab.balance.tactics import Space, dealt, mix_of
from sim.lab.balance.trials import Result
from sim.lab.balance.verdict import fairest

WAYS = ("road", "north", "south")
CHOICES = {"way": WAYS, "pace": ("steady", "rush", "wait"), "fire": ("free", "massed")}
WEIGHTS = {"stand_off": 12, "caution": 0.5, "smoke": 0.1, "odds": 1.5}
RANGES = {"stand_off": (4, 20), "caution": (0, 1), "smoke": (0, 1), "odds": (1, 3)}


def searched(chance, budget=4200, seed=0):
    """`chance(first's plan, second's plan)` is that of the first side winning."""
    candidates = [{key: word} for key, words in CHOICES.items() for word in words]
    spaces = [Space(CHOICES, RANGES, WEIGHTS, candidates) for _ in range(2)]
    search, asked = Search(spaces, [{(): 1.0}] * 2, seed), []
    asking = search.play(budget)
    with suppress(StopIteration):
        trials = next(asking)
        while True:
            asked += trials
            # Half of the luck goes with the seed, as it does in battles that start alike.
            lucks = [
                Random(f"{seed}|{t.seed}|{t.pair if t.seed % 2 else ''}").random() for t in trials
            ]
            leads = [chance(*map(dict, t.pair)) - x for t, x in zip(trials, lucks, strict=True)]
            trials = asking.send([Result(float(lead > 0), round(20 * lead)) for lead in leads])
    assert search.trials.spent == len(asked) <= budget
    return search


def value(chance, first, second):
    return sum(
        p * q * chance(dict(a), dict(b)) for a, p in first.items() for b, q in second.items()
    )


def test_the_matrix_game_is_solved():
    # Against either column, 1/4 and 3/4 give 0.5: 0.8/4 + 0.4*3/4 and 0.2/4 + 0.6*3/4.
    assert maximin(np.array([[0.8, 0.2], [0.4, 0.6], [0.1, 0.1]])) == pytest.approx([0.25, 0.75, 0])


def test_a_mix_is_read_by_its_shares_and_dealt_to_them():
    mix = mix_of({"plans": ({"share": 3, "way": "road"}, {}, {"share": 0, "way": "north"})})
    assert mix == {(("way", "road"),): 0.75, (): 0.25}
    assert Counter(dealt(mix, 8, Random(1))) == {(("way", "road"),): 6, (): 2}


def test_it_puts_together_settings_that_no_candidate_has():
    def chance(blue, _):
        near = blue.get("stand_off", 12) <= 8
        return (
            0.3
            + 0.25 * (blue.get("way") == "south")
            + 0.2 * (blue.get("pace") == "rush")
            + 0.15 * near
        )

    search = searched(chance, 3000)
    assert value(chance, *search.mixes) > 0.85
    assert search.gaining == [False, False]


def guessing(blue, red):
    return 0.2 if blue.get("way", "road") == red.get("way", "road") else 0.8


def test_where_every_plan_has_a_counter_it_mixes_them():
    blue, red = searched(guessing).mixes
    pure = [{(("way", way),): 1} for way in WAYS]
    # Even mixes give 0.6, and any one plan can be held to 0.2.
    assert min(value(guessing, blue, reply) for reply in pure) > 0.48
    assert max(value(guessing, reply, red) for reply in pure) < 0.72


def test_a_search_cut_short_says_who_was_still_gaining():
    assert searched(guessing, 1200).gaining[0]


def test_where_no_plan_matters_nobody_is_gaining():
    assert searched(lambda *_: 0.5, 1500).gaining == [False, False]


@pytest.mark.parametrize("budget", [1, 14])
def test_a_tiny_budget_is_kept_to(budget):
    assert all(sum(mix.values()) == pytest.approx(1) for mix in searched(guessing, budget).mixes)


def test_it_is_seeded():
    assert searched(guessing, 100).table == searched(guessing, 100).table


def test_of_values_equally_unfair_the_fairest_is_where_the_lead_changes():
    assert fairest({0: 0.0, 1: 0.0, 2: 0.0, 3: 1.0}) == 2
    assert fairest({0: 0.45, 1: 0.2, 2: 0.9}) == 0
