from itertools import combinations, product

from problemlib.generator import format_lines

PRIME = 4999999


def format_input(points):
    return format_lines(len(points), *[(2 * x, 2 * y) for x, y in points])


def draw_grid_points(random, n, bound):
    """At most n points of 0..bound, of which no three are collinear."""
    points = []
    for _ in range(5 * n):
        x, y = random.draw_ints(2, 0, bound)
        if (
            len(points) < n
            and (x, y) not in points
            and all(
                (a - x) * (d - y) != (b - y) * (c - x) for (a, b), (c, d) in combinations(points, 2)
            )
        ):
            points.append((x, y))
    return points


def draw_parabola_points(random, n, classes):
    """No three points of a parabola modulo PRIME are collinear. `classes` are parities."""
    points = [(x, x * x % PRIME) for x in random.draw_distinct(6 * n + 100, 0, PRIME - 1)]
    return [(x, y) for x, y in points if x % 2 * 2 + y % 2 in classes][:n]


def generate_small(random):
    for n in range(3, 33):
        yield format_input(draw_grid_points(random, n, n + 1))


def generate_small_parity_classes(random):
    for mask in range(1, 16):
        classes = [bit for bit in range(4) if mask >> bit & 1]
        for n in (3, random.draw_int(4, 100)):
            yield format_input(draw_parabola_points(random, n, classes))


def generate_boundaries(random):
    corners = list(product((0, 5 * 10**6), repeat=2))
    yield format_input(corners)
    yield format_input(corners[1:])


def generate_maximum(random):
    for classes in ((0, 1, 2, 3), (3,), (0, 1)):
        yield format_input(draw_parabola_points(random, 6000, classes))
