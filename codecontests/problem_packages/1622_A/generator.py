from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**8


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(1, 21), repeat=3)))


def generate_boundaries(random):
    values = [
        center + delta for center in (2, MAX_VALUE // 2, MAX_VALUE - 1) for delta in (-1, 0, 1)
    ]
    yield format_cases(map(format_lines, product(values, repeat=3)))


def generate_nearly_feasible(random):
    triples = []
    for _ in range(1000):
        a, b = random.draw_ints(2, 2, MAX_VALUE // 2 - 1)
        c = random.draw_log_int(1, MAX_VALUE - 1)
        triples += [(a, b, a + b + delta) for delta in (-1, 0, 1)]
        triples += [
            (c, c, b),
            (b, b, c),
            (c, c + 1, 2 * b),
            (c, c, c),
            (a, b, c),
            (a, 2 * a, b),
            (a, a, 2 * a),
        ]
    yield format_cases(format_lines(random.draw_shuffled(triple)) for triple in triples)
