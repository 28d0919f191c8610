from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_lines

MAX_SIZE = 10**5


def format_input(random, parents, letters, strings, pairs):
    n, m = len(parents) + 1, len(strings)
    labels = [0, 1, *random.draw_shuffled(range(2, n + 1))]
    edges = [
        f"{labels[v]} {labels[parent]} {letters[v - 2]}" for v, parent in enumerate(parents, 2)
    ]
    ranges = [(1, m), *(sorted(random.draw_ints(2, 1, m)) for _ in range(2000))]
    queries = [
        f"{labels[u]} {labels[v]} {left} {right}"
        for (u, v), (left, right) in zip(
            pairs, random.draw_elements(len(pairs), ranges), strict=True
        )
    ]
    return format_lines((n, m, len(queries)), *random.draw_shuffled(edges), *strings, *queries)


def get_path_string(parents, letters, u, v):
    prefix, suffix = [], []
    while u != v:
        if u > v:
            prefix.append(letters[u - 2])
            u = parents[u - 2]
        else:
            suffix.append(letters[v - 2])
            v = parents[v - 2]
    return "".join(prefix + suffix[::-1])


def draw_pairs(random, n, count, max_offset):
    offsets = random.draw_ints(count, 0, max_offset - 1)
    pairs = [
        (u, (u + offset) % n + 1)
        for u, offset in zip(random.draw_ints(count, 1, n), offsets, strict=True)
    ]
    return [pair[::-1] if index % 2 else pair for index, pair in enumerate(pairs)]


def draw_planted_input(random, n, shape, alphabet, m, q):
    """The strings are copies of tree paths, some with an extra letter at either end."""
    parents, letters = random.draw_parents(n, shape), random.draw_string(n - 1, alphabet)
    planted_pairs = draw_pairs(random, n, m, n - 1)
    strings = []
    for pair in planted_pairs:
        prefix, suffix = (random.draw_string(random.draw_int(0, 1), alphabet) for _ in range(2))
        strings.append(
            (prefix + get_path_string(parents, letters, *pair) + suffix)[: MAX_SIZE // m]
        )
    pairs = random.draw_elements(q // 4, planted_pairs) + draw_pairs(random, n, q - q // 4, n - 1)
    return format_input(random, parents, letters, strings, pairs)


def generate_small(random):
    for letter in "az":
        yield format_input(random, [1], letter, ["a"], [(1, 2)])
    for n, alphabet in product((3, 7, 15), ("a", "ab", "ayz")):
        yield draw_planted_input(random, n, "random", alphabet, n // 2, 150)


def generate_medium(random):
    for shape in ("random", "deep", "path", "star", "binary", "caterpillar"):
        for alphabet in ("aaaaaaab", "ab", ascii_lowercase):
            yield draw_planted_input(random, 80, shape, alphabet, 40, 500)
    yield draw_planted_input(random, 2000, "deep", "a" * 200 + "b", 50, 2000)


def generate_maximum(random):
    # Long paths with many occurrences.
    parents = random.draw_parents(MAX_SIZE, "path")
    pairs = draw_pairs(random, MAX_SIZE, MAX_SIZE, MAX_SIZE - 1)
    yield format_input(random, parents, "a" * MAX_SIZE, ["a" * MAX_SIZE], pairs)
    # The greatest number of strings.
    parents = random.draw_parents(1000, "star")
    letters, strings = (random.draw_string(size, ascii_lowercase) for size in (999, MAX_SIZE))
    pairs = [(1, v) for v in random.draw_ints(50000, 2, 1000)] + draw_pairs(random, 1000, 1000, 999)
    yield format_input(random, parents, letters, strings, pairs)
    # Paths with many light edges, then long paths with many distinct substrings.
    yield draw_planted_input(random, 65535, "binary", "aaaab", 3000, 40000)
    yield draw_planted_input(random, 30000, "caterpillar", "ab", 12, 20000)
