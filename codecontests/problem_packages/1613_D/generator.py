from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_SIZE = 5 * 10**5


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 10**5, MAX_SIZE)


def draw_increasing(random, n, period):
    """Values within 2 of a level that increases once in `period` elements."""
    return [
        max(0, min(n, index // period + delta))
        for index, delta in enumerate(random.draw_ints(n, -2, 2))
    ]


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in range(1, 6) for a in product(range(n + 1), repeat=n))


def generate_medium(random):
    arrays = []
    for _ in range(700):
        n = random.draw_log_int(6, 300)
        arrays += [
            random.draw_ints(n, 0, random.draw_log_int(1, n)),
            draw_increasing(random, n, random.draw_int(1, 8)),
        ]
    yield from pack_arrays(arrays + [[value] * n for value in (0, 1, 2) for n in range(28, 70)])


def generate_most_cases(random):
    yield from pack_arrays(random.draw_ints(n, 0, n) for n in random.draw_ints(10**5, 1, 3))


def generate_maximum(random):
    n = MAX_SIZE
    yield from pack_arrays(
        [[*range(n - 1), n], random.draw_ints(n, 0, 9), draw_increasing(random, n, 50), [1] * n]
    )
