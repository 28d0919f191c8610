from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**6


def draw_case(random, w, h, counts):
    sides = []
    for length, count in zip((w, w, h, h), counts, strict=True):
        points = sorted(random.draw_distinct(min(count, length - 1), 1, length - 1))
        sides.append((len(points), *points))
    return format_lines((w, h), *sides)


def generate_small(random):
    yield format_cases(
        draw_case(random, *random.draw_ints(2, 3, 12), random.draw_ints(4, 2, 4))
        for _ in range(3000)
    )


def generate_medium(random):
    yield format_cases(
        draw_case(
            random,
            random.draw_log_int(3, MAX_VALUE),
            random.draw_log_int(3, MAX_VALUE),
            random.draw_ints(4, 2, 30),
        )
        for _ in range(500)
    )


def generate_most_cases(random):
    yield format_cases(
        draw_case(random, *random.draw_ints(2, 1000, MAX_VALUE), random.draw_ints(4, 2, 3))
        for _ in range(10**4)
    )


def generate_boundaries(random):
    yield format_cases(
        format_lines((w, h), *[(2, 1, w - 1)] * 2, *[(2, 1, h - 1)] * 2)
        for w, h in product((3, 46342, 65537, MAX_VALUE - 1, MAX_VALUE), repeat=2)
    )


def generate_maximum(random):
    for counts in ((199994, 2, 2, 2), (2, 2, 2, 199994), (50000,) * 4):
        yield format_cases([draw_case(random, MAX_VALUE, MAX_VALUE, counts)])
