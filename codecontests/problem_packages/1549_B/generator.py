from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_TOTAL_SIZE = 2 * 10**5 - 1


def format_case(enemy, own):
    return format_lines(len(own), enemy, own)


def draw_case(random, n):
    return format_case(
        *(random.draw_string(n, random.draw_element(("01", "0111", "0001"))) for _ in range(2))
    )


def generate_small_exhaustive(random):
    rows = [["".join(row) for row in product("01", repeat=n)] for n in range(2, 7)]
    yield format_cases(
        random.draw_shuffled(
            format_case(a, b) for options in rows for a, b in product(options, repeat=2)
        )
    )


def generate_medium(random):
    yield format_cases(draw_case(random, n) for n in random.draw_ints(1000, 7, 120))


def generate_most_cases(random):
    yield format_cases(
        draw_case(random, n) for n in random.draw_partition(MAX_TOTAL_SIZE, 20000, 2)
    )


def generate_maximum(random):
    n = MAX_TOTAL_SIZE
    yield format_cases([draw_case(random, n)])
    for enemy, own in (("1" * n, "1" * n), ("0" * n, "1" * n), (("10" * n)[:n], ("01" * n)[:n])):
        yield format_cases([format_case(enemy, own)])
