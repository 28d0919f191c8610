from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**5


def format_case(a):
    return format_lines(len(a), a)


def generate_small(random):
    arrays = [a for n in range(1, 6) for a in product(range(1, 6), repeat=n)]
    arrays += [random.draw_ints(random.draw_int(2, 10), 1, 40) for _ in range(3000)]
    yield format_cases(map(format_case, arrays))


def generate_medium(random):
    arrays = [
        random.draw_ints(random.draw_int(10, 100), 1, random.draw_log_int(2, MAX_VALUE))
        for _ in range(150)
    ]
    arrays += [[random.draw_log_int(1, MAX_VALUE) for _ in range(100)] for _ in range(30)]
    yield format_cases(map(format_case, arrays))


def generate_most_cases(random):
    yield format_cases(format_case(random.draw_ints(1 + i % 3, 1, MAX_VALUE)) for i in range(10**4))


def generate_maximum(random):
    n = 10**5
    for a in (random.draw_ints(n, 1, MAX_VALUE), range(n, 0, -1), [MAX_VALUE] * (n - 1) + [1]):
        yield format_cases([format_case(a)])


def generate_distinct_states(random):
    """An increasing suffix follows a long prefix, so many right ends have distinct states."""
    a = [MAX_VALUE] * 20000 + list(range(1, MAX_VALUE, 10))
    yield format_cases([format_case(a), format_case([MAX_VALUE, 1] * 5000)])
