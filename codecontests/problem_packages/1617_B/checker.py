from math import gcd

from problemlib import require, run_checker


def evaluate(test, output):
    """Any valid triple is right, so no value is yielded."""
    totals = test.read_ints(test.read_int())
    for n, (a, b, c) in zip(totals, output.read_rows(len(totals), 3, 1, 10**9), strict=True):
        require(a != b != c != a, "a, b and c are not distinct")
        require(a + b + c == n, "a + b + c is not n")
        require(gcd(a, b) == c, "gcd(a, b) is not c")


run_checker(evaluate)
