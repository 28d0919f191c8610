from itertools import batched, combinations_with_replacement

from problemlib.generator import format_lines

MAX_SIZE = 300000
MAX_VALUE = 10**9


def format_input(k, array, queries):
    return format_lines((len(array), len(queries), k), array, *queries)


def draw_ranges(random, n, q):
    return [(1, n), *map(sorted, batched(random.draw_ints(2 * q - 2, 1, n), 2, strict=True))]


def draw_decreasing(random, n, step):
    """Return values that decrease by step on average, with noise of 5 steps."""
    noise = random.draw_ints(n, 0, 5 * step)
    return [(n - index) * step + delta for index, delta in enumerate(noise)]


def generate_small(random):
    for n in (1, 2, 3, 7, 16, 25):
        queries = random.draw_shuffled(combinations_with_replacement(range(1, n + 1), 2))
        for k in sorted({1, min(n, 2), min(n, 3), n // 2 + 1, n}):
            yield format_input(k, random.draw_ints(n, 1, 5), queries)
            yield format_input(k, draw_decreasing(random, n, MAX_VALUE // (n + 5)), queries)


def generate_medium(random):
    for k in (1, 2, 7, 31, 200):
        yield format_input(k, random.draw_ints(1000, 1, MAX_VALUE), draw_ranges(random, 1000, 1000))
        yield format_input(
            k, draw_decreasing(random, 1000, 900000), draw_ranges(random, 1000, 1000)
        )


def generate_maximum(random):
    queries = draw_ranges(random, MAX_SIZE, MAX_SIZE)
    yield format_input(1, draw_decreasing(random, MAX_SIZE, 3333), queries)
    yield format_input(547, draw_decreasing(random, MAX_SIZE, 1), queries[:50000])
    yield format_input(100000, random.draw_ints(MAX_SIZE, 1, 99), queries[:20000])
    yield format_input(2, [MAX_VALUE] * 50000, draw_ranges(random, 50000, 5000))
