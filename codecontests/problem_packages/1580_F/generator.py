from itertools import product

from problemlib.generator import format_lines


def generate_small(random):
    yield from map(format_lines, product((2, 3, 4, 7), (1, 2, 3, 4, 7, 10)))


def generate_medium(random):
    for n in (2, 3, 15, 16, 63, 64, 255, 256, 1023, 1024):
        yield format_lines((n, random.draw_log_int(10, 10**9)))
    yield from map(
        format_lines, ((2, 10**9), (3, 10**9), (9, 998244353), (10, 998244354), (101, 2**29))
    )


def generate_maximum(random):
    yield from map(
        format_lines, ((50000, 10**9), (49999, 2**29 - 1), (50000, 1), (49999, 2), (32768, 37))
    )
