from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def generate_small_exhaustive(random):
    """All predictions for the first nine kicks; the tenth does not affect the answer."""
    strings = ["".join(s) + random.draw_element("01?") for s in product("01?", repeat=9)]
    yield from pack_cases(((1, format_lines(s)) for s in random.draw_shuffled(strings)), 1000, 1000)


def generate_constant(random):
    yield format_cases(format_lines((a + b) * 5) for a, b in product("01?", repeat=2))
    yield format_cases([format_lines("0" * 10)])
