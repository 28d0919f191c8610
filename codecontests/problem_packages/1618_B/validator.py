from itertools import pairwise

from problemlib import require, run_validator


def validate(test):
    for _ in range(test.read_int()):
        bigrams = [test.read_token() for _ in range(test.read_int() - 2)]
        mismatch_count = sum(left[1] != right[0] for left, right in pairwise(bigrams))
        require(mismatch_count <= 1, "more than one pair of adjacent bigrams does not overlap")


run_validator(validate)
