from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(letters):
    return format_lines(len(letters), "".join(letters))


def generate_small_exhaustive(random):
    strings = (s for n in range(1, 7) for s in product("abz", repeat=n))
    yield from pack_cases(((1, format_case(s)) for s in strings), 1000, 1000)


def generate_nearly_sorted(random):
    cases = []
    for n in random.draw_ints(1000, 1, 40):
        letters = sorted(random.draw_string(n, ascii_lowercase[: random.draw_int(1, 26)]))
        for _ in range(random.draw_int(0, 4)):
            i, j = random.draw_ints(2, 0, n - 1)
            letters[i], letters[j] = letters[j], letters[i]
        cases.append(format_case(letters[::-1] if random.draw_bool(0.2) else letters))
    yield format_cases(cases)


def generate_maximum(random):
    alphabets = random.draw_elements(1000, ("z", "az", "wxyz", ascii_lowercase, ascii_lowercase))
    yield format_cases(format_case(random.draw_string(40, letters)) for letters in alphabets)
