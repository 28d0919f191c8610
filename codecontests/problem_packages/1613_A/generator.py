from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**6


def generate_small_exhaustive(random):
    numbers = list(product((1, 2, 9, 10, 11, 19, 20, 99, 100, 101, 110, 1000), range(5)))
    yield format_cases(format_lines(a, b) for a, b in product(numbers, repeat=2))


def generate_boundaries(random):
    exponents = (0, 1, 5, 6, 7, 8, 10, 13, 19, 20, 64, 309, MAX_VALUE - 7, MAX_VALUE - 6, MAX_VALUE)
    numbers = list(product((1, 9, 1000, 100000, 999999, MAX_VALUE), exponents))
    yield format_cases(format_lines(a, b) for a, b in product(numbers, repeat=2))


def generate_near_equal(random):
    """One number in two representations, with a mantissa changed by at most 1."""
    for max_exponent in (12, MAX_VALUE - 6):
        cases = []
        for _ in range(10**4):
            shift = random.draw_int(0, 6)
            x, p = random.draw_int(1, 10 ** (6 - shift)), random.draw_int(0, max_exponent)
            scaled = min(MAX_VALUE, max(1, x * 10**shift + random.draw_int(-1, 1)))
            cases.append(format_lines(*random.draw_shuffled([(x, p + shift), (scaled, p)])))
        yield format_cases(cases)


def generate_random(random):
    for max_exponent in (8, 40, MAX_VALUE):
        yield format_cases(
            format_lines(
                *(
                    (random.draw_log_int(1, MAX_VALUE), random.draw_int(0, max_exponent))
                    for _ in range(2)
                )
            )
            for _ in range(10**4)
        )


def generate_maximum(random):
    yield format_cases(
        format_lines(*random.draw_shuffled([(x, MAX_VALUE), (MAX_VALUE, 0)]))
        for x in random.draw_ints(10**4, 1, MAX_VALUE)
    )
