from itertools import batched, product

from problemlib.generator import format_lines

MAX_COORDINATE = 10**5
CENTERS = [
    (199000, 0),
    (-199000, 0),
    (0, 199000),
    (0, -199000),
    *product((-140000, 140000), repeat=2),
]


def format_input(k, points):
    return format_lines((len(points), k), *points)


def count_covered(points, center):
    """Count the points in the circle through the origin around center."""
    return sum(x * x + y * y <= 2 * (x * center[0] + y * center[1]) for x, y in points)


def draw_points(random, n, bound):
    return list(batched(random.draw_ints(2 * n, -bound, bound), 2, strict=True))


def generate_small(random):
    for points in ([(0, 0)] * 3, [(1, 0)], [(0, 0), (0, -1)], [(-3, 0)] * 2, [(-5, 1), (-5, -1)]):
        yield format_input(len(points), points)
    yield format_input(2, [(0, 0), (7, 7), (0, 0)])
    for n, bound, _ in product((2, 5, 12, 100), (2, 10, 1000, MAX_COORDINATE), range(3)):
        points = draw_points(random, n, bound)
        max_count = max(count_covered(points, center) for center in CENTERS)
        yield format_input(random.draw_int(max_count // 2 + 1, max_count), points)


def generate_angle_wraparound(random):
    """The optimal center lies near an axis, where angle intervals wrap around."""
    for center in CENTERS[:4]:
        points = draw_points(random, 200, MAX_COORDINATE)
        yield format_input(count_covered(points, center), points)
        points = [p for p in draw_points(random, 30, 20) if count_covered([p], center)]
        yield format_input(len(points), points)


def generate_large_radius(random):
    yield format_input(1, [(-MAX_COORDINATE, -MAX_COORDINATE)])
    yield format_input(2, [(MAX_COORDINATE, MAX_COORDINATE), (MAX_COORDINATE, -MAX_COORDINATE)])
    yield format_input(2, [(26800, MAX_COORDINATE), (26800, -MAX_COORDINATE)])
    yield format_input(2, [(-1, 632), (-1, -632)])


def generate_maximum(random):
    points = draw_points(random, 10**5, MAX_COORDINATE)
    yield format_input(count_covered(points, (-150000, 20000)), points)
    points = draw_points(random, 20000, 200)
    yield format_input(3000, points)
