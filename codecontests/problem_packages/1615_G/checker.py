from itertools import pairwise

from problemlib import require, run_checker


def evaluate(test, output):
    n = test.read_int()
    array = output.read_ints(n, 1, n)
    pairs = zip(test.read_ints(n), array, strict=True)
    require(all(before in (0, after) for before, after in pairs), "a nonzero element is changed")
    yield len({a for a, b in pairwise(array) if a == b})


run_checker(evaluate)
