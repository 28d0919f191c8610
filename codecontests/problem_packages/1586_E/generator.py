from itertools import combinations, pairwise

from problemlib.generator import format_lines


def format_input(n, edges, queries):
    return format_lines((n, len(edges)), *edges, len(queries), *queries)


def draw_even_queries(random, n, q):
    """Cycles of queries, so that every vertex is an endpoint an even number of times."""
    queries = []
    while q - len(queries) >= 2:
        cycle = random.draw_distinct(random.draw_int(2, min(n, q - len(queries))), 1, n)
        queries += map(random.draw_shuffled, pairwise([*cycle, cycle[0]]))
    return random.draw_shuffled(queries)


def generate_small(random):
    yield format_input(2, [(1, 2)], [(2, 1)])
    for n, m in (
        (2, 1),
        (3, 3),
        (4, 3),
        (5, 7),
        (6, 6),
        (8, 20),
        (10, 12),
        (15, 14),
        (30, 45),
        (60, 300),
    ):
        edges = random.draw_graph(n, m, connected=True)
        for q, extra_count in ((3, 0), (2 * n, 0), (n, 1), (0, n), (n, 3)):
            queries = draw_even_queries(random, n, q)
            queries += [random.draw_distinct(2, 1, n) for _ in range(extra_count)]
            yield format_input(n, edges, random.draw_shuffled(queries))


def generate_long_paths(random):
    for shape in ("path", "deep", "star", "binary"):
        yield format_input(300, random.draw_tree(300, shape), draw_even_queries(random, 300, 100))
    # Enumerating the simple paths of a chain of 4-cycles takes exponential time.
    edges = [(v + i, v + j) for v in range(1, 298, 3) for i, j in ((0, 1), (0, 2), (1, 3), (2, 3))]
    yield format_input(298, edges, draw_even_queries(random, 298, 100))


def generate_maximum(random):
    yield format_input(2, [(2, 1)], [(1, 2), (2, 1)] * 75000)
    n = 300000
    yield format_input(n, [*pairwise(range(1, n + 1)), (n, 1)], [(n, n // 2)])
    n = 150000
    yield format_input(n, list(pairwise(range(1, n + 1))), [(1, n), (n, 1)])
    edges = random.draw_shuffled(combinations(range(1, 701), 2))
    yield format_input(700, edges, draw_even_queries(random, 700, 428))


def generate_odd_endpoints(random):
    """The answer is NO: every vertex is an endpoint once, then the endpoints are random."""
    n = 774
    edges = random.draw_graph(n, 1000, connected=True)
    vertices = random.draw_permutation(n)
    yield format_input(n, edges, list(zip(vertices[::2], vertices[1::2], strict=True)))
    yield format_input(n, edges, [random.draw_distinct(2, 1, n) for _ in range(n // 2)])
