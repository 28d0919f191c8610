from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**14


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(-20, 21), range(41))))


def generate_boundaries(random):
    values = [base - delta for base in (7, 2**31 + 3, 2**32 + 3, MAX_VALUE) for delta in range(8)]
    yield format_cases(
        format_lines((sign * x, n)) for sign in (1, -1) for x in values for n in values
    )


def generate_random(random):
    yield format_cases(
        format_lines(
            (
                random.draw_element((-1, 1)) * random.draw_log_int(1, MAX_VALUE),
                random.draw_log_int(1, MAX_VALUE),
            )
        )
        for _ in range(10**4)
    )


def generate_maximum(random):
    yield format_cases(
        format_lines((random.draw_int(-MAX_VALUE, MAX_VALUE), MAX_VALUE - i)) for i in range(10**4)
    )
