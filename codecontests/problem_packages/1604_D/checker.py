from problemlib import require, run_checker


def evaluate(test, output):
    t = test.read_int()
    for (x, y), n in zip(test.read_rows(t, 2), output.read_ints(t, 1, 2 * 10**18), strict=True):
        require(n % x == y % n, "n mod x differs from y mod n")


run_checker(evaluate)
