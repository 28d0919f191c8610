from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_N = 10**5


def pack_triples(triples):
    return pack_cases(((n, format_lines((n, a, b))) for n, a, b in triples), 10000, MAX_N)


def draw_triple(random, n):
    """a + b is often next to n - 2, and |a - b| is at most 2."""
    a = random.draw_element((n // 2 - 1, random.draw_int(0, n // 2)))
    return n, a, max(0, min(n, a + random.draw_element((-2, -1, -1, 0, 0, 1, 1, 2))))


def generate_small_exhaustive(random):
    yield from pack_triples(
        (n, a, b) for n in range(2, 17) for a, b in product(range(n + 1), repeat=2)
    )


def generate_medium(random):
    yield from pack_triples(draw_triple(random, n) for n in random.draw_ints(500, 17, 200))


def generate_most_cases(random):
    yield from pack_triples(draw_triple(random, n) for n in random.draw_ints(10000, 2, 10))


def generate_maximum(random):
    yield from pack_triples(
        [
            (MAX_N, 49999, 49999),
            (MAX_N - 1, 49999, 49998),
            (MAX_N, 20000, 20001),
            (MAX_N, 0, 0),
            (MAX_N, 1, 0),
            (MAX_N, 49999, 50000),
            (MAX_N, MAX_N, MAX_N),
        ]
    )
