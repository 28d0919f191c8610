import numpy as np
import pytest
from scipy.stats import beta, binomtest

from codecontests.scoring.intervals import (
    compute_wilson_interval,
    over_problems,
    over_samples,
    paired_difference,
)


def contains_value(estimate, true_value):
    return estimate.low <= true_value <= estimate.high


def test_wilson_matches_scipy():
    low, high = binomtest(2, 50).proportion_ci(method="wilson")
    estimate = compute_wilson_interval(2, 50)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-6)


@pytest.mark.parametrize("solved", [0, 3, 40])
def test_binary_scores_give_jeffreys_interval(solved):
    estimate = over_problems([1] * solved + [0] * (80 - solved))
    expected = beta.ppf([0.025, 0.975], solved + 0.5, 80 - solved + 0.5)
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=0.006)


def test_interval_over_problems_covers_about_95_percent():
    rng = np.random.default_rng(1)
    runs = rng.binomial(10, rng.beta(0.2, 0.8, (300, 80))) / 10
    assert 0.92 <= np.mean([contains_value(over_problems(run), 0.2) for run in runs]) <= 0.98


def test_interval_over_samples_covers_when_k_equals_sample_count():
    rng = np.random.default_rng(2)
    rates = rng.beta(0.5, 12, 60)
    true_value = (1 - (1 - rates) ** 20).mean()
    runs = [[(20, s, s) for s in rng.binomial(20, rates)] for _ in range(60)]
    assert np.mean([contains_value(over_samples(20, 20, run), true_value) for run in runs]) >= 0.85
    assert (
        np.mean([contains_value(over_samples(20, 20, run, paper=True), true_value) for run in runs])
        < 0.8
    )


def test_variance_between_models_widens_interval():
    weak, strong = [(100, 20, 10)] * 30, [(100, 60, 30)] * 30
    identical, different = over_samples(1, 1, [weak, weak]), over_samples(1, 1, [weak, strong])
    assert different.value == pytest.approx(0.2)
    assert identical.high - identical.low < 0.03 < 0.2 < different.high - different.low


def test_paired_difference_detects_gain_despite_overlapping_intervals():
    before = np.random.default_rng(3).uniform(0, 0.9, 165)
    after = before + 0.04
    assert over_problems(after).low < over_problems(before).high
    assert paired_difference(after, before).low > 0
