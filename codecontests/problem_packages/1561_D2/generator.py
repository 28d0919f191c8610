from itertools import product

from problemlib.generator import format_lines

PRIMES = (100000007, 998244353, 999999937, 100000037, 999999929, 536870923)


def generate_small(random):
    for n in (*range(2, 13), 16, 25, 30, 36, 49, 64, 100):
        yield format_lines((n, random.draw_element(PRIMES)))


def generate_medium(random):
    for n, prime in product((143, 720, 2025, 30030), PRIMES[:4]):
        yield format_lines((n + random.draw_int(0, 1), prime))


def generate_maximum(random):
    for pair in ((4000000, 999999937), (3999999, 100000007), (262144, 998244353)):
        yield format_lines(pair)
