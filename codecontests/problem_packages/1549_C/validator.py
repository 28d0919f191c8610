from problemlib import require, run_validator


def validate(test):
    _, m = test.read_ints(2)
    edges = {(min(edge), max(edge)) for edge in test.read_rows(m, 2) if edge[0] != edge[1]}
    require(len(edges) == m, "the initial graph has a loop or a repeated edge")
    has_type_3 = False
    for _ in range(test.read_int()):
        query_type = test.read_int()
        if query_type == 3:
            has_type_3 = True
            continue
        u, v = sorted(test.read_ints(2))
        require(u != v, "u equals v")
        require(((u, v) in edges) == (query_type == 2), "the query contradicts the edge set")
        edges ^= {(u, v)}
    require(has_type_3, "no query has type 3")


run_validator(validate)
