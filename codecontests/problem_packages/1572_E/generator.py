from functools import cmp_to_key
from itertools import accumulate, pairwise, product

from problemlib.generator import format_lines

MAX_COORDINATE = 10**8


def format_input(random, k, points):
    start = random.draw_int(0, len(points) - 1)
    return format_lines((len(points), min(k, len(points) - 3)), *points[start:], *points[:start])


def compute_convex_hull(points):
    hull = []
    for ordered in (sorted(points), sorted(points, reverse=True)):
        chain = []
        for x, y in ordered:
            while len(chain) > 1:
                (a, b), (c, d) = chain[-2:]
                if (c - a) * (y - b) > (d - b) * (x - a):
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull


def draw_increments(random, n, bound):
    """n integers with sum 0 whose positive terms sum to at most 2 * bound."""
    low, *middle, high = sorted(random.draw_distinct(n, -bound, bound))
    sides = random.draw_ints(n - 2, 0, 1)
    forward = [value for value, side in zip(middle, sides, strict=True) if side]
    backward = [value for value, side in zip(middle, sides, strict=True) if not side]
    return random.draw_shuffled(
        b - a for a, b in pairwise([low, *forward, high, *backward[::-1], low])
    )


def compare_angles(first, second):
    return (first < (0, 0)) - (second < (0, 0)) or first[1] * second[0] - first[0] * second[1]


def draw_polygon(random, n, bound):
    """Valtr's algorithm. Parallel edges are merged, so there can be fewer than n vertices."""
    edges = zip(draw_increments(random, n, bound), draw_increments(random, n, bound), strict=True)
    axes = [
        list(accumulate(axis))
        for axis in zip(*sorted(edges, key=cmp_to_key(compare_angles)), strict=True)
    ]
    points = list(
        zip(*([value - min(axis) - bound for value in axis] for axis in axes), strict=True)
    )
    hull = compute_convex_hull(points)
    return hull if len(hull) >= 3 else draw_polygon(random, n, bound)


def generate_small(random):
    for n in range(3, 17):
        for bound in (n, 3 * n, MAX_COORDINATE):
            yield format_input(
                random, random.draw_int(min(1, n - 3), n - 3), draw_polygon(random, n, bound)
            )


def generate_medium(random):
    for n in range(20, 61, 5):
        for bound in (300, MAX_COORDINATE):
            yield format_input(random, random.draw_int(2, n - 3), draw_polygon(random, n, bound))


def generate_boundaries(random):
    """The maximum area, the minimum area, and polygons with many equal areas."""
    square = compute_convex_hull(list(product((-MAX_COORDINATE, MAX_COORDINATE), repeat=2)))
    for k, points in (
        (0, square),
        (1, square),
        (0, square[:3]),
        (0, [(0, 0), (1, 0), (0, 1)]),
        (1, [(0, 0), (1, 0), (1, 1), (0, 1)]),
    ):
        yield format_input(random, k, points)
    for k in (0, 5, 13, 27):
        yield format_input(random, k, [(x, x * x) for x in range(-15, 15)])


def generate_maximum(random):
    for k in (1, 20, 90, 197):
        yield format_input(random, k, draw_polygon(random, 200, MAX_COORDINATE))
