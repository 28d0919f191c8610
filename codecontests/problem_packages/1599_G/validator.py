from itertools import combinations

from problemlib import require, run_validator


def validate(test):
    n, _ = test.read_ints(2)
    points = test.read_rows(n, 2)
    lines = combinations(list(dict.fromkeys(points))[:3], 2)
    require(
        any(
            sum((c - a) * (y - b) == (d - b) * (x - a) for x, y in points) == n - 1
            for (a, b), (c, d) in lines
        ),
        "no line contains exactly n - 1 points",
    )


run_validator(validate)
