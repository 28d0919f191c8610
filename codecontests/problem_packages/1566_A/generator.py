from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(1, 61), repeat=2)))


def generate_boundaries(random):
    """s is adjacent to a multiple of the number of elements from the median onwards."""
    values = (1, 2, 3, 4, MAX_VALUE // 2, MAX_VALUE // 2 + 1, MAX_VALUE - 1, MAX_VALUE)
    cases = list(product(values, repeat=2))
    for _ in range(2000):
        n = random.draw_log_int(2, MAX_VALUE)
        count = n // 2 + 1
        s = count * random.draw_int(1, (MAX_VALUE - 1) // count)
        cases += [(n, s + delta) for delta in (-1, 0, 1)]
    yield format_cases(map(format_lines, cases))


def generate_maximum(random):
    yield format_cases(format_lines(random.draw_ints(2, 1, MAX_VALUE)) for _ in range(10**4))
    yield format_cases(format_lines((1 + i % 5, MAX_VALUE - i)) for i in range(10**4))
