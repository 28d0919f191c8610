from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(start, target):
    return format_lines(len(start), start, target)


def draw_case(random, n):
    return format_case(
        *(
            random.draw_string(n, random.draw_element(("01?", "01????", "0?", "1?", "0011?")))
            for _ in range(2)
        )
    )


def generate_small_exhaustive(random):
    rows = {n: list(map("".join, product("01?", repeat=n))) for n in (2, 3)}
    yield from pack_cases(
        ((n, format_case(*pair)) for n in rows for pair in product(rows[n], repeat=2)), 1000, 2000
    )


def generate_medium(random):
    for case_count in (1000, 300, 200, 50, 20, 5):
        yield format_cases(draw_case(random, n) for n in random.draw_partition(2000, case_count, 2))


def generate_maximum(random):
    yield format_cases([format_case("?" * 2000, "?" * 2000)])
    yield format_cases([draw_case(random, 2000)])
    yield format_cases([format_case("01" * 500 + "10" * 500, "10" * 500 + "01" * 500)])
    yield format_cases([format_case("01" * 995 + "?" * 9, "?" * 1999)])
