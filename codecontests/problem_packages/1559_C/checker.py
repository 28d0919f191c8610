from itertools import pairwise

from problemlib import require, run_checker


def evaluate(test, output):
    """A Hamiltonian path always exists, so -1 is never right."""
    for _ in range(test.read_int()):
        n = test.read_int()
        a = [None, *test.read_ints(n)]
        path = output.read_ints(n + 1, 1, n + 1)
        require(len(set(path)) == n + 1, "a village is repeated")
        for u, v in pairwise(path):
            has_road = a[v] == 1 if u == n + 1 else a[u] == 0 if v == n + 1 else v == u + 1
            require(has_road, "no road joins two consecutive villages")


run_checker(evaluate)
