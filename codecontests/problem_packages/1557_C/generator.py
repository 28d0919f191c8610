from itertools import product

from problemlib.generator import format_lines, pack_cases

LIMIT = 2 * 10**5


def pack_pairs(pairs):
    return pack_cases(((1, format_lines(pair)) for pair in pairs), 5, 5)


def generate_small_exhaustive(random):
    yield from pack_pairs(random.draw_shuffled(product(range(1, 9), range(5))))


def generate_medium(random):
    yield from pack_pairs(random.draw_ints(2, 5, 70) for _ in range(40))
    yield from pack_pairs(product((30, 31, 32, 33, 64), (1, 31, 64)))


def generate_random(random):
    yield from pack_pairs(
        (random.draw_log_int(1, LIMIT), random.draw_log_int(0, LIMIT)) for _ in range(30)
    )


def generate_maximum(random):
    yield from pack_pairs(product((1, 2, LIMIT - 1, LIMIT), (0, 1, LIMIT)))
    yield from pack_pairs((LIMIT - 2 * i, LIMIT - i) for i in range(5))
    yield from pack_pairs((LIMIT - 2 * i - 1, LIMIT - i) for i in range(5))
