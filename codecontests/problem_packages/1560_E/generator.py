from itertools import product

from problemlib.generator import format_lines, pack_cases

LETTERS = "abcdefghijklmnopqrstuvwxyz"
MAX_LENGTH = 5 * 10**5


def pack_strings(strings):
    return pack_cases(((len(t), format_lines(t)) for t in strings), 10**4, MAX_LENGTH)


def transform_string(random, s):
    t = ""
    for letter in random.draw_shuffled(sorted(set(s))):
        t += s
        s = s.replace(letter, "")
    return t


def mutate_string(random, t):
    """Swap, delete, duplicate or replace a letter. A swap preserves the letter counts."""
    i = random.draw_int(0, len(t) - 1)
    pair = t[i : i + 2]
    replacement = random.draw_element(
        (pair[::-1], pair[::-1], pair[1:], t[i] + pair, t[0] + pair[1:])
    )
    return t[:i] + replacement + t[i + 2 :] or t


def generate_small_exhaustive(random):
    strings = ["".join(t) for n in range(1, 9) for t in product("abz", repeat=n)]
    yield from pack_strings(strings)


def generate_planted(random):
    strings = []
    for max_length, alphabet_size, count in ((8, 4, 3000), (16, 6, 2000), (70, 26, 200)):
        for _ in range(count):
            alphabet = random.draw_shuffled(LETTERS)[:alphabet_size]
            t = transform_string(
                random, random.draw_string(random.draw_int(1, max_length), alphabet)
            )
            strings += [t, mutate_string(random, t)]
    yield from pack_strings(strings)


def generate_maximum(random):
    t = transform_string(random, random.draw_string(36000, LETTERS))
    yield from pack_strings(
        [
            t,
            t[:300000] + t[300000:300020][::-1] + t[300020:],
            "z" * MAX_LENGTH,
            transform_string(random, "ab" * (MAX_LENGTH // 3)),
            "a" * (MAX_LENGTH - 1000) + transform_string(random, LETTERS),
            random.draw_string(MAX_LENGTH, LETTERS),
        ]
    )
