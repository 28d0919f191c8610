from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(2, 141, 2), repeat=2)))


def generate_boundaries(random):
    values = [
        center + delta
        for center in (6, 2**16, MAX_VALUE // 2, MAX_VALUE - 4)
        for delta in range(-4, 5, 2)
    ]
    pairs = list(product(values, repeat=2))
    for _ in range(1000):
        x = 2 * random.draw_log_int(2, MAX_VALUE // 4)
        y = x * random.draw_log_int(1, (MAX_VALUE - 2) // x)
        pairs += [
            (x, y - 2),
            (x, y),
            (x, y + 2),
            (y, x),
            (x, 2 * random.draw_int(1, MAX_VALUE // 2)),
        ]
    yield format_cases(map(format_lines, pairs))


def generate_maximum(random):
    halves = [random.draw_ints(10**5, 1, MAX_VALUE // 2) for _ in range(2)]
    yield format_cases(f"{2 * x} {2 * y}\n" for x, y in zip(*halves, strict=True))
