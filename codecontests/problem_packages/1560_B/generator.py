from itertools import permutations

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**8


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, permutations(range(1, 23), 3)))


def generate_boundaries(random):
    """Each value is near 1, the half or the size of the circle."""
    cases = []
    while len(cases) < 10**4:
        half = random.draw_log_int(2, MAX_VALUE)
        a, c = (
            random.draw_element((1, half, 2 * half, MAX_VALUE, random.draw_int(1, 2 * half)))
            + random.draw_int(-1, 1)
            for _ in range(2)
        )
        values = [*random.draw_shuffled((a, a + half)), c]
        if len(set(values)) == 3 and min(values) >= 1 and max(values) <= MAX_VALUE:
            cases.append(format_lines(values))
    yield format_cases(cases)


def generate_maximum(random):
    yield format_cases(format_lines(random.draw_distinct(3, 1, MAX_VALUE)) for _ in range(10**4))
    values = (1, 2, 3, MAX_VALUE // 2, MAX_VALUE // 2 + 1, MAX_VALUE - 1, MAX_VALUE)
    yield format_cases(map(format_lines, permutations(values, 3)))
