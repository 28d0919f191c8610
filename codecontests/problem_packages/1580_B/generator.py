from itertools import product

from problemlib.generator import format_lines


def generate_small_exhaustive(random):
    for n in (1, 2, 3):
        for m, k in product(range(1, n + 1), repeat=2):
            yield format_lines((n, m, k, 10**9))


def generate_small_moduli(random):
    """p is 1, at most n, or composite, so modular inverses do not exist."""
    for values in (
        (1, 1, 1, 1),
        (2, 1, 1, 1),
        (2, 2, 1, 2),
        (5, 3, 2, 1),
        (7, 4, 2, 7),
        (9, 1, 1, 11),
        (12, 5, 3, 9),
        (20, 6, 4, 1024),
        (15, 15, 1, 3),
    ):
        yield format_lines(values)


def generate_medium(random):
    for _ in range(30):
        n = random.draw_int(4, 45)
        m = random.draw_int(2, n * 2 // 3)
        k = random.draw_int(1, min(2 ** (m - 1), max(1, n // 3)))
        yield format_lines((n, m, k, random.draw_int(10**8, 10**9)))


def generate_boundaries(random):
    for m, k in ((1, 1), (1, 100), (2, 2), (3, 5), (100, 1), (7, 37), (8, 47)):
        yield format_lines((100, m, k, 999999937))


def generate_maximum(random):
    for values in ((100, 100, 100, 10**9), (100, 14, 22, 999999937), (100, 45, 9, 999999999)):
        yield format_lines(values)
