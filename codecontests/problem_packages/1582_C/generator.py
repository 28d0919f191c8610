from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((len(s), format_lines(len(s), s)) for s in strings), 100, 2 * 10**5)


def draw_planted(random, length, insertion_count, alphabet):
    """Return a palindrome of the given length with copies of one letter inserted."""
    half = random.draw_string(length // 2, alphabet)
    letters = iter(half + random.draw_string(length % 2, alphabet) + half[::-1])
    inserted = random.draw_element(alphabet)
    flags = random.draw_shuffled([True] * insertion_count + [False] * length)
    return "".join(inserted if flag else next(letters) for flag in flags)


def generate_small_exhaustive(random):
    yield from pack_strings("".join(s) for n in range(1, 6) for s in product("abz", repeat=n))
    yield from pack_strings("".join(s) for n in range(6, 9) for s in product("ab", repeat=n))


def generate_planted(random):
    strings = []
    for _ in range(2000):
        alphabet = random.draw_shuffled(ascii_lowercase)[: random.draw_element((2, 3, 3, 4, 26))]
        s = draw_planted(random, random.draw_log_int(4, 60), random.draw_log_int(0, 12), alphabet)
        if random.draw_bool(0.25):
            index = random.draw_int(0, len(s) - 1)
            s = s[:index] + random.draw_element(alphabet) + s[index + 1 :]
        strings.append(s)
    yield from pack_strings(strings)


def generate_maximum(random):
    yield from pack_strings(
        [
            draw_planted(random, 99990, 10, ascii_lowercase),
            draw_planted(random, 50000, 50000, ascii_lowercase),
            "a" * 100000,
            "z" * 99999 + "a",
            "a" * 50000 + "b" * 50000,
            random.draw_string(100000, "ab"),
            "a" * 49998 + "bcde" + "a" * 49998,
            random.draw_string(100000, ascii_lowercase),
        ]
    )
