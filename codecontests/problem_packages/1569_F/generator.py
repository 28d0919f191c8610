from itertools import combinations, product

from problemlib.generator import format_lines


def format_input(n, k, edges):
    return format_lines((n, len(edges), k), *edges)


def draw_hamiltonian_graph(random, n, extra_count):
    edges = random.draw_tree(n, "path") + random.draw_graph(n, extra_count)
    return list(dict.fromkeys((min(edge), max(edge)) for edge in edges))


def generate_small(random):
    for m, k in product((0, 1), (1, 12)):
        yield format_input(2, k, random.draw_graph(2, m))
    for n in (4, 6, 8):
        max_edge_count = n * (n - 1) // 2
        for k in (1, 2, 3, 4, 7, 12):
            yield format_input(
                n, k, draw_hamiltonian_graph(random, n, random.draw_int(0, max_edge_count // 2))
            )
        yield format_input(n, 12, random.draw_graph(n, max_edge_count))
        yield format_input(n, 5, random.draw_tree(n, "star"))
        yield format_input(n, 6, random.draw_graph(n, n))


def generate_medium(random):
    for extra_count, k in ((0, 12), (5, 2), (10, 5), (20, 11), (45, 4)):
        yield format_input(10, k, draw_hamiltonian_graph(random, 10, extra_count))


def generate_maximum(random):
    yield format_input(12, 12, [])
    for extra_count, k in ((6, 3), (18, 6), (66, 12)):
        yield format_input(12, k, draw_hamiltonian_graph(random, 12, extra_count))
    yield format_input(12, 11, [*combinations(range(1, 12), 2)])
