from itertools import product

from problemlib.generator import format_lines

MAX_N = 10**5


def expand_blocks(lengths):
    return [length for length in lengths for _ in range(length)]


def format_input(array):
    return format_lines(len(array), array)


def draw_blocks(random, n, options):
    lengths = []
    while n:
        lengths.append(min(n, random.draw_element(options)))
        n -= lengths[-1]
    return expand_blocks(lengths)


def generate_small_exhaustive(random):
    for count in range(1, 5):
        for lengths in product((1, 2, 3), repeat=count):
            if sum(lengths) <= 5:
                yield format_input(expand_blocks(lengths))


def generate_inconsistent(random):
    """No permutation has these arrays: a block is truncated or contains another value."""
    for array in (
        [1, 2],
        [2, 1],
        [2, 2, 2],
        [3, 1, 3],
        [1, 3, 3],
        [2, 1, 2],
        [3, 2, 2],
        [2, 2, 3, 3],
        [2, 1, 1, 2],
        [4, 2, 2, 4],
        [3, 3, 3, 3],
        [2, 2, 2, 1, 2],
    ):
        yield format_input(array)
    yield format_input([1] * (MAX_N - 1) + [MAX_N])


def generate_medium(random):
    for n in (7, 16, 33, 129, 1000):
        for options in ((1,), (2,), (1, 2, 3), (1, 1, 1, 7)):
            yield format_input(draw_blocks(random, n, options))


def generate_maximum(random):
    for options in ((1,), (1, 1, 1, 2, 3), (2,), (MAX_N,), range(1, 300)):
        yield format_input(draw_blocks(random, MAX_N, options))
