from problemlib.generator import format_lines


def draw_input(random, n, degrees, inner_range, cross_range, outer_range):
    """The ranges give the weights of edges with 2, 1 and 0 constrained endpoints."""
    k = len(degrees)
    ranges = (outer_range, cross_range, inner_range)
    rows = [
        [random.draw_int(*ranges[(u < k) + (v < k)]) for v in range(u + 1, n)] for u in range(n - 1)
    ]
    return format_lines((n, k), degrees, *rows)


def generate_small(random):
    yield format_lines((2, 1), 1, 100)
    for n, k in ((3, 2), (5, 4), (6, 5), (6, 5), (7, 5), (8, 3), (9, 1), (10, 5), (12, 4)):
        yield draw_input(random, n, random.draw_ints(k, 1, 3), (1, 30), (1, 60), (30, 100))
    yield draw_input(random, 6, [1] * 5, (1, 1), (90, 100), (1, 1))


def generate_binding_degrees(random):
    """Edges at constrained vertices are the cheapest, so the degree limits are reached."""
    for n, max_degree in ((20, 4), (30, 6), (50, 3), (50, 9), (50, 14)):
        yield draw_input(random, n, random.draw_ints(5, 2, max_degree), (1, 20), (1, 50), (40, 100))
    yield draw_input(random, 50, [10] * 5, (1, 100), (1, 100), (100, 100))
    yield draw_input(random, 50, [8] * 5, (1, 3), (1, 3), (3, 5))


def generate_correlated_weights(random):
    """The constrained vertices compete for the same neighbors."""
    for n in (15, 35, 50):
        offsets = random.draw_ints(5, 0, 12) + random.draw_ints(n - 5, 10, 40)
        rows = [
            [offsets[u] + offsets[v] + random.draw_int(1, 20) for v in range(u + 1, n)]
            for u in range(n - 1)
        ]
        yield format_lines((n, 5), random.draw_ints(5, 2, n // 4), *rows)


def generate_maximum(random):
    yield draw_input(random, 50, [50] * 5, (100, 100), (100, 100), (100, 100))
    yield draw_input(random, 50, [1] * 5, (1, 5), (1, 100), (1, 100))
    yield draw_input(random, 50, [2] * 5, (1, 100), (1, 100), (1, 100))
