from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 3 * 10**5


def format_input(array):
    return format_lines(len(array), array)


def encode_graph(random, edges, gap_lengths):
    """Write each edge as two values around a run of zeros, without equal adjacent values."""
    array = []
    for (u, v), length in zip(edges, random.draw_elements(len(edges), gap_lengths), strict=True):
        array += [u] * (not array or array[-1] != u) + [0] * length + [v]
    return array


def draw_odd_cycles(random, n):
    """Return a sparse graph with a perfect matching, triangles and 5-cycles. n is even."""
    labels = random.draw_permutation(n)
    edges = [
        (index, index + 1) for index in range(n - 1) if index % 2 == 0 or random.draw_bool(0.8)
    ]
    edges += [(i, i + random.draw_element((2, 4))) for i in random.draw_ints(n // 2, 0, n - 5)]
    return random.draw_shuffled((labels[u], labels[v]) for u, v in edges)


def generate_small(random):
    for array in (
        [0, 0],
        [0, 2],
        [1, 0],
        [1, 2],
        [0, 0, 0],
        [1, 0, 1],
        [1, 0, 0, 1],
        [0, 0, 1, 0, 0],
    ):
        yield format_input(array)
    for n in random.draw_ints(40, 5, 40):
        max_value = random.draw_int(2, n // 2)
        yield format_input([max(0, x) for x in random.draw_ints(n, -max_value, max_value)])


def generate_sparse_graphs(random):
    for n, gap_lengths in product((12, 60, 600), ((2,), (1, 3), (1, 2, 2, 2, 4), (0, 1, 2, 3))):
        for edge_count in (n * 2 // 3, n * 3 // 2):
            array = encode_graph(random, random.draw_graph(n, edge_count), gap_lengths)
            yield format_input(array + [0] * (n - len(array)))


def generate_odd_cycles(random):
    for n in (6, 10, 20, 50, 200, 600, 600, 600):
        yield format_input(encode_graph(random, draw_odd_cycles(random, n), (2,)))


def generate_maximum(random):
    yield format_input([0] * MAX_SIZE)
    yield format_input([x for v in random.draw_ints(MAX_SIZE // 2, 1, 600) for x in (v, 0)])
    yield format_input([x for v in random.draw_ints(MAX_SIZE // 3, 1, 599) for x in (0, v, 0)])
    edges = random.draw_elements(MAX_SIZE // 4, draw_odd_cycles(random, 600))
    yield format_input(encode_graph(random, edges, (2,)))
    edges = [(random.draw_int(1, 250), v) for v in random.draw_ints(MAX_SIZE // 4, 251, 600)]
    yield format_input(encode_graph(random, edges, (2,)))
