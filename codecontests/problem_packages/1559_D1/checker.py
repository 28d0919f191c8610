from problemlib import require, run_checker


def find_root(parents, vertex):
    while parents[vertex] != vertex:
        parents[vertex] = parents[parents[vertex]]
        vertex = parents[vertex]
    return vertex


def evaluate(test, output):
    n, *edge_counts = test.read_ints(3)
    added_edges = output.read_rows(output.read_int(0, n - 1), 2, 1, n)
    for edge_count in edge_counts:
        parents = list(range(n + 1))
        for u, v in test.read_rows(edge_count, 2) + added_edges:
            root_u, root_v = find_root(parents, u), find_root(parents, v)
            require(root_u != root_v, "an added edge closes a cycle")
            parents[root_u] = root_v
    yield len(added_edges)


run_checker(evaluate)
