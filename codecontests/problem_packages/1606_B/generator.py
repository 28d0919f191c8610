from itertools import product

from problemlib.generator import format_cases

LIMIT = 10**18


def format_pairs(pairs):
    return format_cases(f"{n} {k}\n" for n, k in pairs if 1 <= k <= n <= LIMIT)


def generate_small_exhaustive(random):
    yield format_pairs(product(range(1, 71), repeat=2))


def generate_powers_of_two(random):
    pairs = []
    for exponent, delta in product(range(60), (-1, 0, 1)):
        k = 2**exponent + delta
        sizes = [
            k,
            LIMIT,
            LIMIT - 1,
            *(2 ** (exponent + e) + d for e in (0, 1, 2) for d in (-1, 0, 1)),
        ]
        pairs += [(n, k) for n in sizes] + [(k, 1), (k, 2), (k, 3)]
    yield format_pairs([*pairs, (LIMIT, LIMIT), (LIMIT, LIMIT - 1)])


def generate_division_boundaries(random):
    """After the doubling phase, the remaining count is next to a multiple of k."""
    pairs = []
    for _ in range(1500):
        k = random.draw_log_int(1, LIMIT // 4)
        updated_count = 1 << (k - 1).bit_length()
        n = updated_count + k * random.draw_int(0, (LIMIT - updated_count) // k)
        pairs += [(n + delta, k) for delta in (-1, 0, 1)]
    yield format_pairs(pairs)


def generate_maximum(random):
    yield format_pairs((n, random.draw_log_int(1, n)) for n in random.draw_ints(10**5, 1, LIMIT))
