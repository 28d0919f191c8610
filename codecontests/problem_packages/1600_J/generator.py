from itertools import product

from problemlib.generator import format_lines


def format_grid(n, m, east_walls, south_walls):
    """east_walls has n rows of m - 1 bits, and south_walls has n - 1 rows of m bits."""
    horizontal = [[1] * m, *south_walls, [1] * m]
    rows = []
    for i in range(n):
        sides = zip(
            horizontal[i], [*east_walls[i], 1], horizontal[i + 1], [1, *east_walls[i]], strict=True
        )
        rows.append([8 * north + 4 * east + 2 * south + west for north, east, south, west in sides])
    return format_lines((n, m), *rows)


def draw_grid(random, n, m, wall_tenths):
    bits = [1] * wall_tenths + [0] * (10 - wall_tenths)
    east_walls = [random.draw_elements(m - 1, bits) for _ in range(n)]
    return format_grid(n, m, east_walls, [random.draw_elements(m, bits) for _ in range(n - 1)])


def generate_small(random):
    for n, m in product((1, 2, 3, 6), repeat=2):
        for wall_tenths in (0, 4, 7):
            yield draw_grid(random, n, m, wall_tenths)


def generate_medium(random):
    for n, m in (
        (1, 1000),
        (1000, 1),
        (3, 1000),
        (1000, 3),
        (10, 12),
        (40, 17),
        (25, 90),
        (150, 150),
    ):
        for wall_tenths in (3, 6):
            yield draw_grid(random, n, m, wall_tenths)


def generate_maximum(random):
    n = 1000
    yield draw_grid(random, n, n, 5)
    for bit in (0, 1):
        yield format_grid(n, n, [[bit] * (n - 1)] * n, [[bit] * n] * (n - 1))
