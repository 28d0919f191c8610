from itertools import permutations

from problemlib.generator import format_lines

LIMIT = 2 * 10**5


def format_input(x, a, b):
    return format_lines((len(a), len(b), x), a, b)


def generate_small(random):
    yield format_input(1, [1], [1])
    yield format_input(2, [1], [1])
    yield format_input(LIMIT, [LIMIT], [LIMIT])
    yield format_input(LIMIT, [1, LIMIT, LIMIT - 1], [LIMIT - 1, LIMIT, 1])
    for _ in range(30):
        high = random.draw_element((2, 3, 5, 10))
        a, b = (random.draw_ints(random.draw_int(1, 12), 1, high) for _ in range(2))
        yield format_input(random.draw_int(high, 3 * high // 2), a, b)


def generate_medium(random):
    for high in (3, 10, 100, LIMIT // 2, LIMIT):
        for _ in range(5):
            a, b = (random.draw_ints(random.draw_log_int(20, 500), 1, high) for _ in range(2))
            yield format_input(min(LIMIT, random.draw_int(high // 2 + 1, 2 * high - 1)), a, b)
    for a, b in permutations(([7], random.draw_ints(300, 1, 20))):
        yield format_input(17, a, b)


def generate_maximum(random):
    yield format_input(LIMIT, *(random.draw_ints(LIMIT, 1, LIMIT) for _ in range(2)))
    yield format_input(2, [1, 2] * (LIMIT // 2), [2, 1] * (LIMIT // 2))
    yield format_input(LIMIT, range(1, LIMIT + 1), range(LIMIT, 0, -1))
    yield format_input(5, [2] * LIMIT, random.draw_ints(LIMIT, 1, 5))
