from itertools import permutations, product

from problemlib.generator import format_cases, format_lines


def format_case(p, votes):
    return format_lines(len(p), p, "".join(votes))


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(p, votes)
        for n in range(1, 6)
        for p in permutations(range(1, n + 1))
        for votes in product("01", repeat=n)
    )


def generate_medium(random):
    yield format_cases(
        format_case(
            random.draw_permutation(n),
            random.draw_string(n, random.draw_element(("01", "00001", "01111", "0", "1"))),
        )
        for n in random.draw_ints(400, 6, 150)
    )


def generate_most_cases(random):
    yield format_cases(
        format_case(random.draw_permutation(n), random.draw_string(n, "01"))
        for n in random.draw_ints(10**4, 1, 10)
    )


def generate_maximum(random):
    n = 2 * 10**5
    yield format_cases([format_case(random.draw_permutation(n), random.draw_string(n, "01"))])
    yield format_cases([format_case(range(n, 0, -1), "0" * (n // 2) + "1" * (n // 2))])
    yield format_cases([format_case(range(1, n + 1), "1" * (n - 1) + "0")])
