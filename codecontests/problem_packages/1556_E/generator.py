from itertools import accumulate, combinations, pairwise

from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(random, differences, queries):
    """`differences` is b - a."""
    offsets = random.draw_ints(len(differences), 0, 3)
    a = [max(0, -d) + min(x, MAX_VALUE - abs(d)) for d, x in zip(differences, offsets, strict=True)]
    b = [x + d for x, d in zip(a, differences, strict=True)]
    return format_lines((len(a), len(queries)), a, b, *queries)


def list_ranges(n):
    return list(combinations(range(1, n + 1), 2))


def draw_balanced_ranges(random, differences, count):
    """Ranges whose differences sum to zero; half of them end at the next equal prefix sum."""
    groups = {}
    for index, total in enumerate([0, *accumulate(differences)]):
        groups.setdefault(total, []).append(index)
    candidates = [group for group in groups.values() if len(group) > 1]
    queries = [(1, len(differences))]
    while len(queries) < count:
        group = random.draw_element(candidates)
        first = random.draw_int(0, len(group) - 2)
        last = first + 1 if random.draw_bool() else random.draw_int(first + 1, len(group) - 1)
        left, right = group[first] + 1, group[last]
        queries.append((left, right) if left < right else (1, 2))
    return queries


def generate_small(random):
    for differences in ([0, 0], [1, -1], [-1, 1], [MAX_VALUE, -MAX_VALUE], [0] * 9):
        yield format_input(random, differences, list_ranges(len(differences)))
    for n in range(3, 43):
        levels = random.draw_ints(n + 1, 0, random.draw_int(1, 5))
        yield format_input(random, [y - x for x, y in pairwise(levels)], list_ranges(n))


def generate_medium(random):
    for n, scale in ((64, 1), (100, 1), (128, 10**8), (129, MAX_VALUE), (200, 1)):
        yield format_input(random, [scale * d for d in random.draw_ints(n, -1, 1)], list_ranges(n))


def generate_overflow(random):
    """Prefix sums exceed 32 bits in both directions, and some are multiples of 2^32."""
    for step in (2**29, MAX_VALUE):
        for sign in (1, -1):
            differences = [sign * step] * 20 + [-sign * step] * 40 + [sign * step] * 20
            yield format_input(random, differences, list_ranges(80))


def generate_maximum(random):
    n = 10**5
    differences = [MAX_VALUE] * (n // 2) + [-MAX_VALUE] * (n // 2)
    yield format_input(
        random, differences, [(x, n + 1 - x) for x in random.draw_ints(n - 1, 1, 9999)] + [(1, n)]
    )
    differences = random.draw_elements(n, (-7, 0, 7, 14, -14))
    yield format_input(random, differences, draw_balanced_ranges(random, differences, n))
    differences = [-MAX_VALUE] * 30000 + random.draw_elements(n - 30000, (-1, 1))
    yield format_input(random, differences, draw_balanced_ranges(random, differences, 5000))
    levels = [0, *(x * (index % 2) for index, x in enumerate(random.draw_ints(n, 0, 10**4), 1))]
    queries = [(2 * x - 1, n - 2 * x) for x in random.draw_ints(30000, 1, 20000)]
    yield format_input(random, [y - x for x, y in pairwise(levels)], queries)
