"""95% confidence intervals. All are seeded, and therefore reproducible."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from codecontests.errors import InputError
from codecontests.scoring.metrics import Floats, n_at_k

_Z = 1.959964
_QUANTILES = (0.025, 0.975)
_PROBLEM_DRAWS = 4000
_SAMPLE_DRAWS = 1000
_CHUNK_SIZE = 500


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float


def compute_wilson_interval(successes: float, trials: float) -> Estimate:
    """Return the Wilson score interval of a proportion. With no `trials` it is [0, 1]."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    centre = (successes + _Z**2 / 2) / (trials + _Z**2)
    half_width = _Z * math.sqrt(successes * (1 - successes / trials) + _Z**2 / 4) / (trials + _Z**2)
    return _clamp_estimate(successes / trials, centre - half_width, centre + half_width)


def over_problems(values: ArrayLike, *, seed: int = 0) -> Estimate:
    """Return the mean of per-problem scores, with the uncertainty from problems and samples.

    A Bayesian bootstrap, with a prior weight of 0.5 at each of 0 and 1. The ordinary bootstrap's
    interval has zero width when no problem is solved, and is too narrow when few are.
    """
    return _run_bayesian_bootstrap(np.asarray(values, dtype=float), (0.0, 1.0), seed)


def paired_difference(a: ArrayLike, b: ArrayLike, *, seed: int = 0) -> Estimate:
    """Return the mean of `a - b` for two runs on the same problems, with its interval."""
    differences = np.subtract(a, b, dtype=float)
    max_difference = float(np.abs(differences).max(initial=0.0)) or 1.0
    return _run_bayesian_bootstrap(differences, (-max_difference, max_difference), seed)


def over_samples(
    n: int, k: int, counts: ArrayLike, *, paper: bool = False, seed: int = 0
) -> Estimate:
    """Return AlphaCode's bootstrap of n@k, which resamples models and then each model's samples.

    `counts[model][problem]` is (samples, pass_examples, correct); the model axis is optional. The
    interval covers repeated training and sampling on fixed problems. A problem with no samples
    counts as unsolved.

    With `paper`, the bounds are the bootstrap percentiles. These are too low and too narrow as `k`
    approaches the sample count, because resampling loses rare correct samples, and too narrow with
    few models. By default the interval is therefore centred on the estimate, and at least as wide
    as the jackknife over samples (one model) or Student's t interval over models.
    """
    table = np.array(counts, dtype=np.int64, ndmin=3)
    rng = np.random.default_rng(seed)
    model_count = len(table)
    scores = np.array([_compute_mean_score(n, k, model, len(model)) for model in table])
    resampled = np.array([_resample_scores(n, k, model, rng) for model in table])
    model_indices = rng.integers(model_count, size=(_PROBLEM_DRAWS, model_count))
    draw_indices = rng.integers(_SAMPLE_DRAWS, size=model_indices.shape)
    draws = resampled[model_indices, draw_indices].mean(axis=1)
    value, (low, high) = float(scores.mean()), np.quantile(draws, _QUANTILES)
    if paper:
        return Estimate(value, float(low), float(high))
    if model_count > 1:
        min_half_width = _compute_t_half_width(scores)
    else:
        min_half_width = _compute_jackknife_half_width(n, k, table[0])
    half_width = max((high - low) / 2, min_half_width)
    return _clamp_estimate(value, value - half_width, value + half_width)


def _compute_jackknife_half_width(n: int, k: int, counts: ArrayLike) -> float:
    """An omitted sample is correct, a false positive or a failure, so each problem has 3 terms."""
    table = np.asarray(counts)
    samples, passing, correct = table[table[:, 0] > 1].T
    category_counts = np.array([correct, passing - correct, samples - passing])
    remaining_passing = passing - np.array([[1], [1], [0]]) * (category_counts > 0)
    remaining_correct = correct - np.array([[1], [0], [0]]) * (category_counts > 0)
    remaining_passing = np.minimum(remaining_passing, samples - 1)
    remaining_correct = np.minimum(remaining_correct, remaining_passing)
    leave_one_out = n_at_k(
        n, np.minimum(k, samples - 1), samples - 1, remaining_passing, remaining_correct
    )
    deviations = leave_one_out - (category_counts * leave_one_out).sum(axis=0) / samples
    variance = (category_counts * deviations**2 * (samples - 1) / samples).sum()
    # A single sample gives no variance estimate, so use the maximum, 1/4.
    return _Z * math.sqrt(variance + (table[:, 0] == 1).sum() / 4) / len(table)


def _compute_t_half_width(scores: Floats) -> float:
    from scipy.special import stdtrit

    return float(
        stdtrit(len(scores) - 1, _QUANTILES[1]) * scores.std(ddof=1) / math.sqrt(len(scores))
    )


def _compute_mean_score(n: int, k: int, counts: ArrayLike, problem_count: int) -> float:
    table = np.asarray(counts)
    return float(n_at_k(n, k, *table[table[:, 0] > 0].T).sum() / problem_count)


def _resample_scores(n: int, k: int, counts: ArrayLike, rng: np.random.Generator) -> Floats:
    table = np.asarray(counts)
    solvable = table[table[:, 2] > 0]
    totals = np.zeros(_SAMPLE_DRAWS)
    for start in range(0, len(solvable), _CHUNK_SIZE):
        samples, passing, correct = solvable[start : start + _CHUNK_SIZE].T
        resampled_passing = rng.binomial(samples, passing / samples, (_SAMPLE_DRAWS, len(samples)))
        resampled_correct = rng.binomial(resampled_passing, correct / passing)
        totals += n_at_k(n, k, samples, resampled_passing, resampled_correct).sum(axis=1)
    return totals / len(table)


def _run_bayesian_bootstrap(values: Floats, bounds: tuple[float, float], seed: int) -> Estimate:
    if not values.size:
        raise InputError("an interval needs at least one problem")
    distinct, counts = np.unique(values, return_counts=True)
    points, concentrations = np.append(distinct, bounds), np.append(counts, (0.5, 0.5))
    rng = np.random.default_rng(seed)
    chunks = [
        rng.dirichlet(concentrations, _CHUNK_SIZE) @ points
        for _ in range(_PROBLEM_DRAWS // _CHUNK_SIZE)
    ]
    low, high = np.quantile(chunks, _QUANTILES)
    return _clamp_estimate(float(values.mean()), low, high, bounds[0])


def _clamp_estimate(value: float, low: float, high: float, minimum: float = 0.0) -> Estimate:
    return Estimate(value, float(max(minimum, min(low, value))), float(min(1.0, max(high, value))))
