from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**4
MAX_SIZE = 10**5


def format_case(top, bottom):
    return format_lines(len(top), top, bottom)


def draw_case(random, m):
    return format_case(
        *(random.draw_ints(m, 1, random.draw_log_int(2, MAX_VALUE)) for _ in range(2))
    )


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(a[:m], a[m:]) for m in (1, 2, 3) for a in product((1, 2, 4), repeat=2 * m)
    )


def generate_random(random):
    yield format_cases(draw_case(random, m) for m in random.draw_ints(10000, 1, 8))
    yield format_cases(
        format_case(*([random.draw_log_int(1, MAX_VALUE) for _ in range(m)] for _ in range(2)))
        for m in random.draw_ints(300, 5, 100)
    )


def generate_maximum(random):
    largest, smallest = [MAX_VALUE] * MAX_SIZE, [1] * MAX_SIZE
    uniform = [random.draw_ints(MAX_SIZE, 1, MAX_VALUE) for _ in range(2)]
    for rows in (uniform, (largest, largest), (largest, smallest), (smallest, largest)):
        yield format_cases([format_case(*rows)])
