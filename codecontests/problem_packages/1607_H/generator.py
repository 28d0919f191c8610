from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**6
MAX_SIZE = 200000


def format_case(dishes):
    return format_lines("", len(dishes), *dishes)


def draw_dishes(random, n, totals, max_width):
    """Each dish retains one of totals, and its remaining fish ranges over a random interval."""
    dishes = []
    for total in random.draw_elements(n, totals):
        low = random.draw_int(max(0, total - MAX_VALUE), min(total, MAX_VALUE))
        high = min(total, MAX_VALUE, low + random.draw_int(0, max_width))
        dishes.append((high, total - low, high - low))
    return dishes


def generate_small_exhaustive(random):
    dishes = [(a, b, m) for a, b in product(range(4), repeat=2) for m in range(a + b + 1)]
    yield format_cases(format_case(case) for n in (1, 2) for case in product(dishes, repeat=n))


def generate_random(random):
    families = (
        ((6,), 3),
        ((9, 10), 5),
        ((40,), 12),
        ((0, 1, 30), 30),
        ((MAX_VALUE, 3 * MAX_VALUE // 2), 200000),
    )
    yield format_cases(
        format_case(draw_dishes(random, n, totals, max_width))
        for n in random.draw_ints(200, 2, 30)
        for totals, max_width in families
    )
    values = (0, 1, MAX_VALUE - 1, MAX_VALUE)
    dishes = [
        (a, b, m) for a, b in product(values, repeat=2) for m in (0, a, b, a + b, (a + b) // 2)
    ]
    yield format_cases(format_case(random.draw_elements(8, dishes)) for _ in range(200))


def generate_many_cases(random):
    dishes = [(a, b, m) for a, b in product(range(7), repeat=2) for m in range(a + b + 1)]
    yield format_cases(
        format_case(random.draw_elements(n, dishes)) for n in random.draw_ints(10000, 1, 7)
    )


def generate_maximum(random):
    yield format_cases([format_case(draw_dishes(random, MAX_SIZE, (MAX_VALUE,), 99))])
    yield format_cases([format_case([(1, 1, 1)] * MAX_SIZE)])
    # Distinct totals, then long intervals with one total.
    dishes = [(a, 0, 0) for a in random.draw_permutation(80000)]
    yield format_cases([format_case(dishes + draw_dishes(random, 30000, (MAX_VALUE,), MAX_VALUE))])
