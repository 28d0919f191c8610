from problemlib import require, run_checker


def evaluate(test, output):
    n, m = test.read_ints(2)
    is_impossible = output.read_if("-1")
    yield is_impossible
    if not is_impossible:
        party = set(output.read_ints(5, 1, n))
        require(len(party) == 5, "the 5 vertices are not distinct")
        edge_count = sum(u in party and v in party for u, v in test.read_rows(m, 2))
        require(edge_count in (0, 10), "the vertices are neither a clique nor an independent set")


run_checker(evaluate)
