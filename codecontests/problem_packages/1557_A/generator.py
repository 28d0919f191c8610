from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9


def format_case(a):
    return format_lines(len(a), a)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in (2, 3, 4) for a in product(range(-2, 3), repeat=n))


def generate_random(random):
    ranges = [(-9, 9), (-MAX_VALUE, MAX_VALUE), (-MAX_VALUE, -1), (1, MAX_VALUE), (-9999, 0)]
    yield format_cases(
        format_case(random.draw_ints(random.draw_log_int(2, 80), *ranges[i % 5]))
        for i in range(300)
    )


def generate_cancellation(random):
    """The maximum and the average of the remainder nearly cancel, which exposes float32."""
    cases = [[-MAX_VALUE] * 2, [MAX_VALUE] * 2, [MAX_VALUE, -MAX_VALUE], [-MAX_VALUE] * 7]
    for index in range(60):
        bound = 10 ** (2 + index % 7)
        a = [bound, *random.draw_ints(random.draw_int(1, 12), -bound, 9 - bound)]
        cases.append(random.draw_shuffled(a))
    yield format_cases(map(format_case, cases))


def generate_most_cases(random):
    yield format_cases(format_case([i % 5 - 2] * 300) for i in range(1000))


def generate_maximum(random):
    arrays = [
        random.draw_ints(10**5, -MAX_VALUE, MAX_VALUE),
        [MAX_VALUE] * 10**5,
        [-MAX_VALUE] * 10**5,
    ]
    yield format_cases(map(format_case, arrays))
    yield format_cases(map(format_case, [range(-50000, 50000), range(10**5, 0, -1)]))
