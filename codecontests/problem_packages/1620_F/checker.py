from problemlib import require, run_checker


def evaluate(test, output):
    """The inversion graph is bipartite exactly if two increasing subsequences cover the array."""
    for _ in range(test.read_int()):
        n = test.read_int()
        p = test.read_ints(n)
        is_feasible = output.read_yes_no()
        if is_feasible:
            a = output.read_ints(n, -n, n)
            require(list(map(abs, a)) == p, "the absolute values differ from p")
            first = second = -n - 1
            for value in a:
                if value > first:
                    first = value
                else:
                    require(value > second, "the array has a decreasing subsequence of length 3")
                    second = value
        yield is_feasible


run_checker(evaluate)
