from itertools import combinations_with_replacement

from problemlib.generator import format_cases, format_lines

LIMIT = 10**9


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, combinations_with_replacement(range(1, 61), 2)))


def generate_boundaries(random):
    """l is near 1, r / 2 or r."""
    rights = [*range(LIMIT - 5, LIMIT + 1), *(random.draw_log_int(10, LIMIT) for _ in range(500))]
    yield format_cases(
        format_lines((left, r))
        for r in rights
        for left in (1, 2, *range(r // 2 - 1, r // 2 + 3), r - 1, r)
    )


def generate_maximum(random):
    yield format_cases(format_lines(sorted(random.draw_ints(2, 1, LIMIT))) for _ in range(10000))
