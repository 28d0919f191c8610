from problemlib import require, run_validator


def validate(test):
    for _ in range(test.read_int()):
        for chapter in range(1, test.read_int() + 1):
            k = test.read_int()
            require(
                len({chapter, *test.read_ints(k)}) == k + 1,
                f"chapter {chapter} has a repeated prerequisite or requires itself",
            )


run_validator(validate)
