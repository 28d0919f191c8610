from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 10**5
MAX_K = 10**9


def format_input(k, array):
    return format_lines((len(array), k), array)


def draw_input(random, n, k):
    values = random.draw_ints(random.draw_log_int(1, n), 0, k - 1)
    return format_input(
        k, random.draw_elements(n, values + [-1] * random.draw_int(0, 2 * len(values)))
    )


def generate_small(random):
    for n, k in product((2, 3, 5, 8), (2, 3, 6, MAX_K)):
        yield draw_input(random, n, k)
    for k in (2, 5, MAX_K):
        for array in ([-1] * 2, [-1] * 7, [k - 1] * 4, [0, 0, -1], [0, k - 1, 1]):
            yield format_input(k, array)


def generate_medium(random):
    for _ in range(15):
        yield draw_input(random, random.draw_log_int(10, 2000), random.draw_log_int(2, MAX_K))


def generate_maximum(random):
    yield format_input(MAX_K, [-1] * MAX_SIZE)
    yield format_input(2, random.draw_ints(MAX_SIZE, -1, 1))
    yield format_input(
        MAX_K, random.draw_shuffled([-1] * 50000 + random.draw_ints(50000, 0, MAX_K - 1))
    )
    yield format_input(3, [2] * MAX_SIZE)


def generate_distinct_frequencies(random):
    array = [value for value in range(258) for _ in range(value + 1)]
    yield format_input(MAX_K - 1, random.draw_shuffled(array + [-1] * (MAX_SIZE - len(array))))
