from itertools import pairwise

from problemlib.generator import format_lines


def format_input(n, edges):
    return format_lines((n, len(edges))) + "".join(f"{u} {v}\n" for u, v in edges)


def draw_edges(random, n, m, max_offset):
    pairs = zip(random.draw_ints(m, 1, n), random.draw_ints(m, 0, max_offset - 1), strict=True)
    return [(u, (u + offset) % n + 1) for u, offset in pairs]


def draw_cactus(random, n, max_length):
    edges, size = [], 1
    while size < n:
        root = random.draw_int(1, size)
        count = min(n - size, random.draw_int(1, max_length))
        edges += pairwise([root, *range(size + 1, size + count + 1), root])
        size += count
    return edges


def generate_small(random):
    for m in (1, 2, 3, 9):
        yield format_input(2, draw_edges(random, 2, m, 1))
    for _ in range(30):
        n = random.draw_int(3, 12)
        yield format_input(n, draw_edges(random, n, random.draw_int(n, 60), n - 1))


def generate_medium(random):
    for _ in range(10):
        n = random.draw_log_int(15, 300)
        yield format_input(n, draw_edges(random, n, 8 * n, random.draw_element((3, n - 1))))
        edges = draw_cactus(random, n, random.draw_int(2, 9))
        yield format_input(n, random.draw_shuffled(edges + draw_edges(random, n, 3, n - 1)) * 3)


def generate_maximum(random):
    """The largest graph, whose answer needs 64 bits; long cycles; a random graph."""
    n = 250000
    yield format_input(
        n, [(1, v) for v in range(2, n + 1) for _ in range(2)] + [(n, n - 1), (2, 3)]
    )
    n = 50000
    cycle = list(pairwise([*range(1, n + 1), 1]))
    yield format_input(n, cycle * 2 + draw_edges(random, n, 5000, n - 1))
    yield format_input(n, draw_edges(random, n, 150000, n - 1))
    yield format_input(
        n, random.draw_shuffled(draw_cactus(random, n, 5) + draw_edges(random, n, 5, n - 1))
    )
