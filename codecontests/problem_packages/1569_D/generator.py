from problemlib.generator import format_cases, format_lines

SIDE = 10**6


def format_case(xs, ys, points):
    return format_lines((len(xs), len(ys), len(points)), xs, ys) + "".join(
        f"{x} {y}\n" for x, y in points
    )


def draw_case(random, max_street_count, k, coordinates):
    """Streets and persons use only the given interior coordinates and the borders."""
    xs, ys = (
        sorted({0, SIDE, *random.draw_elements(random.draw_int(0, max_street_count), coordinates)})
        for _ in range(2)
    )
    offsets = random.draw_elements(k, [0, SIDE, *coordinates])
    points = [
        (random.draw_element(xs), offset)
        if random.draw_bool()
        else (offset, random.draw_element(ys))
        for offset in offsets
    ]
    while len(set(points)) < 2:
        points.append((random.draw_element(xs), random.draw_element(ys)))
    return format_case(xs, ys, list(dict.fromkeys(points)))


def generate_small(random):
    coordinates = [1, 2, 3, 4, SIDE - 2, SIDE - 1]
    yield format_cases(draw_case(random, 4, k, coordinates) for k in random.draw_ints(1000, 2, 14))


def generate_medium(random):
    yield format_cases(
        draw_case(random, 20, k, random.draw_distinct(40, 1, SIDE - 1))
        for k in random.draw_ints(60, 20, 300)
    )


def generate_overflow(random):
    points = [(x, y) for x in (0, SIDE) for y in range(1, 100001)]
    points += [(x, y) for x in range(1, 50001) for y in (0, SIDE)]
    yield format_cases([format_case([0, SIDE], [0, SIDE], points)])


def generate_single_strip(random):
    """All persons are between two adjacent horizontal streets, on many vertical streets."""
    xs = [*range(199999), SIDE]
    points = [(x, random.draw_int(1, 9)) for x in xs]
    yield format_cases([format_case(xs, [0, SIDE], points)])


def generate_maximum(random):
    xs, ys = ([0, *sorted(random.draw_distinct(199998, 1, SIDE - 1)), SIDE] for _ in range(2))
    points = [
        *zip(random.draw_elements(151000, xs), random.draw_ints(151000, 0, SIDE), strict=True),
        *zip(random.draw_ints(151000, 0, SIDE), random.draw_elements(151000, ys), strict=True),
    ]
    yield format_cases([format_case(xs, ys, list(dict.fromkeys(points))[:300000])])
