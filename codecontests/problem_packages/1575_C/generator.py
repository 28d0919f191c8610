from problemlib.generator import format_lines

MAX_VALUE = 200000
MAX_PRIME = 199999


def format_input(m, k, array):
    return format_lines((len(array), m, k), array)


def draw_array(random, n, k, is_divisible, max_value=MAX_VALUE):
    """For k > 1, the sum is a multiple of k exactly if is_divisible is true."""
    array = random.draw_ints(n - 1, 0, max_value)
    residue = 0 if is_divisible or k == 1 else random.draw_int(1, k - 1)
    return [*array, (residue - sum(array)) % k]


def generate_small(random):
    for m, k, array in ((1, 1, [0]), (1, 2, [1]), (2, 2, [1]), (1, 3, [0, 0]), (4, 1, [3, 5])):
        yield format_input(m, k, array)
    for k in (2, 3, 5, 13):
        for m in sorted({1, 2, k - 1, k, k + 1, 3 * k, 2 * k + 3}):
            yield format_input(m, k, draw_array(random, random.draw_int(1, 9), k, False, 20))
        for m in (1, 6):
            yield format_input(m, k, draw_array(random, random.draw_int(2, 9), k, True, 20))


def generate_medium(random):
    for k in (2, 127, 257, 1009):
        for m in (k // 2, 7 * k, MAX_VALUE - 1):
            yield format_input(m, k, draw_array(random, 300, k, False))
    yield format_input(MAX_VALUE, MAX_PRIME, [MAX_VALUE])
    yield format_input(MAX_PRIME, MAX_PRIME, [1, MAX_VALUE, 7])


def generate_maximum(random):
    yield format_input(MAX_VALUE, 1, random.draw_ints(MAX_VALUE, 0, 9))
    yield format_input(MAX_VALUE, MAX_PRIME, [0] * MAX_VALUE)
    yield format_input(MAX_VALUE, 2, draw_array(random, MAX_VALUE, 2, False, 1))
    yield format_input(MAX_VALUE - 1, 3, [0] * (MAX_VALUE - 1) + [1])
    for m, k, is_divisible in (
        (123456, MAX_PRIME, False),
        (MAX_VALUE, 131071, True),
        (MAX_VALUE, 65537, False),
    ):
        yield format_input(m, k, draw_array(random, MAX_VALUE, k, is_divisible))
