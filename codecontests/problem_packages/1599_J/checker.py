from collections import Counter

from problemlib import require, run_checker


def evaluate(test, output):
    n = test.read_int()
    is_feasible = output.read_yes_no()
    if is_feasible:
        counts = Counter(output.read_ints(n, -(10**9), 10**9))
        for total in set(test.read_ints(n)):
            require(
                any(counts.get(total - value, 0) > (2 * value == total) for value in counts),
                f"no two elements sum to {total}",
            )
    yield is_feasible


run_checker(evaluate)
