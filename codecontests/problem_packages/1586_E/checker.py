from itertools import pairwise

from problemlib import require, run_checker


def evaluate(test, output):
    n, m = test.read_ints(2)
    is_possible = output.read_yes_no()
    yield is_possible
    if not is_possible:
        yield output.read_int(0, 10**18)
        return
    parities = {(x, y) if x < y else (y, x): 0 for x, y in test.read_rows(m, 2)}
    for a, b in test.read_rows(test.read_int(), 2):
        path = output.read_ints(output.read_int(2, n), 1, n)
        require((path[0], path[-1]) == (a, b), "the path does not lead from a to b")
        require(len(set(path)) == len(path), "the path repeats a vertex")
        for x, y in pairwise(path):
            edge = (x, y) if x < y else (y, x)
            require(edge in parities, "the path uses an edge that is not in the graph")
            parities[edge] ^= 1
    require(not any(parities.values()), "an edge has an odd weight")


run_checker(evaluate)
