from itertools import permutations
from math import isqrt

from problemlib.generator import format_lines

MAX_VALUE = 10**6


def list_primes(limit):
    is_prime = bytearray([1]) * (limit + 1)
    for factor in range(2, isqrt(limit) + 1):
        is_prime[factor * factor :: factor] = bytes(limit // factor - factor + 1)
    return [value for value in range(2, limit + 1) if is_prime[value]]


def format_all_pairs(random, values):
    array = random.draw_shuffled(dict.fromkeys(values))
    queries = list(permutations(range(1, len(array) + 1), 2))
    return format_lines((len(array), len(queries)), array, *queries)


def format_random_pairs(random, array, q):
    n = len(array)
    pairs = zip(random.draw_ints(q, 1, n), random.draw_ints(q, 0, n - 2), strict=True)
    return format_lines((n, q), array, *((s, (s + offset) % n + 1) for s, offset in pairs))


def generate_small(random):
    for array in ([2, 3], [2, 4], [3, 7], [5, 7], [MAX_VALUE, 101, 9901, 999983, 7]):
        yield format_all_pairs(random, array)
    for bound in (30, 100, 1000):
        primes = list_primes(bound)
        for size in (2, 4, 6, 10, 16):
            values = random.draw_elements(size, primes) + random.draw_distinct(
                size // 2 + 1, 2, bound
            )
            yield format_all_pairs(random, values)
            yield format_all_pairs(random, [value | 1 for value in values] + [3, 5])


def generate_successor_factors(random):
    """Components that are joined through two or three prime factors of one a_i + 1."""
    for limit, factor_count in ((50, 3), (97, 3), (100, 2), (997, 2)) * 2:
        primes = list_primes(limit)
        values = []
        for _ in range(8):
            successor = 1
            for prime in random.draw_elements(factor_count, primes):
                successor *= prime
                values.append(prime ** random.draw_int(1, 2))
            values.append(successor - 1)
        yield format_all_pairs(random, values)
    yield format_all_pairs(random, [510509, 2, 3, 5, 7, 11, 13, 17, 19, 23])
    yield format_all_pairs(random, [*range(MAX_VALUE - 40, MAX_VALUE + 1), 101, 9901])
    yield format_all_pairs(random, list_primes(400))


def generate_maximum(random):
    primes = list_primes(MAX_VALUE)
    array = list(dict.fromkeys(primes[::2] + random.draw_distinct(150000, 2, MAX_VALUE)))[:150000]
    yield format_random_pairs(random, random.draw_shuffled(array), 300000)
    yield format_random_pairs(random, primes, 60000)
    yield format_random_pairs(random, range(MAX_VALUE, MAX_VALUE - 300000, -2), 1000)
    # The component of 2 is adjacent to most other components.
    queries = [(1, t) if t % 2 else (t, 1) for t in range(2, len(primes) + 1)]
    yield format_lines((len(primes), len(queries)), primes, *queries)
