from itertools import combinations, product

from problemlib.generator import format_lines

MAX_SIZE = 200000


def format_input(random, n, edges, is_relabeled=True):
    labels = [0, *random.draw_permutation(n)] if is_relabeled else range(n + 1)
    rows = [
        (labels[v], labels[u]) if random.draw_bool() else (labels[u], labels[v]) for u, v in edges
    ]
    return format_lines((n, len(rows)), *random.draw_shuffled(rows))


def list_pairs(n):
    return list(combinations(range(1, n + 1), 2))


def list_paley_edges(prime):
    """The Paley graphs of order 17, 29 and 37 have no clique or independent set of size 5."""
    squares = {x * x % prime for x in range(1, prime)}
    return [(u, v) for u, v in list_pairs(prime) if v - u in squares]


def generate_small(random):
    for m in (0, 1, 9, 10):
        yield format_input(random, 5, random.draw_graph(5, m))
    for n in (6, 8, 10, 13, 16, 20):
        for density in (0.25, 0.5, 0.75):
            yield format_input(
                random, n, [pair for pair in list_pairs(n) if random.draw_bool(density)]
            )
    # Four or five disjoint cliques, and their complements.
    for (n, part_count), is_complement in product(
        ((16, 4), (17, 4), (13, 5), (20, 5)), (False, True)
    ):
        edges = [(u, v) for u, v in list_pairs(n) if ((v - u) % part_count == 0) != is_complement]
        yield format_input(random, n, edges)


def generate_few_solutions(random):
    for prime in (17, 29, 37):
        edges = list_paley_edges(prime)
        yield format_input(random, prime, edges)
        yield format_input(random, prime + 1, edges, False)
        yield format_input(
            random, prime + 1, edges + [(u, prime + 1) for u in range(1, prime + 1)], False
        )
    for n in (12, 17):
        edges = [(u, v) for u, v in list_paley_edges(17) if v <= n]
        party = random.draw_distinct(5, 1, n)
        inner_pairs = list(combinations(sorted(party), 2))
        outer_edges = [edge for edge in edges if edge not in inner_pairs]
        yield format_input(random, n, outer_edges)
        yield format_input(random, n, outer_edges + inner_pairs)


def generate_medium(random):
    for n in (30, 43, 48, 49, 60, 150):
        yield format_input(random, n, [pair for pair in list_pairs(n) if random.draw_bool()])
    yield format_input(random, 100, list_pairs(100))
    yield format_input(random, 100, [(u, v) for u, v in list_pairs(100) if (v - u) % 4], False)
    yield format_input(random, 100, [(u, v) for u, v in list_pairs(100) if (v - u) % 4 == 0], False)


def generate_maximum(random):
    yield format_lines((MAX_SIZE, 0))
    yield format_lines((MAX_SIZE, MAX_SIZE), *random.draw_graph(MAX_SIZE, MAX_SIZE))
    yield format_lines((MAX_SIZE, MAX_SIZE - 1), *((1, v) for v in range(2, MAX_SIZE + 1)))
    edges = [pair for pair in list_pairs(850) if random.draw_bool()]
    yield format_lines((850, len(edges)), *edges)


def generate_rare_solutions(random):
    """A Paley graph with one pair toggled has too few solutions for brief random sampling."""
    for prime in (29, 29, 37, 37, 37, 37, 37, 37):
        edges = {*list_paley_edges(prime)} ^ {random.draw_element(list_pairs(prime))}
        yield format_input(random, prime, sorted(edges))
