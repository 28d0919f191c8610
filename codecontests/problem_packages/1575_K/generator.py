from problemlib.generator import format_lines

MAX_VALUE = 10**9


def draw_inputs(random, n, m, k, r, c):
    """Rectangles that are equal, share a row or a column, overlap, or are independent."""
    a_x, b_x = random.draw_ints(2, 1, n - r + 1)
    a_y, b_y = random.draw_ints(2, 1, m - c + 1)
    overlapping = max(1, a_x - r // 2), min(m - c + 1, a_y + c // 2)
    for corner in ((a_x, a_y), (a_x, b_y), (b_x, a_y), overlapping, (b_x, b_y)):
        yield format_lines((n, m, k, r, c), (a_x, a_y, *corner))


def generate_small(random):
    for parameters in (
        (1, 1, 1, 1, 1),
        (1, 1, 7, 1, 1),
        (3, 4, 5, 3, 4),
        (1, 9, 2, 1, 4),
        (9, 1, 3, 4, 1),
    ):
        yield from draw_inputs(random, *parameters)
    for _ in range(4):
        n, m, k = random.draw_ints(3, 5, 30)
        yield from draw_inputs(
            random, n, m, k, random.draw_int(1, n - 2), random.draw_int(1, m - 2)
        )
    for corners in ((1, 1, 3, 3), (1, 3, 3, 1), (1, 1, 2, 2), (1, 1, 1, 3)):
        yield format_lines((5, 5, 3, 2, 2), corners)


def generate_maximum(random):
    yield from draw_inputs(random, MAX_VALUE, MAX_VALUE, MAX_VALUE, 10**6, 10**6)
    yield from draw_inputs(random, 10**6, 10**6, MAX_VALUE, 10**6, 10**6)
    yield format_lines((MAX_VALUE, MAX_VALUE, 1, 1, 1), (1, 1, MAX_VALUE, MAX_VALUE))
    for bound in (2 * 10**6, MAX_VALUE, MAX_VALUE):
        n, m, k = random.draw_ints(3, 10**6, bound)
        yield from draw_inputs(random, n, m, k, *random.draw_ints(2, 10**5, 10**6))
