from itertools import permutations

from problemlib.generator import format_lines


def generate_examples(random):
    yield format_lines(5, [3, 2, 1, 5, 4])


def generate_small_exhaustive(random):
    for n in (2, 3):
        for permutation in permutations(range(1, n + 1)):
            yield format_lines(n, permutation)


def generate_random(random):
    for n in (4, 4, 4, 4, 5, 6, 7, 10, 31, 99, 100):
        yield format_lines(n, random.draw_permutation(n))


def generate_maximum(random):
    """The number of queries usually depends on the first or the last element."""
    yield format_lines(100, range(1, 101))
    yield format_lines(100, range(100, 0, -1))
    for value in (1, 50, 100):
        others = random.draw_shuffled(x for x in range(1, 101) if x != value)
        yield format_lines(100, [*others, value])
        yield format_lines(100, [value, *others])
