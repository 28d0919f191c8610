from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_cases, format_lines


def draw_keyboard(random):
    return "".join(random.draw_shuffled(ascii_lowercase))


def generate_small_exhaustive(random):
    words = [*ascii_lowercase, *map("".join, product(ascii_lowercase, repeat=2))]
    yield format_cases(format_lines(draw_keyboard(random), word) for word in words)


def generate_random(random):
    cases = []
    for length in random.draw_ints(1000, 1, 50):
        letters = random.draw_string(random.draw_log_int(1, 60), ascii_lowercase)
        cases.append(format_lines(draw_keyboard(random), random.draw_string(length, letters)))
    yield format_cases(cases)


def generate_maximum(random):
    cases = []
    for keys in [
        ascii_lowercase,
        ascii_lowercase[::-1],
        *(draw_keyboard(random) for _ in range(248)),
    ]:
        words = (
            (keys[0] + keys[-1]) * 25,
            keys[-1] * 50,
            (keys * 2)[:50],
            random.draw_string(50, keys),
        )
        cases += [format_lines(keys, word) for word in words]
    yield format_cases(cases)
