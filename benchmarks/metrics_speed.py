"""A 50-point 10@k curve over 165 problems of a million samples: closed form against Algorithm 1."""

from time import process_time

import numpy as np

from codecontests import n_at_k

N, SAMPLE_COUNT, PROBLEM_COUNT, TRIAL_COUNT = 10, 1_000_000, 165, 10_000


def simulate_algorithm_1(rng, k, passing, correct):
    drawn = rng.hypergeometric(passing, SAMPLE_COUNT - passing, k, (TRIAL_COUNT, PROBLEM_COUNT))
    return (rng.hypergeometric(correct, passing - correct, np.minimum(drawn, N)) > 0).mean()


def main() -> None:
    rng = np.random.default_rng(0)
    passing = np.round(10 ** rng.uniform(1, 5, PROBLEM_COUNT)).astype(int)
    correct = np.ceil(passing * rng.beta(0.5, 4, PROBLEM_COUNT)).astype(int)
    ks = np.geomspace(10, SAMPLE_COUNT, 50).astype(int)

    start = process_time()
    exact = n_at_k(N, ks[:, None], SAMPLE_COUNT, passing, correct).mean(axis=1)
    middle = process_time()
    simulated = [simulate_algorithm_1(rng, k, passing, correct) for k in ks]
    exact_seconds, simulation_seconds = middle - start, process_time() - middle
    print(
        f"closed form {exact_seconds * 1000:.1f} ms, Algorithm 1 {simulation_seconds:.1f} s: "
        f"{simulation_seconds / exact_seconds:,.0f}x"
    )
    print(f"largest difference {np.abs(exact - simulated).max():.5f}")


if __name__ == "__main__":
    main()
