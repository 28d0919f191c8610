from problemlib.generator import format_lines

MAX_VALUE = 10**9
MAX_INCREMENT = 4 * 10**8
MAX_SIZE = 200000


def format_input(costs, edges, events):
    return format_lines((len(costs), len(edges), len(events)), costs, *edges, *events)


def draw_input(random, n, pairs, q, max_length, max_cost):
    """Station 1 is the most expensive, so that the choice of the other stations matters."""
    lengths = random.draw_ints(len(pairs), 1, max_length)
    edges = [(u, v, d) for (u, v), d in zip(pairs, lengths, strict=True)]
    costs = [max_cost, *random.draw_ints(n - 1, 1, max_cost)]
    increments = random.draw_ints(q, 1, max_cost // 3)
    return format_input(costs, edges, list(zip(random.draw_ints(q, 1, n), increments, strict=True)))


def generate_small(random):
    yield format_input([5, 1], [(2, 1, 1)], [])
    yield format_input([MAX_VALUE, 1], [(1, 2, MAX_VALUE)], [(2, 1), (1, MAX_INCREMENT)])
    for n in (4, 6, 9, 14):
        for m in (n - 1, n + 1, min(2 * n, n * (n - 1) // 2)):
            for max_length in (1, 3):
                yield draw_input(
                    random, n, random.draw_graph(n, m, connected=True), 60, max_length, 12
                )


def generate_medium(random):
    for shape in ("random", "deep", "path", "star", "binary", "caterpillar"):
        for max_length in (2, MAX_VALUE):
            yield draw_input(random, 60, random.draw_tree(60, shape), 400, max_length, MAX_VALUE)
    for n, m, max_length in (
        (40, 400, 5),
        (100, 130, 2),
        (100, 200, 10),
        (300, 450, 3),
        (1000, 1500, 9),
    ):
        yield draw_input(random, n, random.draw_graph(n, m, connected=True), 1000, max_length, 1000)


def generate_overflow(random):
    """The answer exceeds 2^63."""
    edges = [(1, leaf, 1) for leaf in range(2, MAX_SIZE + 1)]
    yield format_input([MAX_VALUE] + [1] * (MAX_SIZE - 1), edges, [(1, MAX_INCREMENT)] * MAX_SIZE)


def generate_maximum(random):
    pairs = random.draw_graph(MAX_SIZE, 300000, connected=True)
    yield draw_input(random, MAX_SIZE, pairs, 50000, 9, 9999)
    # Every station of a path is a prefix minimum; each event raises the minimum cost.
    n = 70000
    edges = [(u, u + 1, MAX_VALUE) for u in range(1, n)]
    events = [(k, 99999) for k in range(n, 0, -1)]
    yield format_input(range(n, 0, -1), edges, events)
    # Two stations near the root alternate as the cheapest of a long suffix.
    events = [(2 + index % 2, 2) for index in range(n)]
    costs = [MAX_VALUE, 1, 2, *range(2 * n, n + 3, -1)]
    yield format_input(costs, [(u, v, 1) for u, v, _ in edges], events)
