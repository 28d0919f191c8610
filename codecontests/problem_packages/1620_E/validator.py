from problemlib import require, run_validator


def validate(test):
    has_append = False
    for _ in range(test.read_int()):
        kind = test.read_int()
        test.read_ints(kind)
        has_append |= kind == 1
    require(has_append, "no query has type 1")


run_validator(validate)
