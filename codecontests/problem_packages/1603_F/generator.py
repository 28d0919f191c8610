from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 10**9
MAX_K = 10**7
MODULUS = 998244353


def draw_case(random, n, k, is_zero):
    return format_lines((n, k, 0 if is_zero or k == 0 else random.draw_int(1, 2 ** min(20, k) - 1)))


def generate_small_exhaustive(random):
    yield format_cases(
        draw_case(random, *values) for values in product(range(1, 36), range(36), (False, True))
    )


def generate_boundaries(random):
    """n is near a multiple of the order of 2 modulo 998244353, or near 10^9."""
    sizes = [base + delta for base in (MODULUS // 2, MODULUS, MAX_N - 3) for delta in range(-3, 4)]
    yield format_cases(
        draw_case(random, *values)
        for values in product(sizes, (0, 1, 2, 5, 64, 1000), (False, True))
    )


def generate_most_cases(random):
    yield format_cases(
        draw_case(random, random.draw_log_int(1, MAX_N), k, random.draw_bool(0.2))
        for k in random.draw_ints(10**5, 0, 100)
    )


def generate_maximum(random):
    cases = (
        (MAX_N, False),
        (MAX_K, True),
        (MAX_K - 1, False),
        (MAX_K // 2, False),
        (MAX_K + 1, False),
    )
    yield format_cases(draw_case(random, n, MAX_K, is_zero) for n, is_zero in cases)
