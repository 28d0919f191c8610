from problemlib.generator import format_lines

MAX_VALUE = 10**6


def draw_hubs(random, n, hub_count, max_background):
    """A few high vertices own all the heaviest edges, which defeats a short candidate list."""
    a = random.draw_ints(2**n, 0, max_background)
    for vertex in random.draw_distinct(hub_count, 0, 2**n - 1):
        a[vertex] = random.draw_int(MAX_VALUE // 2, MAX_VALUE)
    return a


def generate_small(random):
    yield format_lines((1, 200), (0, 0))
    yield format_lines((1, 1), (MAX_VALUE, MAX_VALUE))
    for n in range(2, 7):
        for k in (1, 2 ** (n - 2) + 1, 2 ** (n - 1) - 1, random.draw_int(2, 2**n), 200):
            yield format_lines(
                (n, k), random.draw_ints(2**n, 0, random.draw_element((9, 99, MAX_VALUE)))
            )


def generate_medium(random):
    for n in range(7, 14):
        k = min(200, 2**n // 3)
        yield format_lines((n, k), random.draw_ints(2**n, 0, MAX_VALUE))
        yield format_lines((n, k), draw_hubs(random, n, k, 1000))
    yield format_lines((9, 200), [MAX_VALUE] * 512)
    yield format_lines((10, 200), random.draw_ints(1024, 0, 1))
    for parity in (0, 1):
        a = [
            random.draw_int(0, MAX_VALUE if x.bit_count() % 2 == parity else 9) for x in range(2048)
        ]
        yield format_lines((11, 200), a)


def generate_maximum(random):
    yield format_lines((20, 200), random.draw_ints(2**20, 0, MAX_VALUE))
    a = draw_hubs(random, 20, 199, 9)
    yield format_lines((20, 200), a)
    yield format_lines((20, 200), [1] * 2**20)
    yield format_lines((18, 200), [x.bit_count() * 50 + x % 47 for x in range(2**18)])


def generate_adjacent_hubs(random):
    """Each heavy pair blocks 2n - 1 edges that outweigh the lighter pairs of the optimum."""
    for n, k, heavy_count in (
        (8, 4, 3),
        (10, 12, 11),
        (13, 60, 45),
        (15, 200, 199),
        (16, 200, 170),
    ):
        a = random.draw_ints(2**n, 0, 9)
        for index, pair in enumerate(random.draw_distinct(k + 3, 0, 2 ** (n - 1) - 1)):
            high = MAX_VALUE if index < heavy_count else MAX_VALUE // 3
            a[2 * pair : 2 * pair + 2] = random.draw_ints(2, high - 1000, high)
        yield format_lines((n, k), a)


def generate_zero_weights(random):
    """Most or all a_i are 0, so an optimal matching includes vertices of weight 0."""
    yield format_lines((4, 5), [0] * 16)
    for n, k, positive_count in ((3, 1, 1), (3, 4, 2), (5, 3, 6), (6, 20, 9), (10, 200, 150)):
        a = [0] * 2**n
        for vertex in random.draw_distinct(positive_count, 0, 2**n - 1):
            a[vertex] = random.draw_int(1, MAX_VALUE)
        yield format_lines((n, k), a)
