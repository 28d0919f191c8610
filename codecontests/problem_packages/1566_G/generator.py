from itertools import combinations

from problemlib.generator import format_lines

MAX_WEIGHT = 10**9
MAX_SIZE = 10**5


def format_input(n, edges, queries):
    return format_lines((n, len(edges)), *edges, len(queries), *queries)


def draw_input(random, n, m, q, weight_range, hub_count):
    """Every edge has an endpoint in 1..hub_count; deletions prefer the lightest edges."""
    pairs = random.draw_shuffled(
        pair for pair in combinations(range(1, n + 1), 2) if pair[0] <= hub_count
    )
    edges = [(*pair, random.draw_int(*weight_range)) for pair in pairs[:m]]
    present, absent, queries = list(edges), pairs[m:], []
    for _ in range(q):
        if absent and (len(present) == 4 or random.draw_bool(m / (m + len(present)))):
            v, u = random.draw_shuffled(absent.pop(random.draw_int(0, len(absent) - 1)))
            present.append((v, u, random.draw_int(*weight_range)))
            queries.append((1, *present[-1]))
        else:
            present.sort(key=lambda edge: edge[2])
            v, u, _ = present.pop(random.draw_log_int(0, len(present) - 1))
            absent.append((v, u))
            queries.append((0, *random.draw_shuffled((v, u))))
    return format_input(n, edges, queries)


def generate_small(random):
    yield format_input(5, [(1, leaf, MAX_WEIGHT) for leaf in range(2, 6)], [])
    yield draw_input(random, 4, 4, 0, (1, 9), 4)
    for n, m, hub_count in ((4, 4, 4), (5, 5, 5), (6, 9, 6), (7, 4, 1), (8, 6, 2), (8, 12, 3)):
        for weight_range in ((1, 3), (1, 100), (MAX_WEIGHT - 99, MAX_WEIGHT)):
            yield draw_input(random, n, m, 150, weight_range, hub_count)


def generate_medium(random):
    for n, m, hub_count in (
        (12, 50, 12),
        (30, 20, 30),
        (40, 25, 1),
        (40, 40, 2),
        (50, 70, 4),
        (60, 200, 60),
    ):
        for weight_range in ((1, 10), (1, MAX_WEIGHT)):
            yield draw_input(random, n, m, 1000, weight_range, hub_count)


def generate_maximum(random):
    # The lightest edges of a star are deleted, next to one heavy disjoint edge.
    star = [(MAX_SIZE, leaf, leaf) for leaf in range(1, MAX_SIZE)]
    queries = [(0, leaf, MAX_SIZE) for leaf in range(1, MAX_SIZE - 4)]
    yield format_input(MAX_SIZE, [*star, (1, 2, 150000)], [*queries, (0, 1, 2)])
    # The lightest edges of a random graph are deleted and added with new weights.
    weights = sorted(random.draw_ints(MAX_SIZE, 1, MAX_WEIGHT))
    edges = [
        (*pair, w) for pair, w in zip(random.draw_graph(MAX_SIZE, MAX_SIZE), weights, strict=True)
    ]
    queries = []
    for v, u, w in edges[: MAX_SIZE // 2]:
        queries += [(0, u, v), (1, v, u, random.draw_int(w, MAX_WEIGHT))]
    yield format_input(MAX_SIZE, random.draw_shuffled(edges), queries)
    # The edge between the centers of two stars is toggled.
    stars = [(1 + leaf % 2, leaf, 5 + leaf % 2) for leaf in range(3, MAX_SIZE + 1)]
    yield format_input(MAX_SIZE, stars, [(1, 1, 2, 1), (0, 2, 1), (1, 2, 1, 9), (0, 2, 1)] * 15000)
