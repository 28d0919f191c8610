from itertools import product
from math import comb

from problemlib.generator import format_lines

SCALE = 10**4


def format_input(n, scaled_probability):
    return format_lines((n, f"{scaled_probability // SCALE}.{scaled_probability % SCALE:04}"))


def compute_probability(n, k):
    """The scaled probability with k studied maps, as a quotient and a remainder."""
    numerator = 2 * comb(k, 3) + 2 * comb(k, 2) * (n - k) + k * comb(n - k, 2)
    return divmod(SCALE * numerator, 2 * comb(n, 3))


def generate_boundaries(random):
    for n, probability in product((3, 4, 5, 1000), (0, 1, SCALE // 2, SCALE - 1, SCALE)):
        yield format_input(n, probability)
    for n in (6, 10, 57, 999):
        yield format_input(n, SCALE)


def generate_thresholds(random):
    """P is the nearest value on either side of an attainable probability, but not equal to it."""
    for n in [*range(6, 14), *random.draw_ints(16, 14, 1000)]:
        probability, remainder = compute_probability(n, random.draw_int(1, n - 2))
        if remainder:
            yield format_input(n, probability)
        yield format_input(n, probability + 1)


def generate_random(random):
    for n in random.draw_ints(10, 3, 1000):
        yield format_input(n, random.draw_int(0, SCALE))
