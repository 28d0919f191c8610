from itertools import pairwise, product

from problemlib.generator import format_lines

MAX_SIZE = 10**5


def format_input(n, first, second):
    return format_lines((n, len(first), len(second)), *first, *second)


def draw_input(random, n, first_count, second_count, shape="random"):
    return format_input(
        n, random.draw_tree(n, shape)[:first_count], random.draw_tree(n, shape)[:second_count]
    )


def draw_complementary_input(random, labels):
    """Each forest connects the first vertex to a different half of the other vertices."""
    half = len(labels) // 2
    forests = [
        [(part[u - 1], part[v - 1]) for u, v in random.draw_tree(len(part))]
        for part in (labels[:half], [labels[0], *labels[half:]])
    ]
    return format_input(len(labels), *forests)


def generate_small(random):
    for n, first_count, second_count in ((1, 0, 0), (2, 0, 0), (2, 1, 0), (2, 0, 1), (5, 0, 4)):
        yield draw_input(random, n, first_count, second_count)
    for n in random.draw_ints(30, 3, 14):
        yield draw_input(random, n, *random.draw_ints(2, n // 3, n - 2))
    for n in (4, 7, 12):
        yield draw_complementary_input(random, range(1, n + 1))


def generate_medium(random):
    for n, shape, divisor in product((25, 80, 400), ("random", "path", "star"), (2, 8)):
        yield draw_input(random, n, *random.draw_ints(2, n - n // divisor, n - 2), shape)


def generate_maximum(random):
    n = MAX_SIZE
    yield format_input(n, [], [])
    yield draw_input(random, n, n // 2, n * 3 // 5)
    yield draw_input(random, n, n - 3, n - 2, "deep")
    yield draw_complementary_input(random, range(1, n + 1))


def generate_long_chains(random):
    """Ordered paths make a disjoint-set union without path compression quadratic."""
    n = MAX_SIZE
    yield format_input(
        n, list(pairwise(range(1, n - 1))), [(v, u) for u, v in pairwise(range(1, n - 1))]
    )
    yield format_input(n, [(1, v) for v in range(2, n // 2)], [(v, n) for v in range(2, n)])
