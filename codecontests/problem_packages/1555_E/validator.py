from problemlib import require, run_validator


def validate(test):
    n, m = test.read_ints(2)
    reach = 1
    for left, right, _ in sorted(test.read_rows(n, 3)):
        if left <= reach < right:
            reach = right
    require(reach == m, "the segments do not connect point 1 to point m")


run_validator(validate)
