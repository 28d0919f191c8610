from itertools import pairwise

from problemlib import require, run_validator

NORTH, EAST, SOUTH, WEST = 8, 4, 2, 1


def check_walls(lines, start_bit, end_bit):
    for line in lines:
        require(line[0] & start_bit and line[-1] & end_bit, "a border wall is missing")
        require(
            all((not a & end_bit) == (not b & start_bit) for a, b in pairwise(line)),
            "adjacent tiles disagree on a wall",
        )


def validate(test):
    n, m = test.read_ints(2)
    rows = test.read_rows(n, m)
    check_walls(rows, WEST, EAST)
    check_walls(zip(*rows, strict=True), NORTH, SOUTH)


run_validator(validate)
