from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(k, grid):
    return format_lines((len(grid), len(grid[0]), k), *map("".join, grid))


def draw_planted_case(random, n, m):
    """Valid ticks, optionally with one inverted cell or with k increased by one."""
    grid = [["."] * m for _ in range(n)]
    max_size = min(n - 1, (m - 1) // 2)
    k = random.draw_int(1, max_size)
    for _ in range(random.draw_log_int(1, 20)):
        size = random.draw_int(k, max_size)
        row, column = random.draw_int(size, n - 1), random.draw_int(size, m - 1 - size)
        for offset in range(size + 1):
            grid[row - offset][column - offset] = grid[row - offset][column + offset] = "*"
    mutation = random.draw_int(0, 4)
    if mutation == 0:
        k += 1
    elif mutation == 1:
        grid[random.draw_int(0, n - 1)][random.draw_int(0, m - 1)] = "*"
    elif mutation == 2:
        row, column = random.draw_element(
            [(i, j) for i in range(n) for j in range(m) if grid[i][j] == "*"]
        )
        grid[row][column] = "."
    return format_case(k, grid)


def generate_small_exhaustive(random):
    cases = [
        (1, format_case(k, [cells[i * m : (i + 1) * m] for i in range(n)]))
        for n, m in product((1, 2), (1, 2, 3))
        for cells in product(".*", repeat=n * m)
        for k in range(1, n + 1)
    ]
    yield from pack_cases(cases, 100, 100)


def generate_uniform(random):
    for cell in ".*":
        yield format_cases(
            format_case(k, [cell * m] * n)
            for n in (1, 2, 3, 10)
            for m in (1, 2, 3, 5, 18, 19)
            for k in range(1, n + 1)
        )


def generate_planted(random):
    for max_n, max_m in ((4, 7), (6, 10), (10, 19)) * 6:
        yield format_cases(
            draw_planted_case(random, random.draw_int(2, max_n), random.draw_int(3, max_m))
            for _ in range(100)
        )


def generate_maximum(random):
    for _ in range(4):
        yield format_cases(draw_planted_case(random, 10, 19) for _ in range(100))
