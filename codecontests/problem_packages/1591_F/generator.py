from problemlib.generator import format_lines

MAX_SIZE = 2 * 10**5
MAX_VALUE = 10**9
MODULUS = 998244353


def format_input(array):
    return format_lines(len(array), array)


def generate_small(random):
    yield from map(format_input, ([1], [5], [1, 1], [1, 2, 1], [1, 2, 2, 1], [2, 1, 1, 3], [2] * 6))
    for n in range(2, 12):
        for low, high in ((1, 5), (1, MAX_VALUE)):
            yield format_input(random.draw_ints(n, low, high))


def generate_near_modulus(random):
    values = (MODULUS - 1, MODULUS, MODULUS + 1, MAX_VALUE)
    for value in values:
        yield format_input([value])
        yield format_input([value] * 2)
    for n in (3, 4, 9, 50):
        yield format_input(random.draw_elements(n, (*values, 2, 3)))


def generate_medium(random):
    for low, high in ((2, 4), (2, 100), (1, MAX_VALUE), (MODULUS - 10, MAX_VALUE)):
        array = random.draw_ints(random.draw_int(30, 1000), low, high)
        yield from map(format_input, (array, sorted(array), sorted(array)[::-1]))


def generate_maximum(random):
    array = random.draw_ints(MAX_SIZE, 1, MAX_VALUE)
    yield format_input(array)
    yield format_input(sorted(array))
    yield format_input(range(MAX_SIZE, 0, -1))
    yield format_input([MAX_VALUE] * (MAX_SIZE - 1))
    yield format_input([MAX_VALUE - i if i % 2 else 1 + i % 3 for i in range(MAX_SIZE)])
