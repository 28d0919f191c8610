from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines("".join(s))) for s in strings), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_strings(s for n in range(1, 8) for s in product("ABC", repeat=n))


def generate_near_balanced(random):
    """The count of B is within 2 of the count of the other letters."""
    strings = []
    for a, c, delta in product(range(26), range(26), range(-2, 3)):
        s = "A" * a + "B" * (a + c + delta) + "C" * c
        if 1 <= len(s) <= 50:
            strings += [s, random.draw_shuffled(s)]
    yield from pack_strings(random.draw_shuffled(strings))


def generate_maximum(random):
    yield from pack_strings(
        [*(letter * 50 for letter in "ABC"), *(random.draw_string(50, "ABBC") for _ in range(997))]
    )
