from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 2 * 10**5
MAX_VALUE = 10**9


def format_case(array):
    return format_lines(len(array), array)


def draw_case(random, n):
    bound = random.draw_log_int(1, MAX_VALUE)
    return format_case(random.draw_ints(n, *sorted(random.draw_ints(2, -bound, bound))))


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(1, 5) for a in product(range(-3, 4), repeat=n))


def generate_boundaries(random):
    values = (-MAX_VALUE, -MAX_VALUE + 1, -1, 0, MAX_VALUE - 1, MAX_VALUE)
    yield format_cases(format_case(a) for n in range(1, 5) for a in product(values, repeat=n))


def generate_medium(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(200, 10, 150))


def generate_most_cases(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(10000, 1, 9))


def generate_maximum(random):
    for array in (
        random.draw_ints(MAX_N, -MAX_VALUE, MAX_VALUE),
        range(MAX_N // 2, -MAX_N // 2, -1),
        range(1, MAX_N + 1),
        [-1] * MAX_N,
    ):
        yield format_cases([format_case(array)])
