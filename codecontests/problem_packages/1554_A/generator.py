from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**6
MAX_SIZE = 10**5


def format_case(array):
    return format_lines(len(array), array)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(2, 6) for a in product((1, 2, 3, 5), repeat=n))


def generate_random(random):
    yield format_cases(
        format_case(random.draw_ints(random.draw_int(2, 8), 1, random.draw_log_int(2, MAX_VALUE)))
        for _ in range(10000)
    )
    yield format_cases(
        format_case(random.draw_ints(random.draw_int(10, 200), 1, MAX_VALUE)) for _ in range(200)
    )


def generate_boundaries(random):
    values = (1, 46341, 65536, MAX_VALUE - 1, MAX_VALUE)
    yield format_cases(format_case(a) for n in (2, 3) for a in product(values, repeat=n))


def generate_maximum(random):
    arrays = [
        random.draw_ints(MAX_SIZE, 1, MAX_VALUE),
        range(1, MAX_SIZE + 1),
        range(MAX_VALUE, MAX_VALUE - MAX_SIZE, -1),
    ]
    yield format_cases(map(format_case, arrays))
    yield format_cases(
        map(format_case, [[MAX_VALUE] * MAX_SIZE, [1] * MAX_SIZE, [1, MAX_VALUE] * (MAX_SIZE // 2)])
    )
