from math import prod

from problemlib import require, run_validator


def validate(test):
    for _ in range(test.read_int()):
        _, k, x = test.read_ints(3)
        string_count = prod(len(run) * k + 1 for run in test.read_token().split("a"))
        require(x <= string_count, "x exceeds the number of distinct strings")


run_validator(validate)
