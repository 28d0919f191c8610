from itertools import product

from problemlib.generator import format_lines

LAST = 10**9 - 1


def format_input(x_range, y_range):
    return format_lines((x_range[0], y_range[0], x_range[1], y_range[1]))


def generate_examples(random):
    yield format_input((2, 4), (3, 5))


def generate_boundaries(random):
    ranges = ((2, 2), (2, 3), (2, LAST), (LAST - 1, LAST), (LAST, LAST))
    for x_range, y_range in product(ranges, repeat=2):
        yield format_input(x_range, y_range)
    for middle in ((5 * 10**8, 5 * 10**8), (5 * 10**8, 5 * 10**8 + 1)):
        yield format_input(middle, middle)


def generate_random(random):
    for _ in range(8):
        yield format_input(*(sorted(random.draw_ints(2, 2, LAST)) for _ in range(2)))


def generate_narrow(random):
    for width, height in product((0, 1, 2, 10**6), repeat=2):
        x, y = random.draw_ints(2, 2, LAST - 10**6)
        yield format_input((x, x + width), (y, y + height))
