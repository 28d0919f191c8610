from problemlib.generator import format_lines
from problemlib.randomness import TREE_SHAPES

LIMIT = 2 * 10**5
MAX_VALUE = 10**9


def format_input(enjoyments, roads, queries):
    return (
        format_lines((len(enjoyments), len(queries)), enjoyments)
        + "".join(f"{a} {b} {c} {t}\n" for a, b, c, t in roads)
        + "".join(f"{v} {x}\n" for v, x in queries)
    )


def draw_input(random, n, q, shape, max_enjoyment, max_capacity, max_toll):
    columns = (
        random.draw_tree(n, shape),
        random.draw_ints(n - 1, 1, max_capacity),
        random.draw_ints(n - 1, 1, max_toll),
    )
    roads = [(*edge, c, t) for edge, c, t in zip(*columns, strict=True)]
    sizes = random.draw_ints(q, 1, min(max_capacity + 1, MAX_VALUE))
    queries = list(zip(sizes, random.draw_ints(q, 1, n), strict=True))
    return format_input(random.draw_ints(n, 1, max_enjoyment), roads, queries)


def generate_small(random):
    yield format_input([MAX_VALUE] * 2, [(1, 2, MAX_VALUE, MAX_VALUE)], [(MAX_VALUE, 1)])
    for n in range(2, 22):
        yield draw_input(
            random, n, 80, random.draw_element(TREE_SHAPES), random.draw_int(1, 5), 5, 30
        )


def generate_medium(random):
    for shape in TREE_SHAPES:
        for bounds in ((3, 4, MAX_VALUE), (30, 20, 1000), (MAX_VALUE,) * 3):
            yield draw_input(random, random.draw_int(40, 300), 500, shape, *bounds)


def generate_maximum(random):
    yield draw_input(random, LIMIT, LIMIT, "random", 1000, MAX_VALUE, MAX_VALUE)


def generate_long_path(random):
    """Capacities decrease along a path, so one component grows by one vertex at a time."""
    roads = [(v, v + 1, LIMIT - v, v) for v in range(1, LIMIT)]
    queries = list(
        zip(random.draw_ints(LIMIT, 1, LIMIT), random.draw_ints(LIMIT, 1, LIMIT), strict=True)
    )
    yield format_input([2] + [1] * (LIMIT // 2 - 1) + [1, 2] * (LIMIT // 4), roads, queries)
