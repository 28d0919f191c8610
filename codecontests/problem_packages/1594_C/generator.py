from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_lines, pack_cases

MAX_SIZE = 3 * 10**5


def pack_strings(pairs):
    return pack_cases(((len(s), format_lines((len(s), c), s)) for c, s in pairs), 10**4, MAX_SIZE)


def draw_case(random, n):
    """Return c and a string whose second half has at most one c."""
    c, *others = random.draw_shuffled(ascii_lowercase)[:3]
    alphabet = [c] * random.draw_element((1, 2, 30)) + others
    letters = random.draw_elements(n // 2, alphabet) + random.draw_elements(n - n // 2, others)
    if random.draw_bool():
        letters[random.draw_int(n // 2, n - 1)] = c
    return c, "".join(letters)


def generate_small_exhaustive(random):
    yield from pack_strings(
        ("a", "".join(s)) for n in range(3, 13) for s in product("ab", repeat=n)
    )


def generate_random(random):
    yield from pack_strings(draw_case(random, n) for n in random.draw_ints(10000, 3, 40))
    yield from pack_strings(draw_case(random, n) for n in random.draw_ints(300, 41, 900))


def generate_maximum(random):
    half = MAX_SIZE // 2
    yield from pack_strings(
        ("z", s)
        for s in (
            "z" * MAX_SIZE,
            "a" * MAX_SIZE,
            "z" * (MAX_SIZE - 1) + "a",
            "z" * half + "a" * half,
            "a" * (MAX_SIZE - 2) + "za",
            "z" * half + "a" * (half - 1),
        )
    )
