from problemlib.generator import format_lines

MAX_N = 2 * 10**5


def format_input(array):
    return format_lines(len(array), array)


def draw_near_diagonal(random, n, divisor, spread):
    """a_i is within `spread` of i - i / divisor, so the optimal subsequence is long."""
    return [
        max(1, min(MAX_N, i - i // divisor + delta))
        for i, delta in enumerate(random.draw_ints(n, -spread, spread), 1)
    ]


def generate_small(random):
    for array in (
        [1],
        [2],
        [MAX_N],
        [1, 1],
        [2, 1],
        [2, 2],
        [1, 2],
        [2, 3, 4],
        [1, 1, 3],
        [3, 1, 2],
        [2, 1, 3],
        [9, 9, 1, 4],
    ):
        yield format_input(array)
    for n in range(4, 18):
        yield format_input(random.draw_ints(n, 1, n))
        yield format_input(draw_near_diagonal(random, n, 4, 2))


def generate_medium(random):
    for n in (30, 100, 300, 2000):
        yield format_input(random.draw_ints(n, 1, n))
        yield format_input(random.draw_ints(n, 1, 8))
        for divisor, spread in ((2, 3), (10, 2), (n, 5)):
            yield format_input(draw_near_diagonal(random, n, divisor, spread))
        yield format_input(
            [random.draw_element((value, MAX_N)) for value in draw_near_diagonal(random, n, 2, 1)]
        )


def generate_maximum(random):
    yield format_input(range(1, MAX_N + 1))
    yield format_input(range(MAX_N, 0, -1))
    yield format_input([1] * MAX_N)
    yield format_input(random.draw_ints(MAX_N, 1, MAX_N))
    yield format_input(draw_near_diagonal(random, MAX_N, 2, 4))
