from itertools import product

from problemlib.generator import format_lines
from problemlib.randomness import TREE_SHAPES

MAX_SIZE = 2 * 10**5


def format_input(edges, queries):
    return format_lines(len(edges) + 1, *edges, len(queries), *queries)


def draw_input(random, internal_count, n, shape, q):
    """Attach leaves unevenly to a tree on the vertices 1..internal_count, and query those."""
    edges = random.draw_tree(internal_count, shape)
    counts = random.draw_partition(n - internal_count, internal_count, 0)
    parents = [v for v, count in enumerate(counts, 1) for _ in range(count)]
    edges += enumerate(parents, internal_count + 1)
    max_k = min(MAX_SIZE, max(counts) + 2)
    queries = [
        (v if index % 4 else 1, random.draw_log_int(0, max_k) if index % 3 else index % max_k)
        for index, v in enumerate(random.draw_ints(q - 2, 1, internal_count))
    ]
    return format_input(edges, [*queries, (1, MAX_SIZE), (n, 0)])


def generate_small(random):
    for n in (1, 2, 3, 5, 8, 12, 20, 40):
        for shape in ("random", "deep"):
            queries = random.draw_shuffled(product(range(1, n + 1), (0, 1, 2, 3, 4, 5, MAX_SIZE)))
            yield format_input(random.draw_tree(n, shape), queries)


def generate_high_degrees(random):
    for shape in TREE_SHAPES:
        for internal_count, n in ((8, 60), (200, 700), (40, 2000)):
            yield draw_input(random, internal_count, n, shape, 600)
    yield draw_input(random, 12, 30000, "deep", 5000)


def generate_maximum(random):
    yield draw_input(random, 450, MAX_SIZE, "deep", MAX_SIZE)
    yield draw_input(random, 70000, MAX_SIZE, "path", MAX_SIZE)
    edges = [(v, v + 1) for v in range(1, 100000)]
    edges += [(100000, v) for v in range(100001, MAX_SIZE + 1)]
    queries = [(v, random.draw_log_int(0, MAX_SIZE)) for v in range(100000, 80000, -1)]
    yield format_input(edges, [*queries, (1, 0), (1, 1), (99999, 99998), (99999, 99999)])
