from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 2 * 10**5


def format_case(k, array):
    return format_lines((len(array), k), array)


def draw_case(random, n):
    """One value often fills about half of the array, so equal values must be paired."""
    bound = random.draw_element((3, 6, 30, MAX_VALUE))
    values = random.draw_ints(random.draw_log_int(1, n), 1, bound)
    values += values[:1] * random.draw_int(0, 2 * len(values))
    return format_case(
        random.draw_element((n // 2, random.draw_int(0, n // 2))), random.draw_elements(n, values)
    )


def generate_small_exhaustive(random):
    """All multiplicities up to 4 of three values."""
    arrays = [[1] * a + [2] * b + [5] * c for a, b, c in product(range(5), repeat=3) if a + b + c]
    yield format_cases(
        format_case(k, random.draw_shuffled(a)) for a in arrays for k in range(len(a) // 2 + 1)
    )


def generate_duplicates(random):
    for bound in (6, 10, 10, 16, 30, 100):
        yield format_cases(draw_case(random, n) for n in random.draw_ints(500, 1, bound))


def generate_maximum(random):
    cases = [format_case(k, [value] * 100) for value in (1, MAX_VALUE) for k in (0, 1, 49, 50)]
    cases += [
        format_case(k % 51, random.draw_ints(100, low, MAX_VALUE))
        for low in (1, MAX_VALUE - 2)
        for k in range(246)
    ]
    yield format_cases(cases)
