from itertools import product

from problemlib.generator import format_lines


def generate_small(random):
    for n, bound in product(range(1, 10), (3, 10**6)):
        yield format_lines(n, random.draw_ints(n, 1, bound))
    for a in ([10**6] * 7, [1] * 6, [1, 10**6, 1, 10**6, 999999]):
        yield format_lines(len(a), a)


def generate_medium(random):
    for n in range(10, 14):
        yield format_lines(n, random.draw_ints(n, 1, 10**6))


def generate_maximum(random):
    yield format_lines(14, random.draw_ints(14, 1, 10**6))
    yield format_lines(14, random.draw_elements(14, (1, 10**6 - 1, 10**6)))
