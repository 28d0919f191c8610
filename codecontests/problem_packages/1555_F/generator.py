from problemlib.generator import format_lines
from problemlib.randomness import TREE_SHAPES

MAX_VERTICES = 3 * 10**5
MAX_QUERIES = 5 * 10**5


def format_input(n, queries):
    return format_lines((n, len(queries)), *queries)


def draw_input(random, n, extra_count, shape, max_depth, is_interleaved):
    """Add edges between vertices at most max_depth steps from a common ancestor.

    Most of them close a cycle of weight 1, so the verdict depends on shared edges.
    """
    parents = [0, 1, *random.draw_parents(n, shape)]
    parities = random.draw_ints(n + 1, 0, 1)
    neighbors = [[] for _ in range(n + 1)]
    weights = {}
    for v in range(2, n + 1):
        neighbors[v].append(parents[v])
        neighbors[parents[v]].append(v)
        weights[parents[v], v] = parities[v] ^ parities[parents[v]]
    for u in random.draw_ints(extra_count, 1, n):
        v = u
        for _ in range(random.draw_int(1, max_depth)):
            v = parents[v]
        for _ in range(random.draw_int(0, max_depth)):
            v = random.draw_element(neighbors[v])
        if u != v:
            weight = parities[u] ^ parities[v] ^ random.draw_bool(0.8)
            weights.setdefault((min(u, v), max(u, v)), weight)
    labels = [0, *random.draw_permutation(n)]
    queries = [
        (labels[u], labels[v], x) if random.draw_bool() else (labels[v], labels[u], x)
        for (u, v), x in weights.items()
    ]
    if is_interleaved:
        return format_input(n, random.draw_shuffled(queries))
    return format_input(n, random.draw_shuffled(queries[: n - 1]) + queries[n - 1 :])


def generate_small(random):
    yield format_input(3, [(1, 2, 0)])
    for n in (3, 4, 5, 6, 8, 12, 30, 100):
        for q in (n - 1, n, min(n * (n - 1) // 2, 3 * n)):
            edges = random.draw_graph(n, q)
            yield format_input(n, [(u, v, random.draw_int(0, 1)) for u, v in edges])


def generate_local_cycles(random):
    for shape in TREE_SHAPES:
        for n, max_depth, is_interleaved in ((30, 3, False), (400, 3, True), (800, 12, False)):
            yield draw_input(random, n, n, shape, max_depth, is_interleaved)
    yield draw_input(random, 20000, 20000, "deep", 4, True)


def generate_long_path(random):
    """Long cycles of weight 1 all cross one used edge, which makes path scans quadratic."""
    n, middle = MAX_VERTICES, MAX_VERTICES // 2
    queries = [f"{v} {v + 1} 0" for v in range(1, n)] + [f"{middle} {middle + 2} 1"]
    offsets = random.draw_distinct(MAX_QUERIES - n - 2, 0, 50000**2 - 1)
    queries += [f"{2 + x // 50000} {n - x % 50000} {int(x % 7 > 0)}" for x in offsets]
    yield format_input(n, [*queries, f"1 {middle} 1", f"{n} {middle + 2} 1"])


def generate_maximum(random):
    edges = random.draw_graph(MAX_VERTICES, MAX_QUERIES)
    weights = random.draw_ints(MAX_QUERIES, 0, 1)
    queries = [f"{u} {v} {x}" for (u, v), x in zip(edges, weights, strict=True)]
    yield format_input(MAX_VERTICES, queries)
