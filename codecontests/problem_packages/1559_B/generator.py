from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines(len(s), s)) for s in strings), 100, 100)


def generate_small_exhaustive(random):
    yield from pack_strings("".join(s) for n in range(1, 7) for s in product("BR?", repeat=n))


def generate_random(random):
    for blank_weight in (1, 4, 30):
        yield from pack_strings(
            random.draw_string(n, "BR" + "?" * blank_weight) for n in random.draw_ints(100, 1, 100)
        )


def generate_maximum(random):
    yield from pack_strings(
        "?" * i + random.draw_element("BR") + "?" * (99 - i) for i in range(100)
    )
    yield from pack_strings(c * n for n in (100, 99, 2, 1) for c in "B?R")
