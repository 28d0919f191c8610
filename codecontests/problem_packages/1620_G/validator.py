from problemlib import require, run_validator


def validate(test):
    for _ in range(test.read_int()):
        s = test.read_token()
        require(list(s) == sorted(s), "a string is not sorted")


run_validator(validate)
