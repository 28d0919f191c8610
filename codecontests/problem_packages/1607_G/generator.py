from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 2 * 10**5
MAX_VALUE = 10**6


def format_case(m, pairs):
    return "\n" + format_lines((len(pairs), m), *pairs)


def draw_case(random, n, m, max_a, max_b):
    a_values = random.draw_ints(n, max(0, m - max_b), max_a)
    return format_case(m, [(a, random.draw_int(max(0, m - a), max_b)) for a in a_values])


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(m, pairs)
        for n, bound in ((1, 8), (2, 5))
        for pairs in product(list(product(range(bound), repeat=2)), repeat=n)
        for m in range(min(map(sum, pairs)) + 1)
    )


def generate_random(random):
    for case_count, bound in ((10000, 12), (1500, MAX_VALUE)):
        cases = []
        for n in random.draw_ints(case_count, 1, 7):
            max_a, max_b = random.draw_ints(2, 0, bound)
            m = random.draw_int(0, min(MAX_VALUE, max_a + max_b))
            cases.append(draw_case(random, n, m, max_a, max_b))
        yield format_cases(cases)


def generate_overflow(random):
    yield format_cases(
        format_case(m, [pair] * 5000)
        for pair in ((MAX_VALUE, 0), (0, MAX_VALUE), (MAX_VALUE, MAX_VALUE))
        for m in (0, MAX_VALUE)
    )


def generate_maximum(random):
    yield format_cases([draw_case(random, MAX_SIZE, MAX_VALUE - 1, MAX_VALUE, MAX_VALUE)])
