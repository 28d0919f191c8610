from itertools import combinations_with_replacement

from problemlib.generator import format_cases, format_lines

MAX_SUM = 10**9


def format_case(x, y, z):
    return format_lines(sorted((x, y, z, x + y, x + z, y + z, x + y + z)))


def generate_small_exhaustive(random):
    yield format_cases([format_case(1, 1, 1)])
    yield format_cases(format_case(*a) for a in combinations_with_replacement(range(1, 21), 3))


def generate_boundaries(random):
    values = (1, 2, 10**8, 25 * 10**7, 333333333, 333333334, 499999999, 5 * 10**8, MAX_SUM - 2)
    triples = combinations_with_replacement(values, 3)
    yield format_cases(format_case(*a) for a in triples if sum(a) <= MAX_SUM)


def generate_maximum(random):
    totals = [random.draw_log_int(3, MAX_SUM) for _ in range(2500)] + [MAX_SUM] * 2500
    yield format_cases(format_case(*random.draw_partition(total, 3)) for total in totals)
