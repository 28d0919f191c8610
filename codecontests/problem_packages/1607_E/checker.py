from problemlib import run_checker

STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def count_commands(n, m, row, column, commands):
    for index, command in enumerate(commands):
        row_step, column_step = STEPS[command]
        row += row_step
        column += column_step
        if not (1 <= row <= n and 1 <= column <= m):
            return index
    return len(commands)


def evaluate(test, output):
    for _ in range(test.read_int()):
        n, m = test.read_ints(2)
        yield count_commands(n, m, output.read_int(1, n), output.read_int(1, m), test.read_token())


run_checker(evaluate)
