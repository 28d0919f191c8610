from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 10**6


def format_case(a, b):
    return format_lines((len(a), len(b)), a, b)


def draw_case(random, max_size, max_value):
    return format_case(
        *(random.draw_ints(random.draw_int(1, max_size), 1, max_value) for _ in range(2))
    )


def generate_small_exhaustive(random):
    arrays = [a for n in range(1, 5) for a in product((1, 2, 3), repeat=n)]
    yield format_cases(format_case(a, b) for a in arrays for b in arrays[:12])


def generate_most_cases(random):
    yield format_cases(draw_case(random, 9, random.draw_int(2, 15)) for _ in range(10**4))


def generate_medium(random):
    yield format_cases(
        draw_case(random, 150, random.draw_element((3, 20, 200, 10**9))) for _ in range(200)
    )


def generate_overflow(random):
    """Decreasing arrays have more than 2^32 inversions; equal values have many optimal indices."""
    n = 10**5
    decreasing = sorted(random.draw_ints(n, 1, 9), reverse=True)
    yield format_cases(
        [
            format_case(decreasing, random.draw_ints(n, 1, 9)),
            format_case([5] * n, [5] * n),
            format_case([10**9], [1, 10**9]),
            format_case(decreasing, [5]),
            format_case([5], decreasing),
        ]
    )


def generate_maximum(random):
    """Nearly all n + m values are distinct."""
    yield format_cases([format_case(*(random.draw_ints(MAX_SIZE, 1, 10**9) for _ in range(2)))])
