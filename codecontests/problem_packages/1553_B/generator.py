from itertools import product

from problemlib.generator import format_lines, pack_cases

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def pack_pairs(pairs):
    return pack_cases(((len(s), format_lines(s, t[: 2 * len(s) - 1])) for s, t in pairs), 500, 500)


def draw_pair(random, n, alphabet):
    """t is a valid traversal of s, or has one changed letter, one extra letter or a second turn."""
    s = random.draw_string(n, alphabet)
    turn = random.draw_int(0, n - 1)
    start, end = random.draw_ints(2, 0, turn)
    t = s[start : turn + 1] + s[end:turn][::-1]
    index, letter = random.draw_int(0, len(t) - 1), random.draw_element(alphabet)
    return s, random.draw_element(
        [
            t,
            t,
            t,
            t[:index] + letter + t[index + 1 :],
            t + letter,
            letter + t,
            t + s[end + 1 : end + 3],
            s[start : turn + 1][::-1] + s[start + 1 : turn + 1],
            t + s[-1],
        ]
    )


def generate_small_exhaustive(random):
    strings = ["".join(s) for n in range(1, 6) for s in product("ab", repeat=n)]
    yield from pack_pairs((s, t) for s in strings[:14] for t in strings if len(t) < 2 * len(s))


def generate_small_planted(random):
    yield from pack_pairs(
        draw_pair(random, n, random.draw_element(("ab", "ab", "abc", LETTERS)))
        for n in random.draw_ints(1800, 4, 12)
    )


def generate_medium(random):
    yield from pack_pairs(
        draw_pair(random, n, random.draw_element(("ab", "aaaaaab", LETTERS)))
        for n in random.draw_ints(120, 13, 70)
    )


def generate_most_cases(random):
    yield from pack_pairs(random.draw_string(2, "az") for _ in range(500))


def generate_maximum(random):
    s = random.draw_string(500, LETTERS)
    pairs = [(s, s + s[-2::-1]), (s, s[::-1]), (s, s + s[-2:0:-1] + "z")]
    pairs += [("a" * 500, t) for t in ("a" * 999, "a" * 499 + "b")]
    pairs += [
        ("ab" * 250, "ab" * 200 + "b"),
        ("a" * 499 + "b", "a" * 499 + "b" + "a" * 499),
    ]
    yield from pack_pairs(pairs + [draw_pair(random, 500, "ab") for _ in range(3)])
