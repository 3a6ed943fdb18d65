"""Which of many measures go with the result more closely than the best of them would by chance.

This is Westfall and Young's max-T test. The results are dealt out afresh to the battles, many
times, and each time the strongest correlation of any measure is noted.
"""

import numpy as np
from numpy.typing import NDArray

ALPHA = 0.005  # the chance of any false finding at all, however many things were tried
_SHUFFLES = 4000
_AT_ONCE = 200  # it bounds the memory

Floats = NDArray[np.float64]


def standardised(columns: Floats) -> Floats:
    """So that the product of two is their correlation. One that never varies becomes zeros."""
    centred = columns - columns.mean(axis=0)
    lengths = np.linalg.norm(centred, axis=0)
    scaled: Floats = centred / np.where(lengths > 1e-9, lengths, np.inf)
    return scaled


def correlations(measures: Floats, scores: Floats) -> tuple[Floats, Floats]:
    """For each column, its correlation with the scores, and a p-value that allows for them all."""
    columns, result = standardised(measures), standardised(scores)
    seen = result @ columns
    dealer = np.random.default_rng(0)
    strongest = np.concatenate(
        [
            np.abs(dealer.permuted(np.tile(result, (_AT_ONCE, 1)), axis=1) @ columns).max(axis=1)
            for _ in range(_SHUFFLES // _AT_ONCE)
        ]
    )
    as_strong = (strongest[:, None] >= np.abs(seen) - 1e-9).sum(axis=0)
    return seen, (1 + as_strong) / (1 + _SHUFFLES)
