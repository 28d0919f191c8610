from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 2 * 10**5


def format_case(k, array):
    return format_lines((len(array), k), array)


def draw_case(random, n):
    values = random.draw_distinct(random.draw_int(1, n), 1, n)
    values += values[:2] * random.draw_log_int(0, n)
    return format_case(random.draw_log_int(1, n), random.draw_elements(n, values))


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(k, a)
        for n in range(1, 5)
        for a in product(range(1, n + 1), repeat=n)
        for k in range(1, n + 1)
    )


def generate_most_cases(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(10000, 1, 12))


def generate_medium(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(300, 13, 150))


def generate_maximum(random):
    yield format_cases([format_case(MAX_N, [MAX_N] * MAX_N)])
    yield format_cases([format_case(MAX_N // 2 + 1, random.draw_permutation(MAX_N))])
    yield format_cases([format_case(447, random.draw_ints(MAX_N, 1, 447))])
    yield format_cases(
        [format_case(1, [*random.draw_ints(MAX_N // 2, 1, MAX_N), *[1] * (MAX_N // 2)])]
    )
