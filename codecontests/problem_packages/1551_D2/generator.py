from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_triples(triples):
    valid = [(n, m, k) for n, m, k in triples if n * m % 2 == 0 and 0 <= 2 * k <= n * m]
    return pack_cases(((1, format_lines(triple)) for triple in valid), 10, 10)


def generate_small_exhaustive(random):
    yield from pack_triples(random.draw_shuffled(product(range(1, 7), range(1, 7), range(19))))


def generate_boundaries(random):
    """k is next to the number of dominoes that an odd row or an odd column forces."""
    triples = []
    for n, m in [
        (100, 100),
        (99, 100),
        (100, 99),
        (98, 99),
        (99, 98),
        (1, 100),
        (100, 1),
        (2, 99),
        (99, 2),
        (98, 98),
        (3, 10),
        (10, 3),
        (7, 8),
        (8, 7),
    ]:
        for center in (0, m // 2, n * (m - 1) // 2, n * m // 2):
            triples += [(n, m, center + delta) for delta in range(-2, 3)]
    yield from pack_triples(random.draw_shuffled(dict.fromkeys(triples)))


def generate_random(random):
    sizes = [random.draw_ints(2, 1, bound) for bound in (14, 100) for _ in range(100)]
    yield from pack_triples((n, m, random.draw_int(0, n * m // 2)) for n, m in sizes)


def generate_maximum(random):
    yield from pack_triples((100, 100, k) for k in range(0, 5000, 502))
