from itertools import combinations, pairwise, permutations

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 2 * 10**5


def format_case(n, edges):
    """An edge (u, v) makes u a prerequisite of v."""
    prerequisites = [[] for _ in range(n)]
    for u, v in edges:
        prerequisites[v - 1].append(u)
    return format_lines(n, *((len(row), *row) for row in prerequisites))


def draw_case(random, n, m, cycle_rate=0.25):
    labels = [0, *random.draw_permutation(n)]
    edges = [
        (labels[min(edge)], labels[max(edge)])
        for edge in random.draw_graph(n, min(m, n * (n - 1) // 2))
    ]
    if edges and random.draw_bool(cycle_rate):
        index = random.draw_int(0, len(edges) - 1)
        edges.append(edges[index][::-1])
        if random.draw_bool():
            del edges[index]
    return format_case(n, edges)


def generate_small_exhaustive(random):
    cases = []
    for n in range(1, 5):
        edges = list(permutations(range(1, n + 1), 2))
        cases += [
            format_case(n, subset)
            for m in range(len(edges) + 1)
            for subset in combinations(edges, m)
        ]
    yield format_cases(cases)


def generate_medium(random):
    sizes = random.draw_ints(2000, 5, 12) + random.draw_ints(200, 13, 100)
    yield format_cases(draw_case(random, n, random.draw_int(n // 2, 3 * n)) for n in sizes)


def generate_most_cases(random):
    options = [draw_case(random, n, n) for n in random.draw_ints(500, 1, 6)]
    yield format_cases(random.draw_elements(20000, options))


def generate_maximum(random):
    n = MAX_SIZE
    yield format_cases([format_case(n, pairwise(range(n, 0, -1)))])
    yield format_cases([format_case(n, pairwise(random.draw_permutation(n)))])
    yield format_cases([format_case(n, [*pairwise(range(1, n + 1)), (n, n // 2)])])
    yield format_cases(
        [
            format_case(
                n // 2, [*pairwise(range(n // 2, 1, -1)), *((u, 1) for u in range(n // 2, 1, -1))]
            )
        ]
    )


def generate_many_paths(random):
    """Dense acyclic graphs have exponentially many paths."""
    yield format_cases(
        [
            format_case(400, combinations(random.draw_permutation(400), 2)),
            format_case(400, combinations(range(400, 0, -1), 2)),
        ]
    )
    order = random.draw_permutation(50000)
    yield format_cases(
        [
            format_case(
                50000,
                [
                    *pairwise(order),
                    *zip(order, order[2:], strict=False),
                    *zip(order, order[5:], strict=False),
                ],
            )
        ]
    )
