from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_pairs(pairs):
    return pack_cases(
        ((1, format_lines((s, n))) for s, n in pairs if 1 <= n <= min(s, 100)), 100, 100
    )


def generate_small_exhaustive(random):
    yield from pack_pairs(product([*range(1, 25), 99, 100, 101, 110, 111, 120, 200], range(1, 101)))


def generate_sparse_digits(random):
    """n exceeds the digit sum, so powers of ten must be split."""
    yield from pack_pairs(
        (
            sum(10**e for e in random.draw_ints(random.draw_int(1, 5), 0, random.draw_int(2, 8))),
            random.draw_log_int(1, 100),
        )
        for _ in range(800)
    )


def generate_random(random):
    values = [random.draw_log_int(1, 10**9) for _ in range(400)]
    yield from pack_pairs(
        (s, n)
        for s in values
        for n in (random.draw_int(1, 100), sum(map(int, str(s))) + random.draw_int(-1, 2))
    )


def generate_maximum(random):
    yield from pack_pairs(product((10**9, 10**9 - 1, 10**8, 1000), range(1, 101)))
