from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 2 * 10**5
MAX_VALUE = 10**9


def format_case(array):
    return format_lines(len(array), array)


def draw_case(random, n, maximum, maximum_count, second_count):
    """`maximum` occurs `maximum_count` times, and maximum - 1 occurs `second_count` times."""
    array = [maximum] * maximum_count + [maximum - 1] * second_count
    array += random.draw_ints(n - len(array), 1, maximum - 2)
    return format_case(random.draw_shuffled(array))


def draw_random_case(random, n):
    maximum_count = random.draw_element((1, 1, 1, 1, 2))
    maximum = random.draw_element((3, 5, 100, MAX_VALUE, random.draw_int(3, MAX_VALUE)))
    return draw_case(random, n, maximum, maximum_count, random.draw_int(0, n - maximum_count))


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(2, 6) for a in product(range(1, 5), repeat=n))


def generate_medium(random):
    yield format_cases(draw_random_case(random, n) for n in random.draw_ints(400, 6, 150))


def generate_most_cases(random):
    yield format_cases(draw_random_case(random, n) for n in random.draw_ints(10000, 2, 16))


def generate_maximum(random):
    for maximum, maximum_count, second_count in (
        (MAX_VALUE, 1, 1),
        (3, 1, MAX_N - 1),
        (99, 1, MAX_N // 2),
        (3, MAX_N, 0),
        (9, 1, 0),
    ):
        yield format_cases([draw_case(random, MAX_N, maximum, maximum_count, second_count)])
