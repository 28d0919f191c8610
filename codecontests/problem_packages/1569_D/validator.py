from problemlib import require, run_validator


def validate(test):
    for _ in range(test.read_int()):
        n, m, k = test.read_ints(3)
        xs, ys = set(test.read_ints(n)), set(test.read_ints(m))
        require(
            all(x in xs or y in ys for x, y in test.read_rows(k, 2)), "a person is not on a street"
        )


run_validator(validate)
