from itertools import product

from problemlib.generator import format_lines, pack_cases

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def pack_pairs(pairs):
    return pack_cases(((len(s) + len(t), format_lines(s, t)) for s, t in pairs), 10**5, 2 * 10**5)


def list_strings(max_length):
    return ["".join(s) for n in range(1, max_length + 1) for s in product("ab", repeat=n)]


def draw_pair(random, length, alphabet, mutate):
    """t is typed from s with backspaces; `mutate` then inserts or deletes one letter of s."""
    s = random.draw_string(length, alphabet)
    probability = random.draw_element((0.05, 0.2, 0.4))
    typed = []
    for letter in s:
        if random.draw_bool(probability):
            del typed[-1:]
        else:
            typed.append(letter)
    if mutate:
        index = random.draw_int(1, length)
        s = s[:index] + random.draw_element((s[index + 1 :], s[index - 1 :]))
    return s, "".join(typed) or "a"


def generate_small_exhaustive(random):
    yield from pack_pairs(
        (s, t)
        for s in list_strings(8)
        for t in list_strings(5)
        if s[0] == "a" and len(t) <= len(s) + 2
    )


def generate_random(random):
    yield from pack_pairs(
        draw_pair(
            random,
            random.draw_log_int(3, 100),
            random.draw_element(("ab", "abc", LETTERS)),
            random.draw_bool(),
        )
        for _ in range(8000)
    )


def generate_most_cases(random):
    yield from pack_pairs(random.draw_string(2, "abz") for _ in range(10**5))


def generate_maximum(random):
    s = random.draw_string(10**5, LETTERS)
    yield from pack_pairs(
        [
            (s, s),
            draw_pair(random, 10**5, "ab", False),
            draw_pair(random, 99999, LETTERS, True),
            ("a" * 10**5, "a" * 50000 + "b"),
            ("a" * 10**5, "b" + "a" * 50000),
            ("a" * 99999 + "b", "a" * 49999),
            ("ab" * 50000, "a" * 20000),
            ("a" * 99999 + "b", "a"),
            ("a", "a" * 10**5),
        ]
    )
