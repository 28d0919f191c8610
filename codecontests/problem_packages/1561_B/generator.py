from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_pairs(pairs):
    return pack_cases(
        ((sum(pair), format_lines(pair)) for pair in pairs if any(pair)), 1000, 200000
    )


def generate_small_exhaustive(random):
    yield from pack_pairs(product(range(31), repeat=2))


def generate_random(random):
    yield from pack_pairs(random.draw_ints(2, 0, 180) for _ in range(1000))
    yield from pack_pairs([random.draw_log_int(0, 9000) for _ in range(2)] for _ in range(60))


def generate_maximum(random):
    yield from pack_pairs([(10**5, 10**5), (99999, 10**5), (0, 10**5), (10**5, 0)])
    yield from pack_pairs([(10**5, 1), (0, 99999), (99999, 33334)])
