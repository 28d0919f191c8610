from problemlib import require, run_checker


def evaluate(test, output):
    """Unlike the easy version, this problem requires YES and NO in upper case."""
    for _ in range(test.read_int()):
        n, m, k = test.read_ints(3)
        is_possible = output.read_token("YES|NO") == "YES"
        yield is_possible
        if not is_possible:
            continue
        rows = [output.read_token(f"[a-z]{{{m}}}") + "." for _ in range(n)]
        grid = "".join(rows) + "." * (m + 1)
        horizontal_count = 0
        for index, letter in enumerate(grid):
            if letter != ".":
                neighbors = (
                    grid[index - 1],
                    grid[index + 1],
                    grid[index - m - 1],
                    grid[index + m + 1],
                )
                require(neighbors.count(letter) == 1, "a cell needs exactly one equal neighbor")
                horizontal_count += grid[index + 1] == letter
        require(horizontal_count == k, "the number of horizontal dominoes is not k")


run_checker(evaluate)
