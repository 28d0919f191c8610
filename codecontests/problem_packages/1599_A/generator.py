from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 2 * 10**5
MAX_VALUE = 10**9


def format_input(weights, sides):
    return format_lines(len(weights), weights, sides)


def generate_small_exhaustive(random):
    for n in (1, 2, 3, 4):
        for sides in product("LR", repeat=n):
            yield format_input(random.draw_distinct(n, 1, n + 2), "".join(sides))


def generate_medium(random):
    for n in (5, 6, 9, 20, 51, 200):
        for low, high in ((1, n), (1, MAX_VALUE), (MAX_VALUE - n, MAX_VALUE)):
            alphabet = random.draw_element(("LR", "LLLLR", "LRRRR"))
            yield format_input(random.draw_distinct(n, low, high), random.draw_string(n, alphabet))
    yield format_input(random.draw_shuffled(2**e for e in range(30)), random.draw_string(30, "LR"))


def generate_maximum(random):
    yield format_input(
        random.draw_distinct(MAX_SIZE, 1, MAX_VALUE), random.draw_string(MAX_SIZE, "LR")
    )
    yield format_input(range(MAX_SIZE, 0, -1), "LR" * (MAX_SIZE // 2))
    yield format_input(range(1, MAX_SIZE), "R" * (MAX_SIZE - 1))
