from itertools import combinations, product

from problemlib.generator import format_lines, pack_cases

MAX_VALUE = 10**9


def pack_arrays(arrays):
    return pack_cases(((1, format_lines(len(a), a)) for a in arrays), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_arrays(
        random.draw_shuffled(a) for n in range(1, 12) for a in combinations(range(1, 12), n)
    )
    yield from pack_arrays(a for n in (1, 2, 3) for a in product(range(1, 10), repeat=n))


def generate_near_maximum(random):
    """The answer depends on the residues, the smallest prices and those next to the maximum."""
    arrays = []
    for _ in range(3000):
        high = random.draw_element(
            (
                random.draw_int(10, 40),
                random.draw_int(41, MAX_VALUE),
                MAX_VALUE - random.draw_int(0, 2),
            )
        )
        values = [1, 2, 3, 4, 5, *range(high - 4, high + 1), *random.draw_ints(3, 1, high)]
        arrays.append(
            random.draw_shuffled([high, *random.draw_elements(random.draw_int(0, 5), values)])
        )
    yield from pack_arrays(arrays)


def generate_maximum(random):
    arrays = []
    for _ in range(1000):
        residues = random.draw_ints(3, 1, 3)
        quotients = random.draw_ints(100, 0, random.draw_log_int(1, MAX_VALUE // 3 - 1))
        arrays.append(
            [3 * q + r for q, r in zip(quotients, random.draw_elements(100, residues), strict=True)]
        )
    yield from pack_arrays(arrays)
