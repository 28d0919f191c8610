from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines(s)) for s in strings), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_strings("".join(s) for n in range(1, 11) for s in product("ab", repeat=n))


def generate_random(random):
    yield from pack_strings(
        random.draw_string(n, random.draw_element(("ab", "aaaaaaab", "abbbbbbb")))
        for n in random.draw_ints(1000, 1, 100)
    )


def generate_maximum(random):
    strings = [
        first * count + second * (100 - count)
        for first, second in ("ab", "ba")
        for count in range(100)
    ]
    yield from pack_strings(
        [*strings, "ab" * 50, "ba" * 50, *(random.draw_string(100, "ab") for _ in range(798))]
    )
