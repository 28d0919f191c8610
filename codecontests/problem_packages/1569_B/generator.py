from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def draw_case(random, n, second_type_count):
    types = random.draw_shuffled("2" * second_type_count + "1" * (n - second_type_count))
    return format_lines(n, "".join(types))


def generate_small_exhaustive(random):
    cases = [(n, format_lines(n, "".join(s))) for n in range(2, 9) for s in product("12", repeat=n)]
    yield from pack_cases(random.draw_shuffled(cases), 200, 10**4)


def generate_random(random):
    sizes = random.draw_ints(200, 9, 50)
    yield format_cases(draw_case(random, n, random.draw_log_int(1, n + 1) - 1) for n in sizes)


def generate_maximum(random):
    yield format_cases(draw_case(random, 50, i % 51) for i in random.draw_permutation(200))
