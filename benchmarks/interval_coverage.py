"""Measure how often each 95% interval contains the true score, on simulated benchmarks.

Each problem has a true probability of a correct sample, and one of a false positive: an incorrect
sample that passes the examples. Most problems are hard, as in the real test split.
"""

import argparse

import numpy as np

from codecontests import n_at_k, over_problems, over_samples, paired_difference

POPULATION_SIZE = 10**9
CASES = [(1, 1, 10), (10, 10, 10), (10, 100, 1000), (10, 1000, 1000)]
PROBLEM_COUNT = 165
SKILL_DEVIATION = 0.3


def sample_probabilities(rng, problem_count):
    """Return each problem's probability of a correct sample, and of a false positive."""
    correct = 1 / (1 + np.exp(-rng.normal(-7, 3.5, problem_count)))
    return correct, (1 - correct) * rng.beta(0.3, 8, problem_count)


def apply_skill(probabilities, skill):
    correct, false_positive = probabilities
    adjusted = correct / (correct + (1 - correct) * np.exp(-skill))
    return adjusted, false_positive * (1 - adjusted) / (1 - correct)


def compute_true_score(n, k, probabilities):
    correct, false_positive = np.floor(np.multiply(probabilities, POPULATION_SIZE))
    return n_at_k(n, k, POPULATION_SIZE, correct + false_positive, correct).mean()


def sample_counts(rng, samples, probabilities):
    correct, false_positive = probabilities
    correct_count = rng.binomial(samples, correct)
    false_positive_count = rng.binomial(samples - correct_count, false_positive / (1 - correct))
    return np.stack(
        [np.full_like(correct_count, samples), correct_count + false_positive_count, correct_count],
        axis=1,
    )


def make_trials(rng, n, k, samples):
    """Return functions that each simulate a run, and return its interval and the true value."""
    population, fixed = sample_probabilities(rng, 200_000), sample_probabilities(rng, PROBLEM_COUNT)
    overall, gain = (
        compute_true_score(n, k, population),
        compute_true_score(n, k, apply_skill(population, 0.5))
        - compute_true_score(n, k, population),
    )
    skills, weights = np.polynomial.hermite_e.hermegauss(15)
    by_model = [
        compute_true_score(n, k, apply_skill(fixed, skill * SKILL_DEVIATION)) for skill in skills
    ]

    def sample_scores(probabilities):
        return n_at_k(n, k, *sample_counts(rng, samples, probabilities).T)

    def run_paired():
        probabilities = sample_probabilities(rng, PROBLEM_COUNT)
        return paired_difference(
            sample_scores(apply_skill(probabilities, 0.5)), sample_scores(probabilities)
        ), gain

    def run_one_model(paper):
        return over_samples(
            n, k, sample_counts(rng, samples, fixed), paper=paper
        ), compute_true_score(n, k, fixed)

    def run_three_models(paper):
        models = [apply_skill(fixed, skill) for skill in rng.normal(0, SKILL_DEVIATION, 3)]
        counts = [sample_counts(rng, samples, model) for model in models]
        return over_samples(n, k, counts, paper=paper), np.average(by_model, weights=weights)

    return {
        "problems": lambda: (
            over_problems(sample_scores(sample_probabilities(rng, PROBLEM_COUNT))),
            overall,
        ),
        "paired": run_paired,
        "samples": lambda: run_one_model(False),
        "samples, paper": lambda: run_one_model(True),
        "3 models": lambda: run_three_models(False),
        "3 models, paper": lambda: run_three_models(True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    run_count = parser.parse_args().runs
    rng = np.random.default_rng(0)
    for n, k, samples in CASES:
        print(f"{n}@{k} of {samples}", end="")
        for name, trial in make_trials(rng, n, k, samples).items():
            covered_count = sum(
                e.low <= true_value <= e.high
                for e, true_value in (trial() for _ in range(run_count))
            )
            print(f" | {name} {covered_count / run_count:.1%}", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
