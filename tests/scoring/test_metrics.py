from fractions import Fraction
from itertools import combinations
from math import comb, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codecontests import InputError, n_at_k, pass_at_k


@st.composite
def generate_cases(draw, maximum):
    samples = draw(st.integers(1, maximum))
    passing = draw(st.integers(0, samples))
    correct = draw(st.integers(0, passing))
    return draw(st.integers(1, maximum)), draw(st.integers(1, samples)), samples, passing, correct


def enumerate_n_at_k(n, k, samples, passing, correct):
    """Enumerate all draws and submissions. Samples are ordered correct, passing, failing."""
    solved = Fraction(0)
    for drawn in combinations(range(samples), k):
        filtered = [sample for sample in drawn if sample < passing]
        choices = list(combinations(filtered, min(n, len(filtered))))
        solved += Fraction(
            sum(any(s < correct for s in submitted) for submitted in choices), len(choices)
        )
    return solved / comb(samples, k)


def sum_n_at_k(n, k, samples, passing, correct):
    """Compute the hypergeometric sum in fractions, which is fast for a small `passing`."""

    def compute_falling_factorial(start, length):
        return prod(range(start, start - length, -1))

    return sum(
        Fraction(
            comb(passing, j)
            * compute_falling_factorial(k, j)
            * compute_falling_factorial(samples - k, passing - j)
        )
        / compute_falling_factorial(samples, passing)
        * (1 - Fraction(comb(passing - correct, min(j, n)), comb(passing, min(j, n))))
        for j in range(passing + 1)
    )


def simulate_algorithm_1(n, k, samples, passing, correct, trials=20_000):
    rng = np.random.default_rng(0)
    submitted = np.minimum(rng.hypergeometric(passing, samples - passing, k, trials), n)
    return (rng.hypergeometric(correct, passing - correct, submitted) > 0).mean()


@settings(max_examples=200)
@given(generate_cases(9))
def test_equals_enumeration(case):
    assert n_at_k(*case) == pytest.approx(float(enumerate_n_at_k(*case)), abs=1e-12)


@settings(max_examples=200)
@given(generate_cases(120))
def test_equals_exact_hypergeometric_sum(case):
    assert n_at_k(*case) == pytest.approx(float(sum_n_at_k(*case)), rel=1e-11, abs=0)


@settings(max_examples=200)
@given(generate_cases(60), st.one_of(st.integers(1, 10**7), st.integers(10**7 - 70, 10**7)))
def test_keeps_ten_digits_at_ten_million_samples(case, k):
    n, _, _, passing, correct = case
    exact = float(sum_n_at_k(n, k, 10**7, passing, correct))
    assert n_at_k(n, k, 10**7, passing, correct) == pytest.approx(exact, rel=1e-10, abs=0)


@given(generate_cases(10**6), st.integers(1, 20))
def test_agrees_with_algorithm_1(case, n):
    assert n_at_k(n, *case[1:]) == pytest.approx(simulate_algorithm_1(n, *case[1:]), abs=0.015)


def test_large_n_agrees_with_algorithm_1():
    case = (1_000_000, 5_000_000, 10**7, 2_000_000, 1)
    assert n_at_k(*case) == pytest.approx(simulate_algorithm_1(*case), abs=0.015)


def test_arrays_broadcast_with_samples_differing_by_problem():
    ks, samples, passing, correct = [[1], [30], [50]], [50, 200, 60], [40, 25, 0], [2, 3, 0]
    probabilities = n_at_k(n=10, k=ks, samples=samples, pass_examples=passing, correct=correct)
    problems = list(zip(samples, passing, correct, strict=True))
    expected = [[float(sum_n_at_k(10, k, *problem)) for problem in problems] for (k,) in ks]
    np.testing.assert_allclose(probabilities, expected, rtol=1e-11)


def test_pass_at_1_equals_correct_fraction():
    assert pass_at_k(1, 200, 1) == 0.005


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ((1, 11, [20, 10], 5, 1), "k = 11 exceeds the 10 samples"),
        ((1, 1, 10, 11, 1), "pass_examples = 11 exceeds samples = 10"),
        ((1, 1, 10, 2, 3), "correct = 3 exceeds pass_examples = 2"),
        ((0, 1, 10, 2, 1), "n must be an integer >= 1"),
        ((1, 1.5, 10, 2, 1), "k must be an integer"),
        ((1, 1, float("nan"), 2, 1), "samples must be an integer"),
        ((1, 1, [9, 9], [1, 1, 1], 1), "shapes"),
    ],
)
def test_invalid_counts_raise_input_error(case, message):
    with pytest.raises(InputError, match=message):
        n_at_k(*case)
