from problemlib.generator import format_lines

MAX_SIZE = 2 * 10**5
MAX_VALUE = 3 * 10**5


def format_input(array):
    return format_lines(len(array), array)


def generate_small(random):
    for n in (2, 3, 5, 20, 200):
        for bound in (n, 2 * n, 1000, MAX_VALUE):
            yield format_input(random.draw_distinct(n, 1, bound))


def generate_boundaries(random):
    yield format_input([1, MAX_VALUE])
    yield format_input([MAX_VALUE, 1])
    values = [1, 2, 3, 7, 547, 548, 10**5, 150000, 150001, 2**17, 2**18, MAX_VALUE - 1, MAX_VALUE]
    for array in (values, values[::-1], random.draw_shuffled(values)):
        yield format_input(array)


def generate_maximum(random):
    yield format_input(random.draw_distinct(MAX_SIZE, 1, MAX_VALUE))
    yield format_input(range(1, MAX_SIZE + 1))
    yield format_input([*range(MAX_VALUE, 200000, -1), *range(100000, 0, -1)])
