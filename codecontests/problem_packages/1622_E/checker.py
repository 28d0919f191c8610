from itertools import compress

from problemlib import require, run_checker


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        points = output.read_ints(m, 1, m)
        require(len(set(points)) == m, "p is not a permutation")
        yield sum(
            abs(expected - sum(compress(points, map(int, test.read_token()))))
            for expected in test.read_ints(n)
        )


run_checker(evaluate)
