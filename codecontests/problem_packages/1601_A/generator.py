from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 200000
MAX_VALUE = 2**30 - 1


def format_case(array):
    return format_lines(len(array), array)


def draw_case(random, n):
    """The count of each bit is a multiple of one divisor, except sometimes for a single bit."""
    array, divisor = [0] * n, random.draw_int(1, n)
    for bit in random.draw_distinct(random.draw_log_int(1, 30), 0, 29):
        for index in random.draw_distinct(divisor * random.draw_int(0, n // divisor), 0, n - 1):
            array[index] |= 1 << bit
    if random.draw_bool(0.25):
        array[random.draw_int(0, n - 1)] ^= 1 << random.draw_element(
            (0, 29, random.draw_int(0, 29))
        )
    return format_case(array)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(1, 7) for a in product(range(4), repeat=n))


def generate_common_divisor(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(1500, 1, 16))
    yield format_cases(draw_case(random, n) for n in random.draw_ints(200, 17, 150))


def generate_most_cases(random):
    yield format_cases(
        format_case(random.draw_elements(n, (0, value, value)))
        for n, value in zip(
            random.draw_ints(10000, 1, 9), random.draw_ints(10000, 0, MAX_VALUE), strict=True
        )
    )


def generate_maximum(random):
    for array in (
        [0] * MAX_N,
        [MAX_VALUE] * MAX_N,
        random.draw_shuffled([5] * 166320 + [0] * (MAX_N - 166320)),
        random.draw_ints(MAX_N, 0, MAX_VALUE),
        [1] * 199999,
    ):
        yield format_cases([format_case(array)])
