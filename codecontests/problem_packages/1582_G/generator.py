from itertools import product

from problemlib.generator import format_lines

LIMIT = 10**6


def format_input(array, operators):
    return format_lines(len(array), array, "".join(operators))


def draw_matched(random, n, values, mismatch_per_mille):
    """Most divisions cancel an earlier multiplication, so simple segments are long."""
    array, operators, stack = [], [], []
    for value, choice in zip(
        random.draw_elements(n, values), random.draw_ints(n, 0, 999), strict=True
    ):
        if choice < mismatch_per_mille:
            operator = "/"
        elif stack and choice % 2:
            value, operator = stack.pop(), "/"
        else:
            stack.append(value)
            operator = "*"
        array.append(value)
        operators.append(operator)
    return format_input(array, operators)


def generate_small(random):
    for array, operators in product(([1, 1], [LIMIT, LIMIT]), ("**", "*/", "/*", "//")):
        yield format_input(array, operators)
    for values in ((1, 2), (1, 2, 3, 4, 6, 12), (2, 4, 8, 9, 27, 36, 25)):
        for n in (5, 12, 40):
            yield format_input(random.draw_elements(n, values), random.draw_string(n, "**/"))


def generate_small_matched(random):
    """Short arrays with long simple segments, and arrays with a single operator."""
    for values, n in product(((2, 3, 6), (1, 2, 4, 8, 16), range(1, 31)), (3, 4, 7, 16, 33, 64)):
        yield draw_matched(random, n, values, 100)
    for operator, values in product("*/", ((1,), (1, 1, 1, 2), (2, 3, 999983))):
        yield format_input(random.draw_elements(20, values), operator * 20)


def generate_medium(random):
    boundary_values = (
        1,
        2,
        997,
        997**2,
        991 * 997,
        499979,
        999958,
        999983,
        2**19,
        510510,
        720720,
        LIMIT,
    )
    for values in (range(1, 13), range(1, 101), range(1, LIMIT + 1), boundary_values):
        for mismatch_per_mille in (10, 150):
            yield draw_matched(random, random.draw_int(300, 3000), values, mismatch_per_mille)


def generate_maximum(random):
    yield draw_matched(random, LIMIT, range(1, LIMIT + 1), 0)
    yield format_input(
        random.draw_ints(LIMIT // 2, 1, 9) * 2, "*" * (LIMIT // 2) + "/" * (LIMIT // 2)
    )


def generate_repeated_factors(random):
    """The values have the maximum prime factor count, or are the largest prime."""
    yield format_input(
        [2**19] * 600000 + [999983] * 400000, "*" * 500000 + "/" * 100000 + "**/*" * 100000
    )
