from itertools import pairwise, permutations
from math import isqrt

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((1, format_lines(len(a), a)) for a in arrays), 100, 100)


def is_prime(value):
    return all(value % d for d in range(2, isqrt(value) + 1))


def draw_with_sum(random, total, n):
    """n distinct values in 1..200 whose sum is `total`."""
    array = sorted(random.draw_distinct(n, 1, 200))
    for index in range(n) if sum(array) > total else reversed(range(n)):
        array[index] = max(index + 1, min(201 - n + index, array[index] + total - sum(array)))
    return random.draw_shuffled(array)


def generate_small_exhaustive(random):
    yield from pack_arrays([*permutations(range(1, 10), 3), *permutations(range(1, 7), 4)])


def generate_prime_sums(random):
    arrays = []
    while len(arrays) < 600:
        array = random.draw_distinct(random.draw_log_int(3, 100), 1, 200)
        if is_prime(sum(array)):
            arrays += [array, sorted(array, key=lambda value: value % 2)]
    yield from pack_arrays(arrays)


def generate_semiprime_sums(random):
    """The sum is the square of a prime, or the product of two close primes."""
    primes = list(filter(is_prime, range(3, 122)))
    totals = [p * p for p in primes] + [p * q for p, q in pairwise(primes)]
    yield from pack_arrays(
        draw_with_sum(random, total, min(100, max(3, total // 100))) for total in totals
    )


def generate_maximum(random):
    yield from pack_arrays(draw_with_sum(random, total, 100) for total in range(14951, 15051))
    yield from pack_arrays(
        random.draw_distinct(random.draw_int(3, 100), 1, 200) for _ in range(200)
    )
