"""Exact n@k and pass@k: the limit of AlphaCode's Algorithm 1 over infinitely many trials.

Of K samples, e pass the examples and s pass all tests. Draw k, and submit up to n of those that
pass the examples. The number j of draws that pass the examples is hypergeometric, and the problem
is solved unless all min(j, n) submissions are incorrect. The result is the same for every j >= n,
so the sum has n terms for any k.
"""

import math
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from codecontests.errors import InputError

type Floats = NDArray[np.float64]

_BLOCK_TERMS = 2**19
_SIGNIFICANT_DIGITS = 12
_SERIES_THRESHOLD = 32
_STIRLING_ERRORS = np.array(
    [0.0]
    + [
        math.lgamma(z) - (z - 0.5) * math.log(z) + z - math.log(2 * math.pi) / 2
        for z in range(1, _SERIES_THRESHOLD)
    ]
)


@overload
def n_at_k(n: int, k: int, samples: int, pass_examples: int, correct: int) -> float: ...
@overload
def n_at_k(
    n: ArrayLike, k: ArrayLike, samples: ArrayLike, pass_examples: ArrayLike, correct: ArrayLike
) -> Any: ...
def n_at_k(
    n: ArrayLike, k: ArrayLike, samples: ArrayLike, pass_examples: ArrayLike, correct: ArrayLike
) -> Any:
    """Return the probability of solving a problem with `n` submissions from `k` of its samples.

    Arrays broadcast and give one probability for each problem; a benchmark's score is their
    mean. A `k` above `samples` raises InputError, since no unbiased estimate exists.

    >>> round(n_at_k(n=10, k=1000, samples=10_000, pass_examples=200, correct=5), 4)
    0.2282
    """
    names = ("n", "k", "samples", "pass_examples", "correct")
    arrays = list(map(_parse_counts, names, (n, k, samples, pass_examples, correct)))
    try:
        arrays = list(np.broadcast_arrays(*arrays))
    except ValueError as error:
        raise InputError(f"the shapes of the counts do not broadcast: {error}") from error
    columns = [array.ravel() for array in arrays]
    _validate_counts(*columns[1:])
    probabilities = _compute_probabilities(*columns).reshape(arrays[0].shape)
    return probabilities if probabilities.ndim else float(probabilities)


@overload
def pass_at_k(k: int, samples: int, correct: int) -> float: ...
@overload
def pass_at_k(k: ArrayLike, samples: ArrayLike, correct: ArrayLike) -> Any: ...
def pass_at_k(k: ArrayLike, samples: ArrayLike, correct: ArrayLike) -> Any:
    """Return the probability that `k` of `samples` include a correct one. Arrays broadcast."""
    return n_at_k(k, k, samples, correct, correct)


def compute_log_miss_probability(total: Floats, marked: Floats, drawn: Floats) -> Floats:
    """Return log(C(total - marked, drawn) / C(total, drawn)), or -inf where the ratio is 0.

    A difference of log-gamma values loses half of its digits at ten million samples, so Stirling's
    formula is rearranged to cancel the large terms analytically.
    """
    possible = marked + drawn <= total
    marked, drawn = marked * possible, drawn * possible
    population, remainder = total + 1, total + 1 - marked - drawn
    log = (
        (remainder - 0.5) * np.log1p(marked * drawn / (remainder * population))
        + drawn * np.log1p(-marked / population)
        + marked * np.log1p(-drawn / population)
        + (_compute_stirling_error(population - marked) - _compute_stirling_error(population))
        + (_compute_stirling_error(population - drawn) - _compute_stirling_error(remainder))
    )
    return np.where(possible, np.where(marked * drawn > 0, log, 0.0), -np.inf)


def _compute_stirling_error(z: Floats) -> Floats:
    r = 1 / (z * z)
    series = (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r / 1680))) / z
    small = _STIRLING_ERRORS[np.minimum(z, _SERIES_THRESHOLD - 1).astype(int)]
    return np.where(z < _SERIES_THRESHOLD, small, series)


