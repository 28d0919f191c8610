from itertools import accumulate, pairwise, product

from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(a, b, queries):
    return format_lines((len(a), len(b), len(queries)), a, b, queries)


def draw_input(random, n, m, high):
    """The queries are at and next to the gaps between adjacent prices."""
    a, b = random.draw_ints(n, 1, high), random.draw_ints(m, 1, high)
    queries = [max(0, y - x + delta) for x, y in pairwise(sorted(a + b)) for delta in (-1, 0, 1)]
    queries = random.draw_shuffled([*queries, 0, MAX_VALUE])
    return format_input(a, b, queries[: random.draw_element((3, 500, 500))])


def generate_small(random):
    for a, b, k in ((1, 1, 0), (1, MAX_VALUE, MAX_VALUE), (MAX_VALUE, 1, 0), (1, 2, 0)):
        yield format_input([a], [b], [k])
    for n, m, high in product((1, 3, 8), (1, 4, 10), (5, 30, 200, MAX_VALUE)):
        yield draw_input(random, n, m, high)


def generate_medium(random):
    for (n, m), high in product(
        ((60, 60), (10, 300), (300, 10), (1000, 1000)), (100, 5000, MAX_VALUE)
    ):
        yield draw_input(random, n, m, high)


def generate_maximum(random):
    n = 2 * 10**5
    yield format_input(
        random.draw_ints(n, 1, MAX_VALUE),
        random.draw_ints(n, 1, MAX_VALUE),
        random.draw_ints(n, 0, 30000),
    )
    yield format_input(range(1, n + 1), range(n + 1, 2 * n + 1), random.draw_ints(n, 0, 2))


def generate_ordered_merges(random):
    """Monotonic gaps make one component grow by one item for each query."""
    gaps = range(1, 44000)
    for ordered_gaps in (gaps, gaps[::-1]):
        prices = list(accumulate(ordered_gaps, initial=1))
        yield format_input(prices[::2], prices[1::2], random.draw_shuffled(gaps))
