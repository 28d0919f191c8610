from problemlib import require, run_validator


def validate(test):
    total = sum(sum(test.read_ints(test.read_int())) for _ in range(test.read_int()))
    require(total <= 2 * 10**5, "the sum of a exceeds 2*10^5")


run_validator(validate)
