from itertools import product

from problemlib.generator import format_cases, format_lines


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(1, 11), repeat=3)))


def generate_boundaries(random):
    values = (1, 2, 3, 4, 2**24 + 1, 715827883, *range(10**9 - 3, 10**9 + 1))
    yield format_cases(map(format_lines, product(values, repeat=3)))


def generate_random(random):
    yield format_cases(format_lines(random.draw_ints(3, 1, 10**9)) for _ in range(1000))
    yield format_cases(
        format_lines([random.draw_log_int(1, 10**9) for _ in range(3)]) for _ in range(1000)
    )
