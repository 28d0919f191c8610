from problemlib import require, run_validator


def validate(test):
    _, m = test.read_ints(2)
    edges = {(min(v, u), max(v, u)) for v, u, _ in test.read_rows(m, 3) if v != u}
    require(len(edges) == m, "the initial graph has a loop or a repeated edge")
    for _ in range(test.read_int()):
        is_addition, v, u = test.read_ints(3)
        edge = (min(v, u), max(v, u))
        if is_addition:
            test.read_int()
            require(v != u and edge not in edges, "the added edge is a loop or already exists")
            edges.add(edge)
        else:
            require(edge in edges, "the deleted edge does not exist")
            edges.remove(edge)
            require(len(edges) >= 4, "fewer than 4 edges remain")


run_validator(validate)
