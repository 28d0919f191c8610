from math import isqrt

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n = test.read_int()
        array = test.read_ints(n)
        size = output.read_int(1, n)
        indices = set(output.read_ints(size, 1, n))
        require(len(indices) == size, "an index is repeated")
        total = sum(array[index - 1] for index in indices)
        require(any(total % d == 0 for d in range(2, isqrt(total) + 1)), "the sum is not composite")
        yield size


run_checker(evaluate)
