from itertools import pairwise, product

from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(random, scores, edges):
    """edges holds indices from 0; the vertices are relabeled at random."""
    labels = random.draw_permutation(len(scores))
    ordered_scores = [score for _, score in sorted(zip(labels, scores, strict=True))]
    rows = random.draw_shuffled((labels[u], labels[v]) for u, v in edges)
    return format_lines((len(scores), len(edges)), ordered_scores, *rows)


def draw_edges(random, n, m, is_acyclic):
    edges = [random.draw_distinct(2, 0, n - 1) for _ in range(m)]
    return list(map(sorted, edges)) if is_acyclic else edges


def generate_small(random):
    for scores in ([1, 1], [1, MAX_VALUE], [MAX_VALUE, 1], [MAX_VALUE] * 2):
        yield format_input(random, scores, [(0, 1)])
    for n, max_score, is_acyclic in product((3, 5, 8, 15, 40), (4, 30, MAX_VALUE), (False, True)):
        edges = draw_edges(random, n, random.draw_int(n, 2 * n), is_acyclic)
        yield format_input(random, random.draw_ints(n, 1, max_score), edges)


def generate_maximum(random):
    path = list(pairwise(range(1000)))
    grid = [
        (v, v + step)
        for v in range(484)
        for step in (1, 22)
        if v + step < 484 and (step > 1 or v % 22 < 21)
    ]
    for n, edges in (
        (1000, path),
        (1000, [*path, (999, 0)]),
        (1000, [(u - 1, v - 1) for u, v in random.draw_tree(1000, "deep")]),
        (1000, [(0, v) if v % 3 else (v, 0) for v in range(1, 1000)]),
        (1000, draw_edges(random, 1000, 1000, False)),
        (300, draw_edges(random, 300, 1000, True)),
        (62, list(product(range(31), range(31, 62)))),
        (484, grid),
    ):
        scores = random.draw_ints(n, 1, MAX_VALUE)
        yield format_input(random, scores, edges)
        yield format_input(random, sorted(scores, reverse=True), edges)
    yield format_input(random, [MAX_VALUE] * 500 + [1] * 500, path)
    yield format_input(random, random.draw_ints(1000, MAX_VALUE - 3, MAX_VALUE), path)
    yield format_input(random, [9, 2], [(0, 1)] * 1000)
