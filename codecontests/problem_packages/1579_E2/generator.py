from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_VALUE = 10**9
MAX_SIZE = 200000


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 1000, MAX_SIZE)


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in range(1, 6) for a in product(range(-1, 3), repeat=n))


def generate_random(random):
    for values in (
        range(-3, 4),
        range(-50, 51),
        (-MAX_VALUE, 1 - MAX_VALUE, 0, MAX_VALUE - 1, MAX_VALUE),
    ):
        yield from pack_arrays(
            random.draw_elements(n, values) for n in random.draw_ints(300, 1, 60)
        )


def generate_maximum(random):
    """The converging sequence has the greatest answer, about 10^10."""
    yield from pack_arrays(
        [
            random.draw_ints(MAX_SIZE, -MAX_VALUE, MAX_VALUE),
            [size if size % 2 else -size for size in range(MAX_SIZE, 0, -1)],
            range(1, MAX_SIZE + 1),
            range(MAX_SIZE, 0, -1),
            random.draw_ints(MAX_SIZE, -1, 1),
            [7] * MAX_SIZE,
        ]
    )
