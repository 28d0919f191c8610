from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 20, 10**4)


def generate_small_exhaustive(random):
    arrays = [a for n in range(1, 8) for a in product((0, 1), repeat=n)]
    yield from pack_arrays(arrays[:30])
    yield from pack_arrays(random.draw_shuffled(arrays))


def generate_random(random):
    yield from pack_arrays(random.draw_ints(random.draw_log_int(8, 500), 0, 1) for _ in range(100))


def generate_maximum(random):
    n = 10**4
    arrays = [
        [first] * count + [1 - first] * (n - count)
        for first in (0, 1)
        for count in (1, n // 2, n - 1, n)
    ]
    yield from pack_arrays([*arrays, [0, 1] * (n // 2), [0, *random.draw_ints(n - 2, 0, 1), 1]])
