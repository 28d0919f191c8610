from problemlib import require, run_validator


def validate(test):
    for b in test.read_rows(test.read_int(), 7):
        x, y, z = b[0], b[1], b[6] - b[0] - b[1]
        sums = sorted((x, y, z, x + y, x + z, y + z, x + y + z))
        require(sums == list(b), "b is not the list of subset sums of three values")


run_validator(validate)
