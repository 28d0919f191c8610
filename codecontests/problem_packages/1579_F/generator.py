from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(d, a):
    return format_lines((len(a), d), a)


def draw_array(random, n, zero_count):
    a = [1] * n
    for index in random.draw_ints(zero_count, 0, n - 1):
        a[index] = 0
    return a


def generate_small_exhaustive(random):
    cases = [
        (n, format_case(d, a))
        for n in range(1, 9)
        for d in range(1, n + 1)
        for a in product((0, 1), repeat=n)
    ]
    yield from pack_cases(random.draw_shuffled(cases), 1000, 10**6)


def generate_medium(random):
    for max_length in (8, 40):
        cases = []
        for _ in range(1000):
            cycle_count, length = random.draw_int(1, 6), random.draw_int(2, max_length)
            n = cycle_count * length
            a = draw_array(random, n, random.draw_log_int(1, 2 * n))
            cases.append(format_case(cycle_count * random.draw_int(1, length), a))
        yield format_cases(cases)


def generate_maximum(random):
    """A single zero maximizes the step count; large d overflows index * d."""
    n = 10**6
    yield format_cases([format_case(700001, draw_array(random, n, 1))])
    yield format_cases([format_case(n // 2, [0] * (n // 2) + [1] * (n // 2))])
    yield format_cases([format_case(999000, draw_array(random, n, 20000))])
    m = n // 5
    yield format_cases(
        [
            format_case(1, [1] * m),
            format_case(m, [0] * m),
            format_case(1, [0] + [1] * (m - 1)),
            format_case(m - 1, [1] * (m - 1) + [0]),
            format_case(2, [0] + [1] * (m - 1)),
        ]
    )
