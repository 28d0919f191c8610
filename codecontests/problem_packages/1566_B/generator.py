from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 10**5


def format_strings(strings):
    return format_cases(map(format_lines, strings))


def draw_runs(random, n, run_count, first):
    return "".join(
        "01"[(first + index) % 2] * length
        for index, length in enumerate(random.draw_partition(n, run_count))
    )


def generate_small_exhaustive(random):
    yield format_strings("".join(s) for n in range(1, 12) for s in product("01", repeat=n))


def generate_few_runs(random):
    yield format_strings(
        draw_runs(random, n, random.draw_int(1, 6), random.draw_int(0, 1))
        for n in random.draw_ints(400, 12, 240)
    )


def generate_most_cases(random):
    yield format_strings(
        draw_runs(random, 10, random.draw_int(1, 5), random.draw_int(0, 1)) for _ in range(10000)
    )


def generate_maximum(random):
    for run_count, first in ((1, 0), (1, 1), (2, 0), (3, 1), (3, 0), (MAX_N, 0)):
        yield format_strings([draw_runs(random, MAX_N, run_count, first)])
    yield format_strings(["0" + "1" * (MAX_N - 2) + "0"])
