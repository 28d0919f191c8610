from problemlib.generator import format_lines


def format_input(grid, columns):
    for row in grid:
        row[0] = min(row[0], 2)
        row[-1] = max(row[-1], 2)
    return format_lines((len(grid), len(grid[0]), len(columns)), *grid, columns)


def draw_input(random, n, m, k, directions):
    grid = [random.draw_elements(m, directions) for _ in range(n)]
    return format_input(grid, random.draw_ints(k, 1, m))


def generate_small(random):
    for n, m in (
        (1, 1),
        (1, 2),
        (5, 1),
        (1, 9),
        (2, 3),
        (4, 4),
        (9, 3),
        (3, 12),
        (20, 20),
        (60, 35),
    ):
        for directions in ((1, 2, 3), (1, 3), (1, 1, 1, 2, 3), (1, 2, 2, 2, 3, 3)):
            yield draw_input(random, n, m, random.draw_int(m, 5 * m + n), directions)
    yield draw_input(random, 1, 1, 1, (2,))


def generate_narrow(random):
    yield draw_input(random, 1000, 2, 2000, (1, 2, 3))
    yield draw_input(random, 1, 1000, 10**5, (1, 2, 3))


def generate_maximum(random):
    yield draw_input(random, 1000, 1000, 10**5, (1, 2, 3))
    # The first ball visits every cell.
    grid = [[3 if index % 2 else 1] * 1000 for index in range(1000)]
    yield format_input(grid, [1, *random.draw_ints(999, 1, 1000)])


def generate_few_balls(random):
    """k is less than n and m, which exposes arrays sized by the wrong parameter."""
    for n, m, k in (
        (8, 9, 1),
        (6, 12, 3),
        (30, 30, 10),
        (5, 1000, 20),
        (50, 200, 100),
        (300, 40, 5),
    ):
        yield draw_input(random, n, m, k, (1, 2, 3))
