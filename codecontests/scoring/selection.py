"""Select submissions from clusters of samples, and score that selection."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import zip_longest
from zlib import crc32

import numpy as np

from codecontests.formats.results import ProblemCounts
from codecontests.scoring.metrics import compute_log_miss_probability, n_at_k

MAX_CLUSTERED_SAMPLES = 8192
"""AlphaCode clustered at most this many samples; more did not improve its solve rate."""

_SUBSAMPLES = 4000
_MAX_CELLS = 2**20


def submission_order(behaviours: Sequence[Hashable]) -> list[int]:
    """Return sample indices in round-robin order over clusters, largest cluster first."""
    clusters: dict[Hashable, list[int]] = defaultdict(list)
    for index, behaviour in enumerate(behaviours):
        clusters[behaviour].append(index)
    rounds = zip_longest(*sorted(clusters.values(), key=len, reverse=True))
    return [index for round_indices in rounds for index in round_indices if index is not None]


def estimate_clustered_n_at_k(n: int, k: int, counts: ProblemCounts, *, seed: int = 0) -> float:
    """Estimate the probability that `submission_order` solves a problem with `n` of `k` samples.

    The estimate is a mean over random subsamples of size `k`, with random tie-breaking between
    clusters. The choice within a cluster is averaged exactly. If the order cannot affect the
    result, the value is exact.
    """
    if not counts.correct or not counts.clusters:
        return 0.0
    if counts.correct == counts.pass_examples or len(counts.clusters) == 1:
        return n_at_k(n, k, counts.samples, counts.pass_examples, counts.correct)
    rng = np.random.default_rng([seed, crc32(counts.name.encode(errors="replace"))])
    cells = [cell for c in counts.clusters for cell in (c.correct, c.size - c.correct)]
    subsample_count = max(5, min(_SUBSAMPLES, _MAX_CELLS // len(cells)))
    passing = rng.hypergeometric(sum(cells), counts.samples - sum(cells), k, subsample_count)
    sizes, repeats = np.unique(np.minimum(passing, MAX_CLUSTERED_SAMPLES), return_counts=True)
    drawn = np.concatenate(
        [
            rng.multivariate_hypergeometric(cells, size, repeat)
            for size, repeat in zip(sizes, repeats, strict=True)
        ]
    )
    correct, size = drawn[:, ::2], drawn[:, ::2] + drawn[:, 1::2]
    order = np.argsort(rng.random(size.shape) - size, axis=1)[:, :n]
    correct, size = np.take_along_axis(correct, order, 1), np.take_along_axis(size, order, 1)

    submitted = np.zeros_like(size)
    while (available := (submitted < size) & (submitted.sum(axis=1, keepdims=True) < n)).any():
        submitted += available & (
            available.cumsum(axis=1) <= n - submitted.sum(axis=1, keepdims=True)
        )
    log_miss = compute_log_miss_probability(
        size.astype(float), correct.astype(float), submitted.astype(float)
    )
    return float(-np.expm1(log_miss.sum(axis=1)).mean())
