from itertools import combinations, product

from problemlib.generator import format_cases, format_lines

MAX_SIDE = 10**8


def format_case(horizontal, vertical):
    """Each axis is (room size, lower coordinate, upper coordinate, size of the second table)."""
    room, lower, upper, table = zip(horizontal, vertical, strict=True)
    return format_lines(room, (*lower, *upper), table)


def draw_axis(random, low, high):
    size = random.draw_int(low, high)
    lower, upper = sorted(random.draw_distinct(2, 0, size))
    free = size - upper + lower
    margin = max(lower, size - upper)
    table = random.draw_element(
        (
            random.draw_int(1, size),
            random.draw_int(margin, free),
            random.draw_int(margin, free),
            free,
            free + 1,
            margin + random.draw_int(0, 2),
        )
    )
    return size, lower, upper, max(1, min(size, table))


def generate_small_exhaustive(random):
    axes = [
        (size, *ends, table)
        for size in range(1, 5)
        for ends in combinations(range(size + 1), 2)
        for table in range(1, size + 1)
    ]
    yield format_cases(
        format_case(*pair) for pair in product(axes, repeat=2) if pair[0][0] + pair[1][0] < 8
    )


def generate_random(random):
    for count, low, high in ((700, 5, 30), (200, 1, MAX_SIDE), (200, MAX_SIDE, MAX_SIDE)):
        yield format_cases(
            format_case(draw_axis(random, low, high), draw_axis(random, low, high))
            for _ in range(count)
        )


def generate_boundaries(random):
    half = MAX_SIDE // 2
    axes = [
        (1, 0, 1, 1),
        *(
            (MAX_SIDE, lower, upper, table)
            for lower, upper in ((0, 1), (half, half + 1), (0, MAX_SIDE), (MAX_SIDE - 1, MAX_SIDE))
            for table in (1, MAX_SIDE - 1, MAX_SIDE)
        ),
    ]
    yield format_cases(format_case(*pair) for pair in product(axes, repeat=2))


def generate_most_cases(random):
    yield format_cases(
        format_case(draw_axis(random, 1, 9), draw_axis(random, 1, 9)) for _ in range(5000)
    )
