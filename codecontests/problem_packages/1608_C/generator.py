from itertools import permutations

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_SIZE = 10**5
MAX_VALUE = 10**9


def format_case(random, ranks, high):
    """The player of rank i on the first map has rank ranks[i] on the second map."""
    n = len(ranks)
    a, b = (sorted(random.draw_distinct(n, 1, high)) for _ in range(2))
    order = random.draw_shuffled(range(n))
    return format_lines(n, [a[i] for i in order], [b[ranks[i]] for i in order])


def draw_local_ranks(random, n, displacement):
    keys = [i + offset for i, offset in enumerate(random.draw_ints(n, 0, displacement))]
    return sorted(range(n), key=keys.__getitem__)


def build_chain(n):
    """Ranks where the weakest player reaches the strongest only through about n battles."""
    ranks = list(range(n))
    for i in (*range(0, n - 1, 2), *range(1, n - 1, 2)):
        ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
    return ranks


def generate_small_exhaustive(random):
    cases = [
        (n, format_case(random, p, 2 * n)) for n in range(1, 7) for p in permutations(range(n))
    ]
    yield from pack_cases(random.draw_shuffled(cases), 100, MAX_SIZE)


def generate_medium(random):
    for max_size in (12, 20, 40, 150):
        yield format_cases(
            format_case(
                random,
                draw_local_ranks(random, n, random.draw_int(2, 10)),
                random.draw_element((n, MAX_VALUE)),
            )
            for n in random.draw_ints(100, 7, max_size)
        )
    yield format_cases(format_case(random, build_chain(n), MAX_VALUE) for n in range(2, 40))


def generate_maximum(random):
    n = MAX_SIZE
    yield format_cases([format_case(random, draw_local_ranks(random, n, 20), MAX_VALUE)])
    yield format_cases([format_case(random, build_chain(n), n)])
    yield format_cases([format_lines(n, range(1, n + 1), range(1, n + 1))])
    yield format_cases([format_lines(n, range(1, n + 1), range(MAX_VALUE, MAX_VALUE - n, -1))])
