from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(2, 22), range(1, 130))))


def generate_boundaries(random):
    bases = (2, 3, 10, 31623, 46341, 65536, 2**29, 500000004, MAX_VALUE - 1, MAX_VALUE)
    indices = [2**bit + delta for bit in range(1, 30) for delta in (-1, 0, 1)]
    yield format_cases(map(format_lines, product(bases, [*indices, MAX_VALUE - 1, MAX_VALUE])))


def generate_random(random):
    yield format_cases(
        format_lines((random.draw_log_int(2, MAX_VALUE), random.draw_log_int(1, MAX_VALUE)))
        for _ in range(5000)
    )


def generate_maximum(random):
    yield format_cases(format_lines(random.draw_ints(2, 2, MAX_VALUE)) for _ in range(10**4))
