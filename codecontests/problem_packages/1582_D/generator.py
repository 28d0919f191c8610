from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 100, 200000)


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in (2, 3) for a in product((-3, -2, -1, 1, 2, 3), repeat=n))
    yield from pack_arrays(a for n in (4, 5) for a in product((-2, -1, 1, 2), repeat=n))


def generate_random(random):
    for magnitudes in ((1,), (1, 2, 3), (1, 5000, 9999, 10000), range(1, 10001)):
        values = [sign * value for value in magnitudes for sign in (-1, 1)]
        for max_size in (7, 40):
            sizes = random.draw_ints(100, 2, max_size)
            yield from pack_arrays(random.draw_elements(n, values) for n in sizes)


def generate_maximum(random):
    """Large coprime magnitudes make the sum of |b_i| approach its limit."""
    extremes = (-10000, -9999, 9999, 10000)
    yield from pack_arrays(
        [
            [10000] * 100000,
            [10000] * 99999,
            [-10000] * 99999,
            [10000, 9999] * 49999 + [10000],
            random.draw_elements(99999, extremes),
            random.draw_elements(100000, extremes),
            [value or 1 for value in random.draw_ints(99999, -10000, 10000)],
            random.draw_ints(100000, 9000, 10000),
            [1] * 99998 + [10000],
            [10000, -10000] * 49999 + [10000],
        ]
    )
