from problemlib.generator import format_lines

MAX_SIZE = 2 * 10**5


def format_input(n, edges, queries):
    return format_lines((n, len(edges)), *edges, len(queries), *queries)


def draw_input(random, n, m, q, removal_probability=0.5):
    initial_edges = random.draw_graph(n, m)
    edges = [(min(edge), max(edge)) for edge in initial_edges]
    edge_set, queries = set(edges), []
    while len(queries) < q - 1:
        if random.draw_bool(0.4):
            queries.append("3")
            continue
        if edges and random.draw_bool(removal_probability):
            index = random.draw_int(0, len(edges) - 1)
            edges[index], edges[-1] = edges[-1], edges[index]
            query_type, (u, v) = 2, edges.pop()
        else:
            query_type, (u, v) = 1, sorted((random.draw_int(1, n), random.draw_int(1, n)))
            if u == v or (u, v) in edge_set:
                continue
            edges.append((u, v))
        edge_set ^= {(u, v)}
        queries.append(f"{query_type} {u} {v}" if random.draw_bool() else f"{query_type} {v} {u}")
    return format_input(n, initial_edges, [*queries, "3"])


def generate_small(random):
    yield format_input(1, [], ["3"])
    yield format_input(2, [], ["3", "3", "1 1 2"])
    for n in (2, 3, 4, 5, 7, 10, 30, 100):
        for m in (0, n // 2, n - 1, min(300, n * (n - 1) // 2)):
            yield draw_input(random, n, m, 300, random.draw_element((0.2, 0.5, 0.7)))


def generate_maximum(random):
    yield draw_input(random, MAX_SIZE, MAX_SIZE, MAX_SIZE)
    yield format_input(MAX_SIZE, [], ["3"] * MAX_SIZE)


def generate_star(random):
    """Removals at a vertex of high degree make linear adjacency scans quadratic."""
    edges = [(1, v) for v in range(2, MAX_SIZE + 1)]
    leaves = random.draw_distinct(MAX_SIZE * 3 // 4, 2, MAX_SIZE)
    queries = []
    for index, v in enumerate(leaves):
        queries += [f"2 1 {v}", "3"] if index % 3 == 2 else [f"2 {v} 1"]
    yield format_input(MAX_SIZE, edges, queries)
