from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def draw_case(random, n, m):
    """Expected scores are uniform, extreme, or near the mean score, where both signs compete."""
    total = m * (m + 1) // 2
    rows = [
        random.draw_string(m, random.draw_element(("01", "01", "0001", "0111"))) for _ in range(n)
    ]
    expected = random.draw_element(
        (
            random.draw_ints(n, 0, total),
            random.draw_elements(n, (0, total)),
            [row.count("1") * (m + 1) // 2 for row in rows],
            [row.count("1") * (m + 1) // 2 for row in rows],
        )
    )
    return m, format_lines((n, m), expected, *rows)


def generate_small_exhaustive(random):
    """Includes the cases whose maximum surprise value is 0."""
    cases = []
    for n, m in ((1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (3, 1)):
        rows = list(map("".join, product("01", repeat=m)))
        for expected in product(range(m * (m + 1) // 2 + 1), repeat=n):
            cases += [(m, format_lines((n, m), expected, *s)) for s in product(rows, repeat=n)]
    yield from pack_cases(cases, 10**4, 10**4)


def generate_random(random):
    for max_n, max_m, count in ((5, 7, 2000), (10, 25, 200)):
        yield from pack_cases(
            (
                draw_case(random, random.draw_int(1, max_n), random.draw_int(1, max_m))
                for _ in range(count)
            ),
            10**4,
            10**4,
        )


def generate_most_cases(random):
    yield format_cases(
        draw_case(random, random.draw_element((1, 2, 3, 10)), 1)[1] for _ in range(10**4)
    )


def generate_maximum(random):
    m = 10**4
    for n in (10, 10, 1):
        yield format_cases([draw_case(random, n, m)[1]])
    yield format_cases(
        [
            format_lines(
                (10, m), [0] * 10, *(random.draw_string(m, "0" + "1" * 30) for _ in range(10))
            )
        ]
    )
