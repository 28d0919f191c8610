from problemlib import require, run_checker


def evaluate(test, output):
    """The triples of a case are unique, but their order is free."""
    for _ in range(test.read_int()):
        n = test.read_int()
        ranges = sorted(test.read_rows(n, 2))
        triples = sorted(output.read_rows(n, 3, 1, n))
        require([triple[:2] for triple in triples] == ranges, "the ranges differ from the input's")
        yield triples


run_checker(evaluate)
