from problemlib import require, run_validator

UNSOLVABLE = {2, 3, 5, 7, 23, 37, 53, 73}


def validate(test):
    for _ in range(test.read_int()):
        test.read_int()
        require(test.read_int() not in UNSOLVABLE, "every subsequence of n is prime")


run_validator(validate)
