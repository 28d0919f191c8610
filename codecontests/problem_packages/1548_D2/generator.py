from itertools import combinations, product

from problemlib.generator import format_lines

PRIME = 9999991


def format_input(points):
    return format_lines(len(points), *points)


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
    """No three points of a parabola modulo PRIME are collinear. `classes` are residues mod 4."""
    points = [(x, x * x % PRIME) for x in random.draw_distinct(24 * n + 200, 0, PRIME - 1)]
    return [(x, y) for x, y in points if x % 4 * 4 + y % 4 in classes][:n]


def generate_small(random):
    for n in range(3, 33):
        yield format_input(draw_grid_points(random, n, 2 * n))


def generate_residue_classes(random):
    for class_count in range(1, 17):
        for n in (random.draw_int(3, 8), random.draw_int(20, 200)):
            yield format_input(
                draw_parabola_points(random, n, random.draw_distinct(class_count, 0, 15))
            )


def generate_boundaries(random):
    yield format_input(list(product((0, 10**7), repeat=2)))
    yield format_input([(x, x * x) for x in range(500)])
    yield format_input([(2 * x, 2 * x * x) for x in range(500)])


def generate_maximum(random):
    for classes in (range(16), (5,)):
        yield format_input(draw_parabola_points(random, 6000, classes))
