from problemlib import require, run_validator


def validate(test):
    n, _ = test.read_ints(2)
    grid = [test.read_token() for _ in range(n)]
    border = grid[0] + grid[-1] + "".join(row[0] + row[-1] for row in grid)
    require("X" not in border, "the border has an X")


run_validator(validate)
