from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_input(pairs):
    return format_cases(map(format_lines, pairs))


def generate_small_exhaustive(random):
    yield format_input(product(range(70), repeat=2))


def generate_powers_of_two(random):
    values = [2**bit + delta for bit in range(1, 30) for delta in (-2, -1, 0, 1)]
    yield format_input(product([*values, MAX_VALUE - 1, MAX_VALUE], repeat=2))


def generate_common_prefixes(random):
    pairs = []
    for _ in range(10000):
        n = random.draw_log_int(0, MAX_VALUE)
        mask = random.draw_log_int(0, MAX_VALUE)
        m = random.draw_element((n, n + 1, n ^ mask, n | mask, n | (1 << mask.bit_length()) - 1))
        pairs.append((n, min(m, MAX_VALUE)))
    yield format_input(pairs)


def generate_maximum(random):
    yield format_input(sorted(random.draw_ints(2, 0, MAX_VALUE)) for _ in range(30000))
