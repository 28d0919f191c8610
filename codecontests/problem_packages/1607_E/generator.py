from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_SIZE = 10**6


def pack_boards(cases):
    return pack_cases(((len(s), format_lines((n, m), s)) for n, m, s in cases), 10**4, MAX_SIZE)


def generate_small_exhaustive(random):
    strings = ["".join(s) for length in range(1, 6) for s in product("LRUD", repeat=length)]
    yield from pack_boards((n, m, s) for n, m in product((1, 2, 3), repeat=2) for s in strings)


def generate_random(random):
    for bound, max_length, count in ((6, 30, 6000), (25, 300, 1000)):
        yield from pack_boards(
            (
                *random.draw_ints(2, 1, bound),
                random.draw_string(
                    random.draw_int(1, max_length),
                    "LRUD" + random.draw_string(random.draw_int(0, 2), "LRUD"),
                ),
            )
            for _ in range(count)
        )


def generate_large_boards(random):
    yield from pack_boards(
        (*random.draw_elements(2, (2, 65536, MAX_SIZE, MAX_SIZE)), random.draw_string(20, "LRUD"))
        for _ in range(10**4)
    )


def generate_maximum(random):
    n = MAX_SIZE
    yield from pack_boards(
        [
            (n, n, "L" * n),
            (n, 1, "U" * (n - 1) + "R"),
            (n, n, random.draw_string(n, "LRUD")),
            (150000, 160000, random.draw_string(n, "LRRUDD")),
            (2, 2, "LURD" * (n // 4 - 1) + "RRRR"),
        ]
    )
