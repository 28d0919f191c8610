from problemlib.generator import format_lines

PRIMES = (100000007, 998244353, 999999937, 100000037, 999999929, 536870923)


def generate_small(random):
    for n in range(1, 21):
        yield format_lines((n, random.draw_element(PRIMES)))


def generate_medium(random):
    for n in (25, 31, 36, 49, 64, 81, 100):
        yield format_lines((n, random.draw_element(PRIMES)))


def generate_maximum(random):
    for pair in ((200, 999999937), (199, 100000007), (150, 998244353)):
        yield format_lines(pair)
