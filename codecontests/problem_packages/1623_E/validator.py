from problemlib import require, run_validator


def validate(test):
    n, _ = test.read_ints(2)
    test.read_token()
    children = test.read_rows(n, 2, 0, n)
    non_roots = sorted(child for pair in children for child in pair if child)
    require(non_roots == list(range(2, n + 1)), "each of 2..n needs one parent, and 1 none")
    queue = [1]
    for vertex in queue:
        queue.extend(filter(None, children[vertex - 1]))
    require(len(queue) == n, "a vertex is unreachable from vertex 1")


run_validator(validate)
