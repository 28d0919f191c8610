from itertools import product

from problemlib.generator import format_lines


def format_input(k, b):
    return format_lines((len(b), k), b)


def draw_feasible(random, n, k, final_mex, noise):
    """Return a feasible sequence of prefix MEX values, each shifted by at most noise <= k."""
    values = sorted(random.draw_ints(n, 0, final_mex))
    return format_input(
        k, [min(index, x) + random.draw_int(-noise, noise) for index, x in enumerate(values, 1)]
    )


def generate_small(random):
    for k, b in (
        (0, [0]),
        (0, [1]),
        (50, [-50]),
        (50, [51]),
        (0, [2, 2]),
        (0, [1, 0]),
        (1, [4, 4, 4]),
    ):
        yield format_input(k, b)
    for n, k in product((2, 4, 7, 15), (0, 1, 2, 50)):
        yield draw_feasible(random, n, k, n, k)
        yield format_input(k, random.draw_ints(n, -k // 2, n + k // 2))


def generate_medium(random):
    for n, k in product((60, 200), (0, 1, 5, 50)):
        yield draw_feasible(random, n, k, n // 3, k)
        yield draw_feasible(random, n, k, n, k // 2)
    yield format_input(0, [0] * 99 + [100])
    yield format_input(3, [0] * 50 + [40] * 49 + [33])


def generate_maximum(random):
    yield draw_feasible(random, 2000, 50, 500, 3)
    yield draw_feasible(random, 2000, 50, 2000, 50)
    yield draw_feasible(random, 2000, 0, 1000, 0)
    yield format_input(2, [0] * 1000 + [990] * 999 + [2002])
    yield format_input(50, [*range(1, 2000), 2050])
