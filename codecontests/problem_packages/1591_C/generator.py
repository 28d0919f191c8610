from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_VALUE = 10**9
MAX_SIZE = 200000


def pack_inputs(pairs):
    return pack_cases(((len(x), format_lines((len(x), k), x)) for k, x in pairs), 10500, MAX_SIZE)


def generate_small_exhaustive(random):
    yield from pack_inputs(
        (k, x)
        for n in range(1, 5)
        for x in product((-3, -1, 0, 1, 2, 3), repeat=n)
        for k in range(1, n + 1)
    )


def generate_random(random):
    ranges = ((-9, 9), (0, 20), (-20, 0), (-MAX_VALUE, MAX_VALUE), (1, MAX_VALUE), (-MAX_VALUE, -1))
    yield from pack_inputs(
        (random.draw_log_int(1, n), random.draw_ints(n, *bounds))
        for n in random.draw_ints(200, 1, 50)
        for bounds in ranges
    )


def generate_many_cases(random):
    yield from pack_inputs(
        (random.draw_int(1, n), random.draw_ints(n, -20, 20)) for n in random.draw_ints(10500, 1, 9)
    )


def generate_maximum(random):
    yield from pack_inputs(
        [
            (1, random.draw_elements(MAX_SIZE, (-MAX_VALUE, MAX_VALUE, MAX_VALUE - 1))),
            (3, random.draw_ints(MAX_SIZE, -99999, -1)),
            (MAX_SIZE // 2 - 1, range(MAX_SIZE, 0, -1)),
            (MAX_SIZE, random.draw_ints(MAX_SIZE, -9, 9)),
            (1, [0] * MAX_SIZE),
        ]
    )
