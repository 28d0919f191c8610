from itertools import batched, combinations_with_replacement, product

from problemlib.generator import format_lines

MAX_QUERIES = 2 * 10**5


def format_input(rows, queries):
    return format_lines((len(rows), len(rows[0])), *rows, len(queries), *queries)


def draw_ranges(random, m, q):
    return [sorted(pair) for pair in batched(random.draw_ints(2 * q, 1, m), 2, strict=True)]


def draw_grid(random, n, m, mutation_count):
    """Draw a grid with no anti-diagonal pair of X, then set mutation_count random cells."""
    grid = [["."] * (m + 1)]
    for _ in range(n):
        cells = zip(random.draw_string(m, ".X"), grid[-1][1:], strict=True)
        grid.append([*(cell if upper_right == "." else "." for cell, upper_right in cells), "."])
    for _ in range(mutation_count):
        grid[random.draw_int(1, n)][random.draw_int(0, m - 1)] = "X"
    return ["".join(row[:m]) for row in grid[1:]]


def generate_small(random):
    for rows in (["X"], ["."], ["XX", "XX"], [".X", "X."], ["X.", ".X"], ["X", ".", "X"], ["X.X"]):
        yield format_input(rows, list(combinations_with_replacement(range(1, len(rows[0]) + 1), 2)))
    for n, m in product((2, 3, 5, 30), (2, 3, 8, 25)):
        queries = random.draw_shuffled(combinations_with_replacement(range(1, m + 1), 2))
        yield format_input(draw_grid(random, n, m, 1 + m // 3), queries)
        yield format_input([random.draw_string(m, "..X") for _ in range(n)], queries)


def generate_maximum(random):
    yield format_input(draw_grid(random, 1000, 1000, 8), draw_ranges(random, 1000, MAX_QUERIES))
    yield format_input(draw_grid(random, 2, 500000, 6), draw_ranges(random, 500000, MAX_QUERIES))
    yield format_input([random.draw_string(10**6, ".X")], [(1, 10**6), (10**6, 10**6)])
    yield format_input(random.draw_string(10**6, ".X"), [(1, 1)] * 20000)
