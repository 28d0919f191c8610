from itertools import product

from problemlib.generator import format_lines


def generate_small_exhaustive(random):
    yield from map(format_lines, "015_X")
    yield from (format_lines("".join(s)) for s in product("0257_X", "05_X"))
    yield from map(format_lines, ("10", "1_", "3X", "X2", "_7", "24"))


def generate_leading_digit(random):
    """The first character interacts with the last two through X and the leading zero rule."""
    suffixes = ("00", "__", "XX", "X_", "_X", "X0", "X5", "0X", "5X", "2X", "7_", "_5", "_0", "75")
    for first, suffix in product("0X_4", suffixes):
        middle = random.draw_string(random.draw_int(0, 3), "X_09")
        yield format_lines(first + middle + suffix)


def generate_random(random):
    for _ in range(25):
        prefix = random.draw_string(random.draw_int(1, 6), "0123456789XXXX____")
        yield format_lines(prefix + random.draw_string(2, "0257XX__"))


def generate_maximum(random):
    yield from map(
        format_lines,
        (
            "________",
            "X_______",
            "_______X",
            "______00",
            "_X____25",
            "0_______",
            "XXXXXXXX",
            "00000000",
            "99999975",
            "99999999",
            "10000000",
            "XXXXXX50",
            "_XXXXXXX",
            "9_____13",
        ),
    )
