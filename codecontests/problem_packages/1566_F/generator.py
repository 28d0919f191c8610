from itertools import combinations, product

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 2 * 10**5
MAX_COORDINATE = 10**9


def format_case(points, segments):
    return format_lines((len(points), len(segments)), points, *segments)


def draw_case(random, n, m, bound, max_length):
    pairs = zip(random.draw_ints(m, -bound, bound), random.draw_ints(m, 0, max_length), strict=True)
    segments = [(left, min(bound, left + length)) for left, length in pairs]
    return format_case(random.draw_distinct(n, -bound, bound), segments)


def generate_small(random):
    yield format_cases(
        draw_case(
            random, random.draw_int(1, 4), random.draw_int(1, 7), bound, random.draw_int(0, 8)
        )
        for bound in random.draw_ints(10000, 3, 20)
    )


def generate_medium(random):
    for bound in (100, MAX_COORDINATE):
        yield format_cases(
            draw_case(random, random.draw_log_int(1, 30), m, bound, bound // random.draw_int(2, 40))
            for m in random.draw_ints(400, 1, 40)
        )


def generate_overflow(random):
    values = [-MAX_COORDINATE, 1 - MAX_COORDINATE, -1, 0, MAX_COORDINATE - 1, MAX_COORDINATE]
    yield format_cases(
        format_case(points, [(x, x) for x in targets])
        for n, m in product((1, 2), (1, 2, 3))
        for points in combinations(values, n)
        for targets in combinations(values, m)
    )


def generate_maximum(random):
    yield format_cases([draw_case(random, MAX_SIZE, MAX_SIZE, 10**7, 30)])
    segments = [(x, x + 50000) for x in random.draw_distinct(MAX_SIZE, 1, 900000)]
    yield format_cases([format_case([-5, 0, 999999], segments)])
