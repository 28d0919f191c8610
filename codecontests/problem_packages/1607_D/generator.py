from itertools import combinations_with_replacement, product

from problemlib.generator import format_cases, format_lines

MAX_SIZE = 2 * 10**5
MAX_VALUE = 10**9


def format_case(elements):
    values, colors = zip(*elements, strict=True)
    return format_lines(len(values), values, "".join(colors))


def draw_case(random, n, slack, is_perturbed):
    """A feasible array; a perturbation moves one element just past its assigned value."""
    blue_count = random.draw_int(0, n)
    elements = [
        (value + offset, "B") if value <= blue_count else (value - offset, "R")
        for value, offset in enumerate(random.draw_ints(n, 0, slack), 1)
    ]
    if is_perturbed:
        index = random.draw_int(0, n - 1)
        elements[index] = (index, "B") if index < blue_count else (index + 2, "R")
    return format_case(random.draw_shuffled(elements))


def generate_small_exhaustive(random):
    cases = [
        c
        for n in (1, 2, 3, 4)
        for c in combinations_with_replacement(product(range(-1, n + 2), "BR"), n)
    ]
    yield format_cases(format_case(random.draw_shuffled(case)) for case in cases)


def generate_near_feasible(random):
    for count, max_size in ((10000, 10), (300, 200)):
        yield format_cases(
            draw_case(random, n, random.draw_element((0, 1, 2, n)), random.draw_bool())
            for n in random.draw_ints(count, 1, max_size)
        )


def generate_boundaries(random):
    elements = list(product((-MAX_VALUE, 1, 2, MAX_VALUE), "BR"))
    yield format_cases(format_case(c) for n in (1, 2, 3) for c in product(elements, repeat=n))


def generate_maximum(random):
    yield format_cases([draw_case(random, MAX_SIZE, MAX_VALUE - MAX_SIZE, False)])
    yield format_cases([draw_case(random, MAX_SIZE, 0, True)])
    yield format_cases([format_case([(MAX_SIZE, "B")] * MAX_SIZE)])
    yield format_cases([format_case([(1, "R")] * MAX_SIZE)])
