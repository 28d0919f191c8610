from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(rows):
    return format_lines("", (len(rows), len(rows[0])), *rows)


def draw_rows(random, m, n, bound):
    return [random.draw_ints(n, 1, bound) for _ in range(m)]


def draw_distinct_maxima(random, m, n, bound):
    """The column maxima are in different rows where m allows, so the limit of n - 1 applies."""
    rows = draw_rows(random, m, n, bound * 3 // 4)
    for column, row in enumerate(random.draw_permutation(max(m, n))[:n]):
        rows[row % m][column] = random.draw_int(bound // 2, bound)
    return rows


def draw_case(random, max_side):
    m, n = random.draw_int(1, max_side), random.draw_int(2, max_side)
    draw_matrix = random.draw_element((draw_rows, draw_distinct_maxima))
    return format_case(draw_matrix(random, m, n, random.draw_element((4, 20, 99, MAX_VALUE))))


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(rows)
        for m, n in ((1, 2), (1, 3), (2, 2), (2, 3), (3, 2))
        for rows in product(product((1, 2, 3), repeat=n), repeat=m)
    )


def generate_medium(random):
    yield format_cases(draw_case(random, 7) for _ in range(2000))
    yield format_cases(draw_case(random, 25) for _ in range(150))


def generate_boundaries(random):
    yield format_cases(
        format_case(rows)
        for m in (1, 2, 3)
        for rows in product(product((1, MAX_VALUE - 1, MAX_VALUE), repeat=2), repeat=m)
    )


def generate_most_cases(random):
    yield format_cases(draw_case(random, 4) for _ in range(10000))


def generate_maximum(random):
    for m, n in ((1, 100000), (2, 50000), (50000, 2), (316, 316), (1000, 100)):
        yield format_cases([format_case(draw_distinct_maxima(random, m, n, MAX_VALUE))])
