from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((1, format_lines("".join(s))) for s in strings), 1000, 1000)


def generate_small_exhaustive(random):
    yield from pack_strings(s for n in range(2, 11) for s in product("EN", repeat=n))


def generate_few_inequalities(random):
    strings = ["E" * index + "N" + "E" * (49 - index) for index in range(50)]
    for n in range(2, 51):
        strings += [
            "E" * n,
            "N" * n,
            "N" + "E" * (n - 1),
            "E" * (n - 1) + "N",
            "N" + "E" * (n - 2) + "N",
        ]
        for count in (1, 1, 1, 2, 2, 2, min(n, 3), n - 1):
            strings.append(random.draw_shuffled("N" * count + "E" * (n - count)))
    yield from pack_strings(random.draw_shuffled(strings))


def generate_maximum(random):
    alphabets = random.draw_elements(1000, ("EN", "E" * 40 + "N"))
    yield from pack_strings(random.draw_string(50, alphabet) for alphabet in alphabets)
