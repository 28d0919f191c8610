from itertools import product
from string import ascii_lowercase

from problemlib.generator import format_lines, pack_cases


def pack_strings(strings):
    return pack_cases(((len(s), format_lines(len(s), s)) for s in strings), 1000, 10**4)


def draw_repetitive_string(random, n, alphabet):
    """Copies of earlier substrings give long common prefixes between suffixes."""
    text = random.draw_string(3, alphabet)
    while len(text) < n:
        start = random.draw_int(0, len(text) - 1)
        text += text[start : start + random.draw_int(1, n // 3)] + random.draw_element(alphabet)
    return text[:n]


def generate_small_exhaustive(random):
    yield from pack_strings(
        "".join(letters)
        for alphabet, max_length in (("ab", 9), ("abz", 6))
        for n in range(1, max_length + 1)
        for letters in product(alphabet, repeat=n)
    )


def generate_random(random):
    strings = []
    for n in random.draw_ints(200, 10, 80) + random.draw_ints(15, 100, 500):
        alphabet = random.draw_element(("ab", "abc", "wxyz", ascii_lowercase))
        strings += [random.draw_string(n, alphabet), draw_repetitive_string(random, n, alphabet)]
    yield from pack_strings(strings)


def generate_maximum(random):
    yield from pack_strings(
        [
            "a" * 5000,
            "z" * 4999 + "a",
            random.draw_string(5000, ascii_lowercase),
            draw_repetitive_string(random, 5000, "ab"),
            "a" * 4999 + "b",
            (ascii_lowercase * 200)[:5000],
        ]
    )


def generate_varying_lengths(random):
    """A case that follows a longer one reads stale entries of arrays that are not reset."""
    alphabets = ("a", "ab", "aaab", "abbb", "abc")
    yield from pack_strings(
        random.draw_string(n, random.draw_element(alphabets)) for n in random.draw_ints(6000, 1, 17)
    )
