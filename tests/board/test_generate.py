"""A seed names one map for good, since scenarios store only the seed."""

import hashlib
from itertools import product

import msgspec

from sim.board.generate import generate

KINDS = ("hills", "desert", "woods", "town")
SIZES = ((1, 1), (1, 9), (9, 1), (2, 2), (3, 5), (16, 17), (33, 34), (32, 34), (61, 47), (104, 30))


def test_maps_are_those_that_the_first_release_made():
    digest = hashlib.md5(usedforsecurity=False)
    for kind, (width, height), seed in product(KINDS, SIZES, range(4)):
        digest.update(msgspec.json.encode(generate(kind, width, height, seed)))
    assert digest.hexdigest() == "f9f21f9579995a3697619c55a34300b0"
