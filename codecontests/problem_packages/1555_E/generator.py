from itertools import pairwise, product

from problemlib.generator import format_lines

MAX_VALUE = 10**6


def draw_input(random, n, m, chain_count, max_length, max_weight):
    """A chain of `chain_count` segments from 1 to m, then random segments."""
    cuts = [1, *sorted(random.draw_distinct(chain_count - 1, 2, m - 1)), m]
    segments = list(pairwise(cuts))
    lefts = random.draw_ints(n - chain_count, 1 - max_length // 2, m - 1)
    lengths = random.draw_ints(n - chain_count, 1, max_length)
    segments += [
        (max(1, left), max(2, min(m, left + length)))
        for left, length in zip(lefts, lengths, strict=True)
    ]
    weights = random.draw_ints(n, 1, max_weight)
    return format_lines(
        (n, m),
        *random.draw_shuffled((*segment, w) for segment, w in zip(segments, weights, strict=True)),
    )


def generate_small(random):
    for _ in range(40):
        n, m = random.draw_int(2, 20), random.draw_int(2, 12)
        yield draw_input(
            random,
            n,
            m,
            random.draw_int(1, min(n, m - 1)) if m < 4 else min(n, m // 2),
            random.draw_int(1, m),
            random.draw_element((5, 30, MAX_VALUE)),
        )


def generate_medium(random):
    for n, m, divisor in product((60, 300, 2000), (30, 257, 5000), (2, 10)):
        yield draw_input(random, n, m, 20, m // divisor, random.draw_element((100, MAX_VALUE)))


def generate_boundaries(random):
    yield format_lines((1, 2), (1, 2, 1))
    yield format_lines((1, MAX_VALUE), (1, MAX_VALUE, MAX_VALUE))
    yield format_lines((2, 3), (1, 2, 1), (2, 3, MAX_VALUE))
    yield format_lines((3, 4), (1, 2, 7), (3, 4, 7), (2, 3, MAX_VALUE))
    yield format_lines(
        (3, MAX_VALUE),
        (1, MAX_VALUE - 1, MAX_VALUE),
        (MAX_VALUE - 1, MAX_VALUE, MAX_VALUE - 1),
        (1, 2, 1),
    )


def generate_maximum(random):
    n = 3 * 10**5
    yield draw_input(random, n, MAX_VALUE, 100, 2000, MAX_VALUE)
    yield draw_input(random, n, MAX_VALUE, 5, MAX_VALUE, MAX_VALUE)
    yield format_lines(
        (n, n + 1), *((index, index + 1, index % 9 + 1) for index in range(1, n + 1))
    )
