from itertools import batched

from problemlib.generator import format_lines

MAX_SIZE = 10**5


def draw_input(random, n, q, cycle_length, swap_probability, max_distance=None):
    """Start with cycles of cycle_length. Swap vertices within max_distance in their order."""
    order, permutation = random.draw_permutation(n), [0] * n
    for cycle in batched(order, cycle_length, strict=False):
        for index, vertex in enumerate(cycle):
            permutation[cycle[index - 1] - 1] = vertex
    queries = []
    for index in random.draw_ints(q - 1, 0, n - 1):
        if n > 1 and random.draw_bool(swap_probability):
            other = (index + random.draw_int(1, max_distance or n - 1)) % n
            queries.append((1, order[index], order[other]))
        else:
            queries.append((2, order[index], random.draw_int(1, n)))
    return format_lines((n, q), permutation, *queries, (2, n, n))


def generate_small(random):
    for n in (1, 2, 3, 4, 5, 9, 16, 30, 100):
        for cycle_length in (1, n):
            yield draw_input(random, n, 300, cycle_length, 0.4)


def generate_short_cycles(random):
    """Cycle lengths are around the block sizes of square root decompositions."""
    for n, cycle_length in ((1000, 1), (1000, 31), (2000, 100), (3000, 316), (3000, 3000)):
        yield draw_input(random, n, 2000, cycle_length, 0.3)
        yield draw_input(random, n, 2000, cycle_length, 0.1, 20)


def generate_maximum(random):
    yield draw_input(random, MAX_SIZE, MAX_SIZE, MAX_SIZE, 0.5)
    yield draw_input(random, MAX_SIZE, MAX_SIZE, MAX_SIZE, 0)
    yield draw_input(random, MAX_SIZE, 20000, 317, 0.5, 300)
