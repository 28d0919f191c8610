from itertools import product

from problemlib.generator import format_cases, format_lines
from problemlib.randomness import TREE_SHAPES

MAX_N = 10**6


def format_case(array, parents, queries):
    rows = [f"{v} {minimum_count} {k}\n" for v, minimum_count, k in queries]
    return format_lines((len(array), len(rows)), array, parents) + "".join(rows)


def draw_queries(random, q, *bounds):
    return zip(*(random.draw_ints(q, 1, bound) for bound in bounds), strict=True)


def draw_relabeled_parents(random, n, shape):
    """A parent's number can exceed its child's."""
    labels = [0, 1, *random.draw_shuffled(range(2, n + 1))]
    parents = [0] * (n + 1)
    for child, parent in enumerate(random.draw_parents(n, shape), 2):
        parents[labels[child]] = labels[parent]
    return parents[2:]


def draw_case(random, n, q):
    values = random.draw_distinct(random.draw_log_int(1, n), 1, n)
    parents = draw_relabeled_parents(random, n, random.draw_element(TREE_SHAPES))
    max_count = random.draw_log_int(1, min(n, n // len(values) + 1))
    return format_case(
        random.draw_elements(n, values),
        parents,
        draw_queries(random, q, n, max_count, min(n, random.draw_log_int(1, len(values)) + 1)),
    )


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(
            array, draw_relabeled_parents(random, n, "deep"), product(range(1, n + 1), repeat=3)
        )
        for n in range(1, 5)
        for array in product(range(1, n + 1), repeat=n)
    )


def generate_medium(random):
    yield format_cases(draw_case(random, n, 30) for n in random.draw_ints(300, 5, 20))
    yield format_cases(draw_case(random, n, n) for n in random.draw_ints(80, 20, 300))


def generate_many_cases(random):
    yield format_cases(
        random.draw_elements(30000, [draw_case(random, n, 1) for n in [1, 1, 2, 3] * 20])
    )


def generate_deep_tree(random):
    """A long path with many distinct values and many distinct counts."""
    n = 2 * 10**5
    array = [random.draw_log_int(1, n) for _ in range(n)]
    queries = [
        (v, count, 1 + k // count**3) for v, count, k in draw_queries(random, n, n, 9, 30000)
    ]
    yield format_cases([format_case(array, random.draw_parents(n, "caterpillar"), queries)])


def generate_maximum_vertices(random):
    queries = [
        (MAX_N, MAX_N, 1),
        (MAX_N, 1, MAX_N),
        (MAX_N, 1, 1),
        *draw_queries(random, 20000, MAX_N, 50000, 9),
    ]
    array = [*random.draw_ints(MAX_N - 1, 1, 9), MAX_N]
    yield format_cases([format_case(array, range(1, MAX_N), queries)])


def generate_maximum_queries(random):
    array = [random.draw_log_int(1, 60) for _ in range(999)]
    yield format_cases(
        [
            format_case(
                array, random.draw_parents(999, "deep"), draw_queries(random, MAX_N, 999, 9, 12)
            )
        ]
    )
