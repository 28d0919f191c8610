from itertools import product

from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(d, alpinists):
    return format_lines((len(alpinists), d), *(f"{s} {a}" for s, a in alpinists))


def draw_uniform(random, n, high):
    return list(zip(random.draw_ints(n, 0, high), random.draw_ints(n, 0, high), strict=True))


def draw_correlated(random, n, high, min_offset, max_offset):
    """Neatness is close to skill, so conflicts are local and every greedy error counts."""
    pairs = zip(
        random.draw_ints(n, 0, high), random.draw_ints(n, min_offset, max_offset), strict=True
    )
    return [(s, min(high, max(0, s + offset))) for s, offset in pairs]


def generate_small(random):
    for d, s, a in ((0, 0, 0), (1, 0, 5), (5, 5, 0), (MAX_VALUE,) * 3, (MAX_VALUE, 7, MAX_VALUE)):
        yield format_input(d, [(s, a)])
    for n, high in product((2, 3, 5, 7, 10, 15), (2, 5, 10, 30)):
        yield format_input(random.draw_int(0, high // 2), draw_uniform(random, n, high))


def generate_medium(random):
    for n, ratio, offsets in product(
        (30, 200, 2000), (1, 4), ((-3, 3), (-2, 10), (-20, 20), (1, 6))
    ):
        yield format_input(
            random.draw_int(0, n // 5), draw_correlated(random, n, n * ratio, *offsets)
        )
    for d in (0, MAX_VALUE // 2):
        yield format_input(d, draw_uniform(random, 1000, MAX_VALUE))


def generate_maximum(random):
    n = 500000
    yield format_input(1000, draw_correlated(random, n, MAX_VALUE, -5000, 10000))
    yield format_input(0, draw_uniform(random, n, 9))
