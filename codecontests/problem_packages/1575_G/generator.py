from problemlib.generator import format_lines

MAX_SIZE = 10**5
MANY_DIVISORS = (83160, 98280, 55440, 65520, 75600, 85680, 90720, 92400, 95760)


def format_input(array):
    return format_lines(len(array), array)


def generate_small(random):
    for array in ([1, 1], [1, 2], [MAX_SIZE, MAX_SIZE], [99991, 99991, 1], [99856, 316, 99856, 4]):
        yield format_input(array)
    for bound in (4, 12, 100, MAX_SIZE) * 4:
        yield format_input(random.draw_ints(random.draw_int(2, 40), 1, bound))


def generate_medium(random):
    for n in (100, 961, 3000):
        yield format_input(random.draw_ints(n, 1, MAX_SIZE))
        yield format_input(random.draw_elements(n, MANY_DIVISORS))


def generate_maximum(random):
    yield format_input(random.draw_ints(MAX_SIZE, 1, MAX_SIZE))
    yield format_input(random.draw_elements(MAX_SIZE, MANY_DIVISORS))
    yield format_input(random.draw_elements(MAX_SIZE, (MAX_SIZE, 99991, 99991)))
    yield format_input(range(1, MAX_SIZE + 1))
