from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_SIZE = 2 * 10**5
MAX_VALUE = 10**9


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 100, MAX_SIZE)


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in range(1, 5) for a in product(range(1, 5), repeat=n))


def generate_random(random):
    for bound in (4, 20, MAX_VALUE):
        yield from pack_arrays(random.draw_ints(n, 1, bound) for n in random.draw_ints(300, 5, 15))
    yield from pack_arrays(
        [max(1, MAX_VALUE - index - random.draw_int(0, 5)) for index in range(n)]
        for n in random.draw_ints(200, 1, 100)
    )


def generate_maximum(random):
    yield from pack_arrays(
        [
            range(MAX_SIZE, 0, -1),
            range(1, MAX_SIZE + 1),
            random.draw_ints(MAX_SIZE, 1, MAX_VALUE),
            [*range(MAX_SIZE // 2, 0, -1), *[1] * (MAX_SIZE // 2)],
        ]
    )
