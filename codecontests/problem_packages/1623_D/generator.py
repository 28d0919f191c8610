from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def draw_case(random, n, m):
    """Coordinates are often on a wall, and p is often extreme."""
    coordinates = [
        random.draw_element((1, side, *random.draw_ints(3, 1, side))) for side in (n, m, n, m)
    ]
    p = random.draw_element((1, 99, *random.draw_ints(4, 1, 99)))
    return format_lines((n, m, *coordinates, p))


def generate_small_exhaustive(random):
    cases = [
        format_lines((n, m, *start, *target, random.draw_int(1, 99)))
        for n, m in ((2, 2), (2, 3), (3, 2), (3, 3))
        for start, target in product(product(range(1, n + 1), range(1, m + 1)), repeat=2)
    ]
    yield from pack_cases(((1, case) for case in cases), 10, 10)


def generate_medium(random):
    for bound in (5, 8, 20, 100) * 5:
        yield format_cases(draw_case(random, *random.draw_ints(2, 2, bound)) for _ in range(10))


def generate_maximum(random):
    """n - 1 and m - 1 are mostly coprime, which maximizes the period."""
    for sizes in (
        ((2, 50000), (50000, 2)) * 5,
        (
            (316, 315),
            (315, 317),
            (316, 316),
            (100, 1000),
            (3, 33332),
            (33332, 3),
            (4, 24999),
            (250, 400),
            (10000, 10),
            (101, 990),
        ),
    ):
        yield format_cases(draw_case(random, n, m) for n, m in sizes)
