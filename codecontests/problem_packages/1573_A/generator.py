from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines(len(s), s)) for s in strings), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_strings("".join(s) for n in (1, 2, 3) for s in product("0123456789", repeat=n))


def generate_random(random):
    yield from pack_strings(
        random.draw_string(
            random.draw_log_int(1, 100),
            random.draw_element(("0123456789", "01", "0000009", "123456789")),
        )
        for _ in range(2000)
    )


def generate_maximum(random):
    strings = [digit * 100 for digit in "0123456789"]
    strings += ["0" * index + "1" + "0" * (99 - index) for index in range(100)]
    yield from pack_strings(strings + [random.draw_string(100, "0123456789") for _ in range(890)])
