from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 5000


def format_input(k, s):
    return format_lines((len(s), k), s)


def generate_small_boundaries(random):
    for s, k in product(("00", "01", "11"), range(3)):
        yield format_input(k, s)
    for s in ("10", "00100", "1111", "0110100", "1001011"):
        for k in (1, s.count("1"), min(len(s), s.count("1") + 1)):
            yield format_input(k, s)
    yield format_input(0, "0100110")


def generate_random(random):
    for n, alphabet in product((6, 11, 20, 45, 90, 300), ("01", "0001", "0111")):
        s = random.draw_string(n, alphabet)
        yield format_input(random.draw_int(1, max(1, s.count("1"))), s)


def generate_maximum(random):
    n = MAX_SIZE
    s = random.draw_string(n, "01")
    for k in (2, 1200, s.count("1")):
        yield format_input(k, s)
    yield format_input(n, "1" * n)
    yield format_input(0, "0" * n)
    yield format_input(1, "0" * (n - 1) + "1")
    yield format_input(2000, random.draw_string(n, "01111111"))


def generate_short_windows(random):
    """k is small, so the first and last maximal substrings can have length k."""
    for prefix, suffix, k in product(("111", "010", "001"), ("111", "100"), (1, 2)):
        yield format_input(k, prefix + random.draw_string(random.draw_int(2, 20), "01") + suffix)
