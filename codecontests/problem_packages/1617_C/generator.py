from itertools import combinations_with_replacement

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 10**5
MAX_VALUE = 10**9


def format_case(array):
    return format_lines(len(array), array)


def draw_case(random, n, slack, is_perturbed):
    """Each value v is kept or replaced by at least 2v + 1; a perturbation uses 2v instead."""
    kept_percent = random.draw_int(0, 90)
    columns = range(1, n + 1), random.draw_ints(n, 0, 99), random.draw_ints(n, 0, slack)
    array = [
        v if percent < kept_percent else 2 * v + 1 + offset
        for v, percent, offset in zip(*columns, strict=True)
    ]
    if is_perturbed:
        value = random.draw_int(1, n)
        array[value - 1] = 2 * value
    return format_case(random.draw_shuffled(array))


def generate_small_exhaustive(random):
    arrays = [a for n in range(1, 6) for a in combinations_with_replacement(range(1, 2 * n + 3), n)]
    yield format_cases(format_case(random.draw_shuffled(a)) for a in arrays)


def generate_near_feasible(random):
    for count, max_size in ((10000, 10), (300, 200)):
        yield format_cases(
            draw_case(
                random, n, random.draw_element((0, 1, n, MAX_VALUE - 2 * n - 1)), random.draw_bool()
            )
            for n in random.draw_ints(count, 1, max_size)
        )


def generate_maximum(random):
    n = MAX_SIZE
    yield format_cases([draw_case(random, n, 0, False), draw_case(random, n, 0, True)])
    yield format_cases(map(format_case, ([MAX_VALUE] * n, random.draw_ints(n, 1, MAX_VALUE))))
    yield format_cases(map(format_case, (range(n, 0, -1), [n] * n)))
