from math import prod

from problemlib import require, run_validator


def validate(test):
    n = test.read_int()
    counts = [len(test.read_ints(test.read_int())) for _ in range(n)]
    m = test.read_int(0, prod(counts) - 1)
    banned = test.read_rows(m, n)
    require(len(set(banned)) == m, "a banned build is repeated")
    for slot, count in enumerate(counts):
        require(all(build[slot] <= count for build in banned), "an item index exceeds c")


run_validator(validate)
