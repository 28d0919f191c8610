from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((1, format_lines(len(a), a)) for a in arrays), 200, 200)


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in range(1, 5) for a in product(range(1, 7), repeat=n))


def generate_random(random):
    yield from pack_arrays(
        random.draw_ints(
            random.draw_log_int(1, 100), 1, random.draw_element((10, 100, 1000, 10**9))
        )
        for _ in range(600)
    )


def generate_near_identity(random):
    yield from pack_arrays(
        [max(1, index + random.draw_int(-3, excess)) for index in range(1, n + 1)]
        for n in range(1, 101)
        for excess in (0, 2)
    )


def generate_maximum(random):
    yield from pack_arrays(
        [
            [1] * 100,
            [10**9] * 100,
            [10**9],
            [1] * 99 + [10**9],
            *(random.draw_ints(100, low, 10**9) for low in (1, 10**9 - 200) * 98),
        ]
    )
