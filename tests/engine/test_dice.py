"""Seeded dice are part of the log format: these vectors may never change."""

from collections import Counter

import pytest
from scipy.stats import chisquare

from sim.model.dice import SeededDice

# Worked out with coreutils, as in: printf '%s' '0|1|fire|tom|0507|to-hit|1' | b2sum -l 128
VECTORS = [
    ("0|1|fire|tom|0507|to-hit|1", "2008cc2460de22ef834ff87e5927804c", (3, 2, 4)),
    ("0|1|fire|tom|0507|to-hit|2", "cdd113fcd1457b6a21503c1c56dbaa3c", (3, 2, 4)),
    ("42|3|flight|tom||scatter-direction|1", "a42125c8b648815665fc2fd581d6f90a", (1, 4, 1)),
    (
        "4611686018427387904|12|rally|łucznicy||rally|3",
        "6d6f2179a81832b85d658e36dcecda76",
        (3, 3, 1),
    ),
]
SAMPLES = 7200


@pytest.mark.parametrize(("key", "digest", "faces"), VECTORS)
def test_a_roll_is_the_base_six_digits_of_its_keys_hash(key, digest, faces):
    seed, turn, phase, actor, target, purpose, count = key.split("|")

    def last(draw):
        hand = SeededDice(int(seed)).hand(int(turn), phase, actor, target)
        return [draw(hand) for _ in range(int(count))][-1]

    assert last(lambda hand: hand.roll(purpose)) == faces[:2]
    assert last(lambda hand: hand.roll(purpose, 3)) == faces
    assert last(lambda hand: hand.roll(purpose, 1, 10)) == (int(digest, 16) % 10 + 1,)
    assert last(lambda hand: hand.pick(purpose, (3, 4, 5))) == 3 + int(digest, 16) % 3


def die(seed=0, turn=1, phase="fire", actor="a", target="b", purpose="to-hit"):
    return SeededDice(seed).hand(turn, phase, actor, target).roll(purpose, 1)[0]


def twice(seed):
    hand = SeededDice(seed).hand(1, "fire", "a", "b")
    return hand.roll("to-hit", 1), hand.roll("to-hit", 1)


PAIRS = {
    "the two dice of a roll": lambda n: SeededDice(n).hand(1, "fire", "a", "b").roll("to-hit"),
    "one roll and the next": twice,
    "neighbouring seeds": lambda n: (die(2 * n), die(2 * n + 1)),
    "neighbouring turns": lambda n: (die(turn=2 * n), die(turn=2 * n + 1)),
    "two phases": lambda n: (die(n), die(n, phase="impact")),
    "like-named actors": lambda n: (die(n, actor="gun-2"), die(n, actor="gun-3")),
    "actor and target swapped": lambda n: (die(n), die(n, actor="b", target="a")),
    "two purposes": lambda n: (die(n), die(n, purpose="scatter-distance")),
}


@pytest.mark.parametrize("pair", PAIRS)
def test_dice_are_fair_and_independent(pair):
    counts = Counter(map(PAIRS[pair], range(SAMPLES)))
    assert len(counts) == 36
    assert chisquare(list(counts.values())).pvalue > 0.001


def test_an_extra_roll_leaves_every_other_roll_alone():
    plain, busy = SeededDice(7), SeededDice(7)
    busy.hand(1, "fire", "a", "b").roll("cluster")
    busy.hand(1, "fire", "c", "b").roll("to-hit")
    rolls = [
        dice_source.hand(1, "fire", "a", "b").roll("to-hit", 20) for dice_source in (plain, busy)
    ]
    assert rolls[0] == rolls[1]
