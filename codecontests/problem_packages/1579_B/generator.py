from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(array):
    return format_lines(len(array), array)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in (2, 3, 4) for a in product(range(n), repeat=n))


def generate_random(random):
    for bound in (3, MAX_VALUE):
        sizes = random.draw_ints(200, 2, 50)
        yield format_cases(format_case(random.draw_ints(n, -bound, bound)) for n in sizes)


def generate_boundaries(random):
    increasing = sorted(random.draw_ints(50, -MAX_VALUE, MAX_VALUE))
    extremes = [random.draw_elements(50, (-MAX_VALUE, 0, MAX_VALUE)) for _ in range(10)]
    constants = [[value] * 50 for value in (-MAX_VALUE, MAX_VALUE)]
    yield format_cases(map(format_case, [increasing, increasing[::-1], *extremes, *constants]))


def generate_maximum(random):
    yield format_cases(
        format_case(random.draw_ints(50, -MAX_VALUE, MAX_VALUE)) for _ in range(1000)
    )
