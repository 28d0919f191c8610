from itertools import pairwise

from problemlib import require, run_checker


def evaluate(test, output):
    """Yield whether each case has a permutation."""
    for n, a, b in test.read_rows(test.read_int(), 3):
        if output.read_if("-1"):
            yield False
            continue
        permutation = output.read_ints(n, 1, n)
        require(len(set(permutation)) == n, "a value is repeated")
        directions = "".join("<" if left < right else ">" for left, right in pairwise(permutation))
        require(directions.count("<>") == a, "the number of local maxima is not a")
        require(directions.count("><") == b, "the number of local minima is not b")
        yield True


run_checker(evaluate)
