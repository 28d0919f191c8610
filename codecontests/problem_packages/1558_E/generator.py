from itertools import combinations, product

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_VALUE = 10**9


def format_case(random, a, b, edges):
    return format_lines((len(a) + 1, len(edges)), a, b, *random.draw_shuffled(edges))


def draw_edges(random, n, extra_count):
    """A tree plus random edges, with minimum degree 2 and at most 2n edges."""
    shape = random.draw_element(("random", "deep", "path", "binary", "banded"))
    edges = list(random.draw_tree(n, shape))
    neighbors = [set() for _ in range(n + 1)]
    for u, v in edges:
        neighbors[u].add(v)
        neighbors[v].add(u)

    def add_edge(u, v):
        if u != v and v not in neighbors[u]:
            neighbors[u].add(v)
            neighbors[v].add(u)
            edges.append((u, v))

    for u in range(1, n + 1):
        while len(neighbors[u]) < 2:
            add_edge(u, random.draw_int(1, n))
    for _ in range(min(extra_count, 2 * n - len(edges))):
        add_edge(*random.draw_ints(2, 1, n))
    return edges


def draw_case(random, n, edges):
    max_a = random.draw_element((10, 100, 1000, MAX_VALUE))
    max_b = max(1, max_a // random.draw_element((1, 2, 4, n // 2, n, 2 * n)))
    a = random.draw_ints(n - 1, 1, max_a)
    if random.draw_bool():
        a.sort()
    return format_case(random, a, random.draw_ints(n - 1, 1, max_b), edges)


def draw_cactus(random, n):
    """Short cycles joined by paths, which require a cycle traversal to return."""
    edges, size = [], 1
    while size < n:
        count = n - size if n - size < 8 else random.draw_int(2, 5)
        path = [random.draw_int(max(1, size - 6), size), *range(size + 1, size + count + 1)]
        edges += [(path[i], path[i + 1]) for i in range(count)]
        cycle_start = 0 if size == 1 else random.draw_int(0, count - 2)
        edges.append((path[-1], path[cycle_start]))
        size += count
    return edges


def generate_small(random):
    cases = []
    for _ in range(2500):
        n = random.draw_int(3, 13)
        edges = (
            draw_edges(random, n, random.draw_int(0, 4))
            if random.draw_bool(0.7)
            else draw_cactus(random, n)
        )
        cases.append((n, draw_case(random, n, edges)))
    yield from pack_cases(cases, 100, 1000)


def generate_medium(random):
    cases = []
    for index in range(300):
        n = random.draw_int(14, 80)
        edges = (
            draw_edges(random, n, random.draw_log_int(1, n))
            if index % 3
            else draw_cactus(random, n)
        )
        cases.append((n, draw_case(random, n, edges)))
    yield from pack_cases(cases, 100, 1000)


def generate_maximum(random):
    n = 1000
    cycle = [(u, u % n + 1) for u in range(1, n + 1)]
    strip = [(u, u + step) for step in (1, 2) for u in range(1, n + 1 - step)]
    bipartite = [(u, v) for u in (1, 2) for v in range(3, n + 1)]
    for edges in (cycle, strip, bipartite, draw_cactus(random, n), draw_edges(random, n, n)):
        a = sorted(random.draw_ints(n - 1, 1, MAX_VALUE))
        yield format_cases([format_case(random, a, random.draw_ints(n - 1, 1, 2 * 10**6), edges)])
    for a, b in product((1, MAX_VALUE), repeat=2):
        yield format_cases([format_case(random, [a] * (n - 1), [b] * (n - 1), cycle)])
    edges = list(combinations(range(1, 64), 2))
    yield format_cases([draw_case(random, 63, edges)])


def generate_many_paths(random):
    """A chain of diamonds has exponentially many paths to an unbeatable final cave."""
    edges = [(u + x, u + y) for u in range(1, 1000, 3) for x, y in ((0, 1), (0, 2), (1, 3), (2, 3))]
    yield format_cases([format_case(random, [1] * 998 + [MAX_VALUE], [1000] * 999, edges)])
