from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**8


def format_thresholds(random, counts):
    """Cases whose m is adjacent to the least or the greatest feasible value."""
    lowest, highest = max(0, 2 * max(counts) - sum(counts) - 1), sum(counts) - 3
    values = [bound + delta for bound in (lowest, highest) for delta in (-2, -1, 0, 1, 2)]
    values.append(random.draw_int(0, highest))
    return [
        format_lines([*random.draw_shuffled(counts), min(max(m, 0), MAX_VALUE)]) for m in values
    ]


def generate_small_exhaustive(random):
    counts = range(1, 8)
    yield format_cases(map(format_lines, product(counts, counts, counts, range(23))))


def generate_thresholds(random):
    for bound in (100, MAX_VALUE):
        cases = []
        for _ in range(455):
            cases += format_thresholds(random, [random.draw_log_int(1, bound) for _ in range(3)])
            cases += format_thresholds(random, random.draw_ints(3, 1, bound))
        yield format_cases(cases[:10000])


def generate_boundaries(random):
    counts = (1, 2, MAX_VALUE // 2, MAX_VALUE - 1, MAX_VALUE)
    pair_counts = (0, 1, *range(MAX_VALUE - 5, MAX_VALUE + 1))
    yield format_cases(map(format_lines, product(counts, counts, counts, pair_counts)))
