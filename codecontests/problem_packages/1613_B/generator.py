from itertools import combinations, permutations

from problemlib.generator import format_cases, format_lines

MAX_N = 2 * 10**5
MAX_VALUE = 10**6


def format_case(array):
    return format_lines(len(array), array)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(2, 5) for a in permutations(range(1, 8), n))
    yield format_cases(
        format_case(random.draw_shuffled(a))
        for n in range(5, 12)
        for a in combinations(range(1, 12), n)
    )


def generate_medium(random):
    yield format_cases(
        format_case(random.draw_distinct(n, 1, random.draw_element((n, 2 * n, 10 * n, MAX_VALUE))))
        for n in random.draw_ints(200, 10, 150)
    )


def generate_most_cases(random):
    yield format_cases(
        format_case(
            random.draw_distinct(
                n, *random.draw_element(((1, 30), (1, MAX_VALUE), (MAX_VALUE - 6, MAX_VALUE)))
            )
        )
        for n in random.draw_ints(10000, 2, 7)
    )


def generate_maximum(random):
    for array in (
        range(1, MAX_N + 1),
        range(MAX_VALUE, MAX_VALUE - MAX_N, -1),
        random.draw_distinct(MAX_N - 1, 1, MAX_VALUE),
    ):
        yield format_cases([format_case(array)])
