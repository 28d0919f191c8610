from itertools import combinations, pairwise, product

from problemlib.generator import format_cases

ROLES = ("crewmate", "imposter")
MAX_SIZE = 200000


def format_case(n, comments):
    return f"{n} {len(comments)}\n" + "".join(f"{i} {j} {ROLES[role]}\n" for i, j, role in comments)


def draw_case(random, n, pairs, is_perturbed=False):
    """Comments consistent with hidden roles; is_perturbed inverts one of them."""
    roles = random.draw_ints(n + 1, 0, 1)
    inverted_index = random.draw_int(0, len(pairs) - 1) if is_perturbed and pairs else -1
    return format_case(
        n,
        [
            (i, j, roles[i] ^ roles[j] ^ (index == inverted_index))
            for index, (i, j) in enumerate(pairs)
        ],
    )


def draw_pairs(random, n, m):
    offsets = random.draw_ints(m, 0, n - 2)
    return [
        (i, (i + offset) % n + 1)
        for i, offset in zip(random.draw_ints(m, 1, n), offsets, strict=True)
    ]


def generate_small_exhaustive(random):
    cases = []
    for n in range(1, 5):
        pairs = list(combinations(range(1, n + 1), 2))
        for roles in product((None, 0, 1), repeat=len(pairs)):
            comments = [
                (*random.draw_shuffled(pair), role)
                for pair, role in zip(pairs, roles, strict=True)
                if role is not None
            ]
            cases.append(format_case(n, random.draw_shuffled(comments)))
    yield format_cases(cases)


def generate_random(random):
    for count, max_size in ((10000, 7), (600, 60)):
        yield format_cases(
            draw_case(
                random,
                n,
                draw_pairs(random, n, random.draw_int(0, 3 * n // 2)),
                random.draw_bool(0.4),
            )
            for n in random.draw_ints(count, 2, max_size)
        )


def generate_maximum(random):
    yield format_cases([format_case(MAX_SIZE, [])])
    yield format_cases([draw_case(random, MAX_SIZE, list(pairwise(range(1, MAX_SIZE + 1))))])
    # Union-find without balancing builds a chain on one of the two stars.
    n = MAX_SIZE // 2
    stars = [(1, leaf) for leaf in range(2, n + 1)], [(leaf, 1) for leaf in range(2, n + 1)]
    yield format_cases(draw_case(random, n, pairs) for pairs in stars)
    # A reduction that adds a vertex per crewmate comment needs almost n + m vertices.
    comments = [
        (i, j, int((i % 100 == 0) != (j % 100 == 0)))
        for i, j in draw_pairs(random, MAX_SIZE, 500000)
    ]
    yield format_cases([format_case(MAX_SIZE, comments)])
