from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(a):
    return format_lines(len(a), a)


def draw_symmetric(random, pair_count, low, high):
    values = random.draw_ints(pair_count, low, high)
    return random.draw_shuffled(values + [low + high - value for value in values])


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(3, 7) for a in product(range(4), repeat=n))


def generate_medium(random):
    cases = []
    for n in random.draw_ints(1000, 2, 30):
        span = random.draw_log_int(1, MAX_VALUE)
        low = random.draw_element((0, MAX_VALUE - span))
        a = draw_symmetric(random, n, low, low + span)
        if random.draw_bool(0.4):
            a[0] = abs(a[0] - 1)
        cases.append(format_case(a))
    yield format_cases(cases)


def generate_most_cases(random):
    lows = random.draw_elements(10**4, (0, MAX_VALUE - 4))
    yield format_cases(
        format_case(random.draw_ints(random.draw_int(3, 8), low, low + 4)) for low in lows
    )


def generate_precision(random):
    """The mean differs from an integer by 1 / n."""
    yield format_cases([format_case([MAX_VALUE] * 199999 + [MAX_VALUE - 1])])
    yield format_cases([format_case([0] * 199999 + [1])])


def generate_maximum(random):
    yield format_cases([format_case([MAX_VALUE] * 200000)])
    yield format_cases([format_case(draw_symmetric(random, 10**5, 0, MAX_VALUE))])
    yield format_cases([format_case([0, 1] * 10**5)])
    yield format_cases([format_case(random.draw_shuffled([1, 2, 3] * 66666))])
