from itertools import pairwise

from problemlib import require, run_validator


def validate(test):
    n, _ = test.read_ints(2)
    points = test.read_rows(n, 2)
    for (a, b), (c, d) in pairwise([*points, points[0]]):
        left_count = sum((c - a) * (y - b) > (d - b) * (x - a) for x, y in points)
        require(left_count == n - 2, "the polygon is not strictly convex and counterclockwise")


run_validator(validate)
