from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines(len(s), s)) for s in strings), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_strings("".join(s) for n in range(1, 10) for s in product("ab", repeat=n))


def generate_few_runs(random):
    strings = []
    for x, y in ("ab", "ba"):
        for n in range(1, 51):
            strings += [x * n, x * (n - 1) + y, y + x * (n - 1), x * n]
            strings += [x * n + y * (50 - n), x * (n - 1) + y + x * (50 - n)]
    yield from pack_strings(strings)
    yield from pack_strings(random.draw_shuffled(strings))


def generate_random(random):
    yield from pack_strings(random.draw_string(50, "ab") for _ in range(1000))
    alphabets = ("a", "b", "ab", "aaaaab", "bbbbba")
    yield from pack_strings(
        random.draw_string(n, random.draw_element(alphabets)) for n in random.draw_ints(1000, 1, 50)
    )
