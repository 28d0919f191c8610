from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(40), repeat=2)))


def generate_boundaries(random):
    values = [*range(4), *range(MAX_VALUE - 4, MAX_VALUE + 1), MAX_VALUE // 2, 2**16, 2**29]
    yield format_cases(map(format_lines, product(values, repeat=2)))
    yield format_cases([format_lines((0, 0))])


def generate_maximum(random):
    pairs = []
    for _ in range(2000):
        c, d = random.draw_ints(2, 2, MAX_VALUE)
        pairs += [
            (c, d),
            (c, c),
            (0, d),
            (c, c - random.draw_int(1, 2)),
            (random.draw_log_int(0, c), d),
        ]
    yield format_cases(map(format_lines, random.draw_shuffled(pairs)))
