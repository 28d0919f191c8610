from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines(s)) for s in strings), 100, 100)


def generate_small_exhaustive(random):
    yield from pack_strings("".join(s) for n in range(1, 9) for s in product("ab", repeat=n))
    yield from pack_strings("".join(s) for n in range(1, 5) for s in product("axz", repeat=n))


def generate_periodic(random):
    for period in ("z", "ab", "aab"):
        yield from pack_strings((period * 100)[:n] for n in range(1, 101))


def generate_near_squares(random):
    """Squares, and squares with a letter replaced, a letter inserted or one half permuted."""
    strings = []
    for alphabet, n in product(("ab", ascii_lowercase), range(1, 51)):
        half, letter = random.draw_string(n, alphabet), random.draw_element(alphabet)
        square, index = half * 2, random.draw_int(0, 2 * n - 1)
        strings += [square, half + half[::-1], half + "".join(random.draw_shuffled(half))]
        strings += [square[:i] + letter + square[i + 1 :] for i in (0, n - 1, 2 * n - 1, index)]
        if n < 50:
            strings += [half + letter + half, square + letter, letter + square]
    yield from pack_strings(random.draw_shuffled(strings))


def generate_maximum(random):
    yield from pack_strings(random.draw_string(50, ascii_lowercase) * 2 for _ in range(100))
