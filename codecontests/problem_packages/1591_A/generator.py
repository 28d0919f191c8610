from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(a):
    return format_lines(len(a), a)


def draw_surviving(random, n):
    a = random.draw_ints(1, 0, 1)
    rate = random.draw_int(1, 9) / 10
    while len(a) < n:
        a.append(int(a[-1] == 0 or random.draw_bool(rate)))
    return a


def generate_small_exhaustive(random):
    arrays = random.draw_shuffled(a for n in range(1, 9) for a in product((0, 1), repeat=n))
    yield from pack_cases(((1, format_case(a)) for a in arrays), 100, 100)
    for a in ([0], [1], [0, 0], [1, 0]):
        yield format_cases([format_case(a)])


def generate_medium(random):
    for max_size in (3, 8, 20, 100, 100):
        yield format_cases(
            format_case(draw_surviving(random, n)) for n in random.draw_ints(100, 1, max_size)
        )


def generate_maximum(random):
    arrays = [[1] * 100, [0] * 100, [0, 1] * 50, [1, 0] * 50]
    yield format_cases(map(format_case, arrays + [draw_surviving(random, 100) for _ in range(96)]))
    yield format_cases(
        format_case(([1] * index + [0, 0] + [1] * 100)[:100]) for index in range(100)
    )
