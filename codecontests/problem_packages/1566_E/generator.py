from itertools import pairwise, product

from problemlib.generator import format_cases, format_lines

SHAPES = (
    "random",
    "random",
    "random",
    "deep",
    "deep",
    "path",
    "star",
    "binary",
    "caterpillar",
    "broom",
)


def format_case(edges):
    return format_lines(len(edges) + 1, *edges)


def draw_case(random, n):
    return format_case(random.draw_tree(n, random.draw_element(SHAPES)))


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(list(enumerate(parents, 2)))
        for n in range(2, 9)
        for parents in product(*(range(1, v) for v in range(2, n + 1)))
    )


def generate_medium(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(500, 15, 120))


def generate_most_cases(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(10**4, 2, 14))


def generate_maximum(random):
    n = 2 * 10**5
    yield format_cases([format_case(random.draw_tree(n))])
    yield format_cases([format_case(list(pairwise(range(1, n + 1))))])
    yield format_cases([format_case([(1 if v % 2 == 0 else v - 1, v) for v in range(2, n + 1)])])
    yield format_cases([format_case([(2, v) for v in range(1, n + 1) if v != 2])])
