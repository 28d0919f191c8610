from problemlib.generator import format_cases
from problemlib.randomness import TREE_SHAPES

LIMIT = 2 * 10**5
MAX_VALUE = 2**30 - 1


def format_case(edges, constraints):
    return f"{len(edges) + 1} {len(constraints)}\n" + "".join(
        f"{x} {y} {v}\n" for x, y, v in edges + constraints
    )


def draw_case(random, n, m, shape, unknown_percent, is_perturbed):
    """Constraints follow hidden vertex parities; a perturbation inverts one constraint."""
    parities = random.draw_ints(n + 1, 0, 1)
    values = random.draw_ints(n - 1, 0, random.draw_element((7, MAX_VALUE, MAX_VALUE)))
    edges = [
        (
            x,
            y,
            -1
            if percent < unknown_percent
            else value ^ value.bit_count() % 2 ^ parities[x] ^ parities[y],
        )
        for (x, y), value, percent in zip(
            random.draw_tree(n, shape), values, random.draw_ints(n - 1, 0, 99), strict=True
        )
    ]
    constraints = []
    for a, offset in zip(random.draw_ints(m, 1, n), random.draw_ints(m, 0, n - 2), strict=True):
        b = (a + offset) % n + 1
        constraints.append((a, b, parities[a] ^ parities[b]))
    if is_perturbed:
        index = random.draw_int(0, m - 1)
        a, b, parity = constraints[index]
        constraints[index] = (a, b, 1 - parity)
    return format_case(edges, constraints)


def draw_cases(random, count, max_size):
    return format_cases(
        draw_case(
            random,
            n,
            random.draw_int(1, n + 1),
            random.draw_element(TREE_SHAPES),
            random.draw_element((0, 30, 70, 100)),
            random.draw_bool(),
        )
        for n in random.draw_ints(count, 2, max_size)
    )


def generate_small(random):
    yield draw_cases(random, 1500, 9)


def generate_medium(random):
    yield draw_cases(random, 120, 120)


def generate_most_cases(random):
    cases = [
        format_case([(1, 2, value)], [(2, 1, p)])
        for value in (-1, 0, 1, 2**29, MAX_VALUE)
        for p in (0, 1)
    ]
    yield format_cases(random.draw_elements(20000, cases))


def generate_maximum(random):
    yield format_cases([draw_case(random, LIMIT, LIMIT, "deep", 70, False)])


def generate_union_chain(random):
    """Merging in input order without path compression or union by size builds a long chain."""
    edges = [(1, v, -1) for v in range(2, LIMIT + 1)]
    chain = [(v, v + 1, 1) for v in range(1, LIMIT // 2)]
    yield format_cases(
        [format_case(edges, chain + [(1, v, (v - 1) % 2) for v in range(LIMIT // 2, LIMIT + 1)])]
    )
