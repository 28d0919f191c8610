from itertools import product

from problemlib.generator import format_cases, format_lines


def format_case(a):
    return format_lines(len(a), a)


def draw_nearly_increasing(random, n):
    a = sorted(random.draw_distinct(n, 1, random.draw_element((n, 3 * n, 10**9))))
    index = random.draw_element((0, n - 2, random.draw_int(0, n - 2)))
    mutation = random.draw_int(0, 3)
    if mutation == 0:
        a[index] = a[index + 1]
    elif mutation == 1:
        a[index], a[index + 1] = a[index + 1], a[index]
    return format_case(a)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(2, 6) for a in product(range(1, 6), repeat=n))


def generate_medium(random):
    yield format_cases(draw_nearly_increasing(random, n) for n in random.draw_ints(600, 6, 150))


def generate_most_cases(random):
    yield format_cases(draw_nearly_increasing(random, n) for n in random.draw_ints(10**4, 2, 9))


def generate_maximum(random):
    n = 10**5
    yield format_cases(map(format_case, (range(1, n), range(1, n + 1), [*range(1, n - 1), n - 2])))
    yield format_cases(
        map(
            format_case,
            (range(10**9 - n + 2, 10**9 + 1), random.draw_ints(n, 1, 10**9), [1] * (n - 1)),
        )
    )
