from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_halls(cases):
    return pack_cases(((len(a), format_lines((n, len(a) // n), a)) for n, a in cases), 100, 10**5)


def generate_small_exhaustive(random):
    yield from pack_halls(
        [(1, [1]), (2, [2, 1]), *((2, a) for m in (2, 3) for a in product((1, 2, 3), repeat=2 * m))]
    )


def generate_random(random):
    """Few distinct values make groups of equal sight span several rows."""
    cases = []
    for bound, count in ((5, 1000), (12, 500), (40, 100)):
        for _ in range(count):
            n, m = random.draw_ints(2, 1, bound)
            cases.append((n, random.draw_ints(n * m, 1, random.draw_log_int(2, 2 * n * m))))
    yield from pack_halls(cases)


def generate_maximum(random):
    size = 300 * 300
    yield from pack_halls(
        [
            (300, random.draw_ints(size, 1, 10**9)),
            (100, random.draw_ints(10**4, 10**9 - 50, 10**9)),
            (300, range(1, size + 1)),
            (300, random.draw_ints(size, 1, 400)),
            (300, [10**9] * size),
            (300, random.draw_permutation(300)),
            (1, random.draw_permutation(300)),
            (300, random.draw_ints(size, 1, 3)),
        ]
    )
    yield from pack_halls((n, random.draw_ints(1000, 1, 99)) for n in (4, 10, 40, 250) * 25)
