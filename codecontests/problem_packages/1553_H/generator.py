from itertools import combinations

from problemlib.generator import format_lines


def format_input(k, a):
    return format_lines((len(a), k), a)


def generate_small(random):
    yield format_input(1, [1, 0])
    for pair in combinations(range(4), 2):
        yield format_input(2, pair)
    for k in range(2, 9):
        for n in (2, 3, 4, min(2 * k, 2**k), 2**k):
            yield format_input(k, random.draw_distinct(n, 0, 2**k - 1))


def generate_sparse(random):
    """Few values keep the distances above 1."""
    for k in range(6, 15):
        for n in (k // 2, k, 2 ** (k // 2)):
            yield format_input(k, random.draw_distinct(n, 0, 2**k - 1))
    for k in (5, 9, 12):
        yield format_input(k, [8 * i + random.draw_int(0, 7) for i in range(2**k // 8)])


def generate_maximum(random):
    yield format_input(19, [*random.draw_permutation(2**19 - 1), 0])
    yield format_input(19, [0, 2**19 - 1])
    for n in (1023, 5000):
        yield format_input(19, random.draw_distinct(n, 0, 2**19 - 1))
    yield format_input(19, [x for x in range(0, 2**19, 4) if x.bit_count() % 2])


def generate_evenly_spaced(random):
    """One value per block, so the closest pair crosses a block boundary that depends on x."""
    for k, width in ((13, 4), (14, 8), (16, 32), (17, 64), (19, 256)):
        starts = range(0, 2**k, width)
        yield format_input(k, [start + random.draw_int(0, width - 1) for start in starts])
    for k, step in ((12, 2), (13, 3), (15, 16), (16, 37)):
        yield format_input(k, range(0, 2**k, step))
