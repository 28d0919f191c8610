from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(h):
    return format_lines(len(h), h)


def generate_small(random):
    arrays = [a for n in (3, 4) for a in product(range(1, 9), repeat=n)]
    arrays += [random.draw_ints(random.draw_int(3, 9), 1, 40) for _ in range(4000)]
    yield format_cases(map(format_case, arrays))


def generate_medium(random):
    """Large final heaps let transfers propagate through the whole array."""
    cases = []
    for index in range(1500):
        n, bound = random.draw_log_int(3, 80), random.draw_element((100, 10**4, MAX_VALUE))
        h = random.draw_ints(n, 1, bound)
        if index % 3 == 0:
            h.sort()
        elif index % 3 == 1:
            h[-2:] = random.draw_ints(2, bound, min(MAX_VALUE, 10 * bound))
        cases.append(format_case(h))
    yield format_cases(cases)


def generate_boundaries(random):
    values = (1, 3, MAX_VALUE - 3, MAX_VALUE - 1, MAX_VALUE)
    yield format_cases(format_case(h) for n in (3, 4, 5) for h in product(values, repeat=n))


def generate_most_cases(random):
    yield format_cases(format_case(random.draw_ints(3, 1, 999)) for _ in range(66666))


def generate_maximum(random):
    n = 2 * 10**5
    for h in (
        sorted(random.draw_ints(n, 1, MAX_VALUE)),
        [1] + [MAX_VALUE] * (n - 1),
        random.draw_ints(n - 2, 1, 9999) + [MAX_VALUE] * 2,
    ):
        yield format_cases([format_case(h)])
