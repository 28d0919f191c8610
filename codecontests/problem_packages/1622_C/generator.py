from itertools import combinations_with_replacement, product

from problemlib.generator import format_cases, format_lines

MAX_N = 2 * 10**5
MAX_VALUE = 10**9


def format_case(k, array):
    return format_lines((len(array), max(1, k)), array)


def draw_case(random, n):
    high = random.draw_element((5, 20, 100, 10**4, MAX_VALUE))
    array = random.draw_ints(n, random.draw_element((1, 1, high // 2, high - 2)), high)
    total = sum(array)
    options = (
        random.draw_int(1, total),
        random.draw_log_int(1, total),
        total + 2 - random.draw_log_int(1, total),
        min(array) * n + random.draw_int(-n, n),
    )
    return format_case(random.draw_element(options), array)


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(k, random.draw_shuffled(a))
        for n in range(1, 6)
        for a in combinations_with_replacement((1, 2, 3, 5, 8), n)
        for k in range(1, sum(a) + 2)
    )


def generate_medium(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(600, 10, 120))


def generate_boundaries(random):
    arrays = [a for n in (1, 2, 3) for a in product((1, MAX_VALUE), repeat=n)] + [[MAX_VALUE] * 50]
    yield format_cases(
        format_case(k, a) for a in arrays for k in (1, 2, sum(a) - 1, sum(a), 2**32 + 1, 10**15)
    )


def generate_most_cases(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(10000, 1, 12))


def generate_plateaus(random):
    """Many splits between the two operations cost nearly the same, so the cost is not unimodal."""
    for count, low, high in ((1500, 20, 130), (300, 200, 660), (6, 20000, 33000)):
        cases = []
        for n in random.draw_ints(count, low, high):
            minimum = random.draw_int(1, 90)
            array = random.draw_ints(n, minimum, minimum + random.draw_log_int(0, 9))
            cases.append(format_case(random.draw_int(1, sum(array)), array))
        yield format_cases(cases)


def generate_maximum(random):
    yield format_cases([format_case(1, [MAX_VALUE] * MAX_N)])
    yield format_cases([format_case(3 * 10**13, random.draw_ints(MAX_N, 1, MAX_VALUE))])
    yield format_cases([format_case(1, [1] * MAX_N)])
    yield format_cases([format_case(10**9, range(MAX_N, 0, -1))])
