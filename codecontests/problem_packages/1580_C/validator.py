from problemlib import require, run_validator


def validate(test):
    n, m = test.read_ints(2)
    test.read_rows(n, 2)
    active_models = set()
    for operation, k in test.read_rows(m, 2):
        require(
            (operation == 2) == (k in active_models),
            f"operation {operation} is invalid for model {k}",
        )
        active_models ^= {k}


run_validator(validate)
