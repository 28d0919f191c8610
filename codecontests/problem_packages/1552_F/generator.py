from itertools import product

from problemlib.generator import format_lines

MODULUS = 998244353


def draw_input(random, n, low, high, states=(0, 1), shape="random"):
    points = random.draw_distinct(2 * n, low, high)
    if shape != "random":
        points.sort()
    if shape == "overlapping":
        pairs = zip(points[n:], random.draw_shuffled(points[:n]), strict=True)
    else:
        if shape == "chain":
            points[1:-1:2], points[2::2] = points[2::2], points[1:-1:2]
        pairs = sorted(
            (max(pair), min(pair)) for pair in zip(points[::2], points[1::2], strict=True)
        )
    return format_lines(
        n, *((x, y, s) for (x, y), s in zip(pairs, random.draw_elements(n, states), strict=True))
    )


def generate_small(random):
    for n in range(1, 9):
        for high in (2 * n, 40, 10**9):
            yield draw_input(random, n, 1, high)


def generate_medium(random):
    for shape, n, states in product(
        ("random", "overlapping", "chain", "disjoint"), (20, 100, 700), ((0, 1), (1,))
    ):
        yield draw_input(random, n, 1, 10**9, states, shape)


def generate_modulus_boundaries(random):
    """Coordinates around the modulus expose missing reductions and negative remainders."""
    for x, s in product((MODULUS - 1, MODULUS, 10**9), (0, 1)):
        yield format_lines(1, (x, 1, s))
    yield format_lines(1, (MODULUS - 2, MODULUS - 3, 1))
    for n in (2, 5, 30):
        yield draw_input(random, n, MODULUS - 100, MODULUS + 100)
        yield draw_input(random, n, MODULUS, 10**9, (0,))


def generate_negative_remainders(random):
    """Prefix sums exceed the modulus while x_n is small, so a negative difference persists."""
    for n, inactive_weight in product(range(150, 300, 10), (1, 8, 50)):
        yield draw_input(random, n, 1, 3 * n, (1, *[0] * inactive_weight))


def generate_maximum(random):
    n = 2 * 10**5
    yield draw_input(random, n, 1, 10**9)
    yield format_lines(n, *((10**9 - n + index, n + 1 - index, 1) for index in range(1, n + 1)))
    yield format_lines(n, *((2 * index + 1, max(1, 2 * index - 2), 1) for index in range(1, n + 1)))
