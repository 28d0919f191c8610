from problemlib.generator import format_lines, pack_cases

MAX_N = 10**5


def pack_values(values):
    return pack_cases(((n, format_lines(n)) for n in values), MAX_N, MAX_N)


def generate_small_exhaustive(random):
    yield from pack_values(range(1, 447))


def generate_random(random):
    yield from pack_values(random.draw_log_int(1, MAX_N) for _ in range(40))


def generate_most_cases(random):
    yield from pack_values([1] * MAX_N)


def generate_maximum(random):
    yield from pack_values((MAX_N, MAX_N - 1, MAX_N // 2, MAX_N // 2))
