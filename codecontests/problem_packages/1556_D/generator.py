from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(k, array):
    return format_lines((len(array), k), array)


def generate_examples(random):
    yield format_input(6, [1, 6, 4, 2, 3, 5, 4])


def generate_small(random):
    for n in (3, 4, 5, 6):
        for high in (3, MAX_VALUE):
            for k in (1, random.draw_int(2, n - 1), n):
                yield format_input(k, random.draw_ints(n, 0, high))


def generate_boundaries(random):
    for value in (0, MAX_VALUE):
        yield format_input(2, [value] * 3)
    for k in (1, 2, 3):
        yield format_input(k, [0, MAX_VALUE, 2**29 - 1])
        yield format_input(k, random.draw_ints(3, 9 * 10**8, MAX_VALUE))


def generate_medium(random):
    for low, high in ((0, 1), (0, 20), (0, MAX_VALUE), (8 * 10**8, MAX_VALUE)):
        for n in (random.draw_int(7, 30), random.draw_int(31, 100)):
            yield format_input(random.draw_int(1, n), random.draw_ints(n, low, high))


def generate_maximum(random):
    yield format_input(9000, random.draw_ints(10**4, 0, MAX_VALUE))