def _parse_counts(name: str, value: ArrayLike) -> Floats:
    try:
        array = np.asarray(value, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be a number or an array of numbers") from error
    minimum = 1 if name in ("n", "k") else 0
    invalid = ~np.isfinite(array) | (array != np.floor(array)) | (array < minimum)
    if invalid.any():
        raise InputError(f"{name} must be an integer >= {minimum}, got {array[invalid][0]:g}")
    return array


def _validate_counts(k: Floats, total: Floats, e: Floats, s: Floats) -> None:
    for value, limit, message in (
        (k, total, "k = {} exceeds the {} samples drawn, so no unbiased estimate exists"),
        (s, e, "correct = {} exceeds pass_examples = {}"),
        (e, total, "pass_examples = {} exceeds samples = {}"),
    ):
        if (invalid := value > limit).any():
            raise InputError(message.format(int(value[invalid][0]), int(limit[invalid][0])))


def _compute_probabilities(n: Floats, k: Floats, total: Floats, e: Floats, s: Floats) -> Floats:
    probabilities = np.zeros_like(total)
    all_submitted = (s > 0) & ((n >= np.minimum(k, e)) | (s == e))
    probabilities[all_submitted] = -np.expm1(
        compute_log_miss_probability(total[all_submitted], s[all_submitted], k[all_submitted])
    )
    limited = (s > 0) & ~all_submitted
    if limited.any():
        probabilities[limited] = _sum_hypergeometric_terms(
            n[limited], k[limited], total[limited], e[limited], s[limited]
        )
    # Round off floating-point error, which would print 0.5 as 0.4999999999999992.
    scale = 10.0 ** (_SIGNIFICANT_DIGITS - np.ceil(np.log10(np.maximum(probabilities, 1e-30))))
    return np.asarray(np.clip(np.round(probabilities * scale) / scale, 0.0, 1.0))


def _sum_hypergeometric_terms(n: Floats, k: Floats, total: Floats, e: Floats, s: Floats) -> Floats:
    """Sum over j, as the probability with `n` submissions minus the deficit of each j < n."""
    # More submissions than this change the probability by less than 1e-17.
    n = np.minimum(n, np.ceil(40 * e / s))
    min_passing = np.maximum(0.0, e + k - total)
    has_minimum = min_passing > 0
    log_probability = compute_log_miss_probability(
        total, np.where(has_minimum, total - e, e), np.where(has_minimum, total - k, k)
    )
    log_miss = compute_log_miss_probability(e, s, np.minimum(min_passing, n))
    hit_with_n = -np.expm1(compute_log_miss_probability(e, s, n))
    solved: Floats = -hit_with_n * np.expm1(log_probability)
    solved -= np.exp(log_probability) * np.expm1(log_miss)

    start = min_passing.copy()
    while (active := np.flatnonzero(start + 1 < n)).size:
        width = min(int((n - start)[active].max()) - 1, max(1, _BLOCK_TERMS // active.size))
        n_, k_, total_, e_, s_ = (array[active] for array in (n, k, total, e, s))
        steps = start[active] + np.arange(width)[:, None]
        j = np.minimum(steps, n_ - 1)
        ratios = (e_ - j) * (k_ - j) / ((j + 1) * (total_ - e_ - k_ + j + 1))
        log_probabilities = log_probability[active] + np.log(ratios).cumsum(axis=0)
        with np.errstate(divide="ignore"):
            log_misses = log_miss[active] + np.log1p(-np.minimum(1, s_ / (e_ - j))).cumsum(axis=0)
        weights = np.exp(np.where(steps + 1 < n_, log_probabilities, -np.inf))
        solved[active] -= (weights * (hit_with_n[active] + np.expm1(log_misses))).sum(axis=0)
        log_probability[active], log_miss[active] = log_probabilities[-1], log_misses[-1]
        start[active] += width
    return solved
