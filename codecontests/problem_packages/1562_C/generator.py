from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(s):
    return format_lines(len(s), s)


def format_single_zero(n, index):
    return format_case("1" * index + "0" + "1" * (n - index - 1))


def generate_small_exhaustive(random):
    yield from pack_cases(
        ((n, format_case("".join(s))) for n in range(2, 11) for s in product("01", repeat=n)),
        1000,
        10**5,
    )


def generate_single_zero(random):
    cases = [
        format_single_zero(n, index)
        for n in (11, 12, 13, 14, 65, 66, 131, 200)
        for index in range(n)
    ]
    yield format_cases(cases + [format_case(digit * n) for digit in "01" for n in range(11, 100)])


def generate_medium(random):
    yield format_cases(
        format_case(random.draw_string(n, random.draw_element(("01", "00001", "01111111"))))
        for n in random.draw_partition(10**5, 1000, 2)
    )


def generate_maximum(random):
    n = 2 * 10**4
    yield format_cases(
        format_single_zero(n, index) for index in (0, n // 2 - 1, n // 2, n // 2 + 1, n - 1)
    )
    yield format_cases(
        map(
            format_case,
            ("1" * n, "1" * (n - 1), "0" * n, random.draw_string(n, "01"), "1" + "0" * (n - 1)),
        )
    )
    yield format_cases([format_case("1" * n)] * 5)
