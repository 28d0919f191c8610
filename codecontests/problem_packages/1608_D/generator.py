from itertools import combinations_with_replacement, product

from problemlib.generator import format_lines

DOMINOES = [left + right for left, right in product("BW?", repeat=2)]
BLACK_WHITE = ["BW", "B?", "?W", "??"]
WHITE_BLACK = ["WB", "W?", "?B", "??"]
MIXED = BLACK_WHITE + WHITE_BLACK


def format_input(dominoes):
    return format_lines(len(dominoes), *dominoes)


def generate_small_exhaustive(random):
    for n in (1, 2):
        yield from map(format_input, combinations_with_replacement(DOMINOES, n))


def generate_random(random):
    """Without BB and WW, the colorings that use only BW and WB need a correction."""
    for options in (
        DOMINOES,
        MIXED,
        BLACK_WHITE,
        WHITE_BLACK,
        ["??"],
        ["B?", "?B", "??", "BB"],
        ["W?", "?W", "WW"],
        ["BW", "WB"],
        ["BB", "WW", "??"],
    ):
        for n in (3, 4, random.draw_int(5, 12), random.draw_int(20, 200)):
            yield format_input(random.draw_elements(n, options))


def generate_subtraction(random):
    """The subtracted power of two exceeds the modulus, so the residue can become negative."""
    for n in range(40, 48):
        yield format_input(random.draw_shuffled(["??"] * n + random.draw_elements(5, MIXED)))


def generate_maximum(random):
    n = 10**5
    for options in (DOMINOES, MIXED, BLACK_WHITE, ["??"], ["B?"], ["WW"]):
        yield format_input(random.draw_elements(n, options))
