from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_VALUE = 10**18


def format_case(a):
    return format_lines(len(a), a)


def draw_case(random, n, bound):
    """Alternate multiples of two divisors with a common factor; optionally plant a violation."""
    common = random.draw_log_int(1, bound // 8) if random.draw_bool() else 1
    divisors = [common * random.draw_log_int(1, bound // common) for _ in range(2)]
    a = [divisors[i % 2] * random.draw_int(1, bound // divisors[i % 2]) for i in range(n)]
    for _ in range(random.draw_int(0, 2)):
        index = random.draw_element((0, n - 1, n - 2, random.draw_int(0, n - 1)))
        a[index] = random.draw_element((a[index - 1], divisors[1 - index % 2], common))
    return format_case(a)


def generate_small_exhaustive(random):
    arrays = [a for n in (2, 3, 4) for a in product((1, 2, 3, 4, 6, 12), repeat=n)]
    yield from pack_cases(((1, format_case(a)) for a in arrays), 1000, 1000)


def generate_planted(random):
    for max_n, bound in ((8, 30), (12, 1000), (6, MAX_VALUE), (30, MAX_VALUE)):
        yield format_cases(draw_case(random, random.draw_int(2, max_n), bound) for _ in range(1000))


def generate_boundaries(random):
    values = (1, 2**32, 2**59, MAX_VALUE - 11, MAX_VALUE - 1, MAX_VALUE)
    yield format_cases(
        format_case((pair * 50)[:n]) for pair in product(values, repeat=2) for n in (2, 3, 99, 100)
    )


def generate_maximum(random):
    yield format_cases(draw_case(random, 100, MAX_VALUE) for _ in range(1000))
