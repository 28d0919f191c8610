from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines((1, len(a)), a)) for a in arrays), 100, 10**5)


def generate_small_exhaustive(random):
    yield from pack_arrays(
        a for m in range(1, 6) for a in product(range(1, min(m, 4) + 1), repeat=m)
    )


def generate_random(random):
    yield from pack_arrays(
        random.draw_ints(random.draw_log_int(1, 300), 1, random.draw_element((2, 5, 30, 10**9)))
        for _ in range(500)
    )


def generate_maximum(random):
    increasing = sorted(random.draw_distinct(300, 1, 10**9))
    yield from pack_arrays(
        [increasing, increasing[::-1], [1] * 300, [10**9] * 300, [1, 10**9] * 150, range(1, 301)]
    )
    for low in (1, 10**9 - 40):
        yield from pack_arrays(random.draw_ints(300, low, 10**9) for _ in range(100))
