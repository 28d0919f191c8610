from problemlib import require, run_checker


def evaluate(test, output):
    n, m = test.read_ints(2)
    cells = "".join(test.read_token() for _ in range(n))
    is_feasible = output.read_yes_no()
    yield is_feasible
    if not is_feasible:
        return
    values = output.read_ints(n * m, 0, 16)
    for index, value in enumerate(values):
        if cells[index] == ".":
            require(value in (1, 4), "an unmarked cell is not 1 or 4")
        else:
            neighbors = (index - 1, index + 1, index - m, index + m)
            total = sum(values[other] for other in neighbors if cells[other] == ".")
            require(value == total, "a marked cell differs from the sum of its unmarked neighbors")
            require(value % 5 == 0, "a marked cell is not a multiple of 5")


run_checker(evaluate)
