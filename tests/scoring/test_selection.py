import random

import pytest

from codecontests import n_at_k, submission_order
from codecontests.formats.results import Cluster, ProblemCounts
from codecontests.scoring.selection import estimate_clustered_n_at_k


def make_counts(samples, *clusters):
    cluster_records = tuple(Cluster(str(index), *cluster) for index, cluster in enumerate(clusters))
    return ProblemCounts(
        "p",
        samples,
        sum(c.size for c in cluster_records),
        sum(c.correct for c in cluster_records),
        clusters=cluster_records,
    )


def test_submission_order_is_round_robin_from_largest_cluster():
    assert submission_order("abbcbc") == [1, 3, 0, 2, 5, 4]


def test_largest_cluster_decides_single_submission():
    assert estimate_clustered_n_at_k(1, 10, make_counts(10, (4, 4), (3, 0), (3, 0))) == 1
    assert estimate_clustered_n_at_k(1, 10, make_counts(10, (4, 4), (6, 0))) == 0
    assert estimate_clustered_n_at_k(2, 10, make_counts(10, (1, 1), (9, 0))) == 1


def test_equals_n_at_k_when_order_is_irrelevant():
    assert estimate_clustered_n_at_k(3, 20, make_counts(100, (30, 4))) == n_at_k(3, 20, 100, 30, 4)
    assert estimate_clustered_n_at_k(1, 20, make_counts(100, (3, 3), (1, 1))) == n_at_k(
        20, 20, 100, 4, 4
    )


@pytest.mark.parametrize("n", [1, 2, 5])
def test_estimate_matches_simulated_submission_order(n):
    clusters = [(12, 1), (9, 0), (5, 2), (2, 1)]
    samples = [
        (index, i < correct_count)
        for index, (size, correct_count) in enumerate(clusters)
        for i in range(size)
    ]
    pool, draw = samples + [None] * 22, random.Random(0).sample
    solved = 0
    for _ in range(5000):
        passing = [sample for sample in draw(pool, 15) if sample]
        solved += any(passing[index][1] for index in submission_order([s[0] for s in passing])[:n])
    assert estimate_clustered_n_at_k(n, 15, make_counts(50, *clusters)) == pytest.approx(
        solved / 5000, abs=0.035
    )
