from itertools import product

from problemlib.generator import format_lines


def generate_small(random):
    yield from map(format_lines, product((2, 3, 4, 7), (1, 2, 3, 4, 6, 7, 12)))


def generate_medium(random):
    for _ in range(14):
        yield format_lines((random.draw_int(5, 60), random.draw_int(20, 150)))


def generate_boundaries(random):
    yield from map(
        format_lines,
        ((2, 500), (3, 500), (17, 499), (500, 1), (500, 2), (100, 99), (100, 100), (100, 101)),
    )


def generate_maximum(random):
    yield from map(format_lines, ((500, 500), (500, 499), (251, 500), (377, 468)))
