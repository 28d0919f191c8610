from itertools import pairwise

from problemlib.generator import format_lines
from problemlib.randomness import TREE_SHAPES

MAX_N = 2 * 10**5
MAX_VALUE = 10**9


def format_input(k, values, edges, colors):
    rows = "".join(f"{u} {v} {color}\n" for (u, v), color in zip(edges, colors, strict=True))
    return format_lines((len(values), k), values) + rows


def draw_input(random, n, k, shape, low, high, colors=(0, 1)):
    return format_input(
        k,
        random.draw_ints(n, low, high),
        random.draw_tree(n, shape),
        random.draw_elements(n - 1, colors),
    )


def generate_small(random):
    for n in range(2, 14):
        for k in sorted({0, 1, min(2, n - 1), n - 1}):
            yield draw_input(
                random,
                n,
                k,
                random.draw_element(TREE_SHAPES),
                0,
                random.draw_element((9, MAX_VALUE)),
            )


def generate_medium(random):
    for shape in TREE_SHAPES:
        yield draw_input(random, 100, random.draw_int(0, 4), shape, 0, MAX_VALUE)
        yield draw_input(random, 1000, random.draw_log_int(1, 60), shape, MAX_VALUE - 9, MAX_VALUE)


def generate_boundaries(random):
    yield draw_input(random, 5, 1, "random", 0, 0)
    for color in (0, 1):
        yield draw_input(random, 6000, 0, "path", MAX_VALUE, MAX_VALUE, (color,))


def generate_alternating_paths(random):
    """Every vertex switches color, and k exceeds the size of each subtree of a decomposition."""
    for n in range(20, 132, 4):
        colors = [index % 2 for index in range(n - 1)]
        yield format_input(
            n - 1, random.draw_ints(n, 0, MAX_VALUE), pairwise(range(1, n + 1)), colors
        )


def generate_maximum(random):
    values = random.draw_ints(MAX_N, MAX_VALUE - 1000, MAX_VALUE)
    yield format_input(
        MAX_N * 3 // 4,
        values,
        pairwise(range(1, MAX_N + 1)),
        [index % 2 for index in range(MAX_N - 1)],
    )
    yield draw_input(random, MAX_N, MAX_N - 1, "broom", MAX_VALUE - 1000, MAX_VALUE)
    yield draw_input(random, MAX_N, 9, "random", 0, MAX_VALUE)
