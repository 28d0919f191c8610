from itertools import combinations, product
from math import isqrt

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 2 * 10**5


def format_case(pairs):
    return format_lines(len(pairs), *pairs)


def draw_case(random, n, row_count):
    column_count = min(n, (n - 1) // row_count + 1 + random.draw_log_int(0, isqrt(n)))
    rows, columns = random.draw_permutation(n), random.draw_permutation(n)
    cells = random.draw_distinct(n, 0, row_count * column_count - 1)
    return format_case([(rows[cell % row_count], columns[cell // row_count]) for cell in cells])


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(pairs)
        for n in (3, 4)
        for pairs in combinations(product(range(1, n + 1), repeat=2), n)
    )


def generate_random(random):
    yield format_cases(
        draw_case(random, n, random.draw_log_int(1, n)) for n in random.draw_ints(700, 5, 60)
    )


def generate_most_cases(random):
    cases = [draw_case(random, 4, row_count) for row_count in random.draw_ints(500, 1, 4)]
    yield format_cases(random.draw_elements(50000, cases))


def generate_maximum(random):
    """One pair that shares both a large row and a large column overflows a 32-bit product."""
    yield format_cases([draw_case(random, MAX_SIZE, 450)])
    half = MAX_SIZE // 2
    pairs = [(MAX_SIZE, b) for b in range(1, half + 1)] + [(a, 1) for a in range(1, half + 1)]
    yield format_cases([format_case(pairs)])
    yield format_cases([format_case([(1, b) for b in range(1, MAX_SIZE + 1)])])
