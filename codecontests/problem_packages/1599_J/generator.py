from math import isqrt

from problemlib.generator import format_lines

MAX_VALUE = 10**6


def format_input(b):
    return format_lines(len(b), b)


def draw_odd(random, n, high=MAX_VALUE):
    return [2 * value - 1 for value in random.draw_distinct(n, 1, high // 2)]


def build_infeasible(n):
    """Odd values whose subsets of equal size have distinct sums (a Conway-Guy sequence)."""
    terms = [0, 1]
    for index in range(1, n):
        offset = (isqrt(8 * index) + 1) // 2
        terms.append(2 * terms[index] - terms[index - offset])
    return [2 * term + 1 for term in terms[:n]]


def generate_small(random):
    for b in (
        [1, 1],
        [2, 2],
        [1, 2],
        [2, 4],
        [1, 3],
        [1, 1, 1],
        [1, 3, 3],
        [1, 3, 5],
        [2, 4, 6],
        [1, 2, 4],
        [4, 1, 3],
        [1, 3, 5, 7],
        [1, 3, 5, 9],
        [MAX_VALUE] * 2,
        [9, 1, 5, 9],
    ):
        yield format_input(b)
    for n in (3, 4, 5, 6, 8):
        yield format_input(random.draw_ints(n, 1, 30))
        yield format_input(draw_odd(random, n, 40))
        yield format_input(
            random.draw_shuffled([*draw_odd(random, n - 1), 2 * random.draw_int(1, 1000)])
        )


def generate_odd_values(random):
    """Odd values need two disjoint subsets of equal size and equal sum."""
    for n in (10, 12, 13, 14, 16, 20, 24, 27, 30):
        yield format_input(draw_odd(random, n))
    for n in (6, 13, 20):
        yield format_input(random.draw_shuffled(build_infeasible(n)))


def generate_long_cycles(random):
    """The only pair of balanced subsets uses all of the first 2 * half_size values."""
    for half_size in (2, 3, 5, 7, 9):
        first = [0, *(2**bit for bit in range(2 * half_size - 2))]
        last = sum(first[half_size - 1 :]) - sum(first[: half_size - 1])
        yield format_input(random.draw_shuffled(2 * value + 1 for value in [*first, last]))
    yield format_input([*build_infeasible(20), 999999, 999997])


def generate_maximum(random):
    yield format_input(draw_odd(random, 1000))
    yield format_input([*build_infeasible(20), *draw_odd(random, 980)])
    yield format_input([*draw_odd(random, 999), MAX_VALUE])
    yield format_input(random.draw_ints(1000, 1, MAX_VALUE))
    yield format_input([MAX_VALUE - 1] * 1000)
    yield format_input(range(1, 2000, 2))
