from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 50000
MAX_VALUE = 10**6


def format_input(arrays, queries):
    return format_lines((len(arrays[0]), len(queries)), *arrays, *queries)


def draw_arrays(random, n, max_value):
    return [random.draw_ints(n, 0, max_value) for _ in range(2)]


def draw_simulated_input(random, n, q, max_value):
    """Thresholds are next to current elements, so that most updates change part of a range."""
    initial_arrays = draw_arrays(random, n, max_value)
    arrays, queries = [list(array) for array in initial_arrays], []
    for kind in random.draw_elements(q - 1, (1, 2, 3, 3, 4, 4)):
        left, right = sorted(random.draw_ints(2, 1, n))
        if kind == 4:
            queries.append((4, left, right))
            continue
        k = random.draw_int(1, 2)
        values = arrays[k - 1][left - 1 : right]
        if kind == 3:
            x = random.draw_int(-min(*values, max_value), max_value)
            values = [value + x for value in values]
        else:
            x = max(0, random.draw_element(values) + random.draw_int(-1, 1))
            values = [min(value, x) if kind == 1 else max(value, x) for value in values]
        arrays[k - 1][left - 1 : right] = values
        queries.append((kind, k, left, right, x))
    return format_input(initial_arrays, [*queries, (4, 1, n)])


def generate_small(random):
    yield format_input([[0], [0]], [(4, 1, 1)])
    for n, max_value in product((1, 2, 3, 5, 8, 17), (2, 20, MAX_VALUE)):
        yield draw_simulated_input(random, n, 150, max_value)


def generate_medium(random):
    for n, max_value, q in product((60, 500), (5, 1000, MAX_VALUE), (60, 600)):
        yield draw_simulated_input(random, n, q, max_value)


def generate_overflow(random):
    """The elements exceed 2^32."""
    queries = [(2, 1, 2, 5, 10**9), (2, 2, 4, 7, 10**9)]
    for index in range(20000):
        queries.append((3, 1 + index % 2, random.draw_int(1, 3), random.draw_int(6, 8), MAX_VALUE))
        if index % 50 == 0:
            queries.append((4, *sorted(random.draw_ints(2, 1, 8))))
    queries += [
        (2, 1, 1, 8, 10**9),
        (4, 1, 8),
        (1, 2, 1, 5, 10**9),
        (4, 1, 8),
        (1, 1, 3, 8, 0),
        (4, 1, 8),
    ]
    yield format_input(draw_arrays(random, 8, MAX_VALUE), queries)


def draw_threshold_input(random, n, margins):
    """Five queries per margin, whose thresholds are within that margin of 0 and of MAX_VALUE."""
    queries = []
    for margin in margins:
        k = random.draw_int(1, 2)
        ranges = [sorted(random.draw_ints(2, 1, n)) for _ in range(4)]
        x = random.draw_int(0, margin)
        queries += [
            (1, k, *ranges[0], MAX_VALUE - random.draw_int(0, margin)),
            (2, k, *ranges[1], x),
            (3, k, *ranges[1], -random.draw_int(0, x // 10)),
            (3, 3 - k, *ranges[2], random.draw_int(0, margin // 10)),
            (4, *ranges[3]),
        ]
    return format_input(draw_arrays(random, n, MAX_VALUE), queries)


def generate_converging(random):
    """The thresholds converge slowly, so most elements stay distinct."""
    yield draw_threshold_input(random, 3000, range(0, 120000, 200))


def generate_maximum(random):
    """Random thresholds: the site accepts programs whose time is linear in the number of runs."""
    for _ in range(2):
        yield draw_threshold_input(random, MAX_SIZE, [MAX_VALUE] * (MAX_SIZE // 5))


def generate_alternating(random):
    """Every update changes half of the elements, none of which are adjacent."""
    n, queries = 2000, []
    for index in range(500):
        queries += [
            (1, 1, 1, n, MAX_VALUE - index - 1),
            (2, 2, 1, n, index + 1),
            (4, 1, n),
            (4, 2, n - index),
        ]
    yield format_input([[0, MAX_VALUE] * (n // 2)] * 2, queries)
