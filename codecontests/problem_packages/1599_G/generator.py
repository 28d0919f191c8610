from problemlib.generator import format_lines

MAX_COORDINATE = 10**6
MAX_N = 2 * 10**5
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1), (2, 3), (3, -1), (1, 4))


def format_input(random, line_points, outlier, start):
    """The outlier is often among the first points, from which programs derive the line."""
    points = random.draw_shuffled(line_points)
    points.insert(
        random.draw_element((0, 1, 2, len(points), random.draw_int(0, len(points)))), outlier
    )
    return format_lines((len(points), points.index(start) + 1), *points)


def draw_input(random, n, bound, height, starts_on_line=True):
    """The line parameters are in -bound..bound, and the outlier is within `height` of the line."""
    dx, dy = random.draw_element(DIRECTIONS)
    x, y = random.draw_ints(2, -bound // 4, bound // 4)
    points = [(x + dx * step, y + dy * step) for step in random.draw_distinct(n - 1, -bound, bound)]
    step = random.draw_int(-bound, bound)
    offset = random.draw_int(1, height) * random.draw_element((-1, 1))
    outlier = (x + dx * step, y + dy * step + offset) if dx else (x + offset, y + step)
    return format_input(random, points, outlier, points[0] if starts_on_line else outlier)


def generate_small(random):
    for index in range(80):
        yield draw_input(
            random,
            3 + index % 8,
            random.draw_element((6, 20, 50)),
            random.draw_element((2, 10, 40)),
            index % 7 > 0,
        )


def generate_medium(random):
    for index in range(30):
        yield draw_input(
            random,
            random.draw_log_int(4, 200),
            180000,
            random.draw_element((1, 5000, 200000)),
            index % 6 > 0,
        )


def generate_small_interior_start(random):
    """The start is near one end, so the path can leave the line before it returns to that end."""
    for _ in range(20):
        steps = [*sorted(random.draw_distinct(5, -100, 100)), random.draw_int(101, 600)]
        sign = random.draw_element((-1, 1))
        points = [(sign * step, 0) for step in steps]
        outlier = (random.draw_int(-150, 150), random.draw_log_int(1, 200))
        yield format_input(random, points, outlier, points[random.draw_int(1, 4)])


def generate_overflow(random):
    """Cross products of 2^32, and a nearly collinear outlier at the coordinate limits."""
    points = [(step * 65536, 0) for step in range(-3, 4)]
    yield format_input(random, points, (65536, 65536), points[2])
    limit = MAX_COORDINATE
    points = [(step, step) for step in (-limit, -limit + 1, 0, 17, limit)]
    for outlier in ((limit, limit - 1), (-limit, limit)):
        for start in (outlier, points[0], points[2]):
            yield format_input(random, points, outlier, start)


def generate_maximum(random):
    yield draw_input(random, MAX_N, 180000, 1000)
    yield draw_input(random, MAX_N, 180000, 200000, starts_on_line=False)
    points = [(-MAX_COORDINATE, y) for y in range(-MAX_COORDINATE, MAX_COORDINATE - 10, 10)]
    yield format_input(random, points, (MAX_COORDINATE, 12345), points[MAX_N // 3])
