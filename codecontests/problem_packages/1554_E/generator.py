from itertools import product

from problemlib.generator import format_cases, format_lines

SHAPES = ("random", "deep", "path", "star", "binary", "caterpillar", "broom")


def format_case(edges):
    return format_lines(len(edges) + 1, *edges)


def draw_divisible_tree(random, k, star_count):
    """A union of stars with k edges each, so that every a_i can be a multiple of k."""
    edges = []
    for _ in range(star_count):
        n = len(edges) + 1
        vertices = [random.draw_int(1, n), *range(n + 1, n + k + 1)]
        center = vertices.pop(random.draw_int(0, 1))
        edges += [(center, leaf) for leaf in vertices]
    labels = [0, *random.draw_permutation(len(edges) + 1)]
    return random.draw_shuffled((labels[u], labels[v]) for u, v in edges)


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(list(enumerate(parents, 2)))
        for n in range(2, 9)
        for parents in product(*(range(1, vertex) for vertex in range(2, n + 1)))
    )


def generate_divisible(random):
    trees = [draw_divisible_tree(random, k, count) for k in range(2, 19) for count in range(1, 13)]
    trees += [random.draw_tree(n, shape) for n in range(9, 66, 2) for shape in SHAPES]
    yield format_cases(map(format_case, random.draw_shuffled(trees)))


def generate_many_cases(random):
    yield format_cases(format_case(random.draw_tree(n)) for n in random.draw_ints(10000, 2, 5))


def generate_maximum(random):
    """98280 and 83160 are the edge counts with the most divisors."""
    trees = [
        draw_divisible_tree(random, 12, 98280 // 12),
        random.draw_tree(10**5, "path"),
        random.draw_tree(98281, "star"),
    ]
    yield format_cases(map(format_case, trees))
    yield format_cases([format_case(draw_divisible_tree(random, 280, 83160 // 280))])
