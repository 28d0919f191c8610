from itertools import accumulate, product

from problemlib.generator import format_lines

MAX_SIZE = 2 * 10**5
MAX_VALUE = 10**9


def format_input(array):
    return format_lines(len(array), array)


def generate_small(random):
    for array in ([0], [0, 0], [0, 1], [1, 0], [0, 1, 0], [5, 5, 5], [1, 2, 2, 1], [MAX_VALUE] * 2):
        yield format_input(array)
    for n in (3, 4, 5):
        yield format_input(range(n))
        yield format_input(range(n, 0, -1))
    for n in random.draw_ints(12, 4, 9):
        yield format_input(random.draw_ints(n, 0, 4))


def generate_run_parities(random):
    """Vary the lengths of the increasing runs at both ends, and the order of their starts."""
    for left_length, right_length, offset in product((1, 2, 3, 4), (1, 2, 5, 6), (-1, 0, 1)):
        left = list(accumulate(random.draw_ints(left_length - 1, 1, 3), initial=1))
        right = list(accumulate(random.draw_ints(right_length - 1, 1, 3), initial=1 + offset))
        middle = random.draw_element(([0], [left[-1], right[-1]], [left[-1], 30, right[-1]]))
        yield format_input(left + middle + right[::-1])
    for left_length, right_length in product((3, 4, 11, 12), repeat=2):
        values = random.draw_distinct(left_length + right_length - 2, 0, 100)
        left, right = sorted(values[: left_length - 1]), sorted(values[left_length - 1 :])
        yield format_input([*left, MAX_VALUE, *right[::-1]])


def generate_equal_neighbors(random):
    """The run with the smaller start ends in a repeated value, which cannot be taken twice."""
    for length, repeat_count, other_length in product((1, 2, 3), (1, 2), (2, 4)):
        array = [*range(1, length + 1), *[length] * repeat_count, 0]
        array += range(10 + other_length, 10, -1)
        yield format_input(array)
        yield format_input(array[::-1])


def generate_maximum(random):
    yield format_input(range(MAX_SIZE))
    yield format_input(range(MAX_SIZE - 1, 0, -1))
    yield format_input([*range(0, MAX_SIZE, 2), *range(MAX_SIZE - 1, 0, -2)])
    yield format_input([*range(99999), 0, 0, 0, *range(99998, 0, -1)])
    yield format_input([*range(99998), 0, 0, 0, 0, *range(99997, -1, -1)])
