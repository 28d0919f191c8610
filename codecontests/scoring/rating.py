"""Codeforces rating changes, by the algorithm that Codeforces published in 2015."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from codecontests.formats.contest import Standing
from codecontests.scoring.metrics import Floats

type Integers = NDArray[np.int64]

_MIN_RATING, _MAX_RATING = 1, 8000
_MAX_DEFLATION = 10


def rating_changes(standings: Sequence[Standing]) -> list[int]:
    """Return each participant's rating change, in the order of `standings`. All need a rating."""
    ratings = np.array([standing.rating for standing in standings], dtype=np.int64)
    performances = _compute_performances(ratings, _compute_ranks(standings))
    changes = np.trunc((performances - ratings) / 2).astype(np.int64)
    changes += int(-changes.mean()) - 1
    # The mean change of the top-rated participants may not be positive.
    top_rated = np.argsort(-ratings, kind="stable")[: 4 * round(math.sqrt(len(ratings)))]
    changes += min(max(int(-changes[top_rated].mean()), -_MAX_DEFLATION), 0)
    return [int(change) for change in changes]


def _compute_ranks(standings: Sequence[Standing]) -> Integers:
    """Return 1-based ranks. Tied participants all get the last rank of their group."""
    keys = np.array([(-standing.points, standing.penalty) for standing in standings])
    _, group, sizes = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
    return sizes.cumsum()[group.ravel()]


def _compute_performances(ratings: Integers, ranks: Integers) -> Integers:
    """Return the ratings whose expected rank is the geometric mean of expected and actual rank."""
    distinct, counts = np.unique(ratings, return_counts=True)

    def compute_expected_rank(rating: Integers) -> Floats:
        candidates, indices = np.unique(rating, return_inverse=True)
        expected_losses = _compute_loss_probability(candidates[:, None], distinct) @ counts
        return 1 + expected_losses[indices] - _compute_loss_probability(rating, ratings)

    target = np.sqrt(ranks * compute_expected_rank(ratings))
    low, high = np.full_like(ratings, _MIN_RATING), np.full_like(ratings, _MAX_RATING)
    while (high - low > 1).any():
        middle = (low + high) // 2
        is_too_high = compute_expected_rank(middle) < target
        low, high = np.where(is_too_high, low, middle), np.where(is_too_high, middle, high)
    return low


def _compute_loss_probability(rating: Integers, opponent: Integers) -> Floats:
    return 1 / (1 + 10.0 ** ((rating - opponent) / 400))
