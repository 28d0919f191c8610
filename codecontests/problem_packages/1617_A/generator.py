from itertools import permutations, product

from problemlib.generator import format_cases, format_lines, pack_cases

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
PATTERNS = ["".join(letters) for letters in permutations("abc")]


def draw_case(random, length):
    alphabet = random.draw_element(
        ("abc", "abcd", "abcz", "bcd", "acd", "abd", "b", "z", ALPHABET, ALPHABET)
    )
    pattern = "abc" if random.draw_bool() else random.draw_element(PATTERNS)
    return format_lines(random.draw_string(length, alphabet), pattern)


def generate_small_exhaustive(random):
    strings = ["".join(s) for n in range(1, 5) for s in product("abcd", repeat=n)]
    for counts in product(range(4), repeat=4):
        letters = "".join(c * count for c, count in zip("abcz", counts, strict=True))
        if letters:
            strings.append("".join(random.draw_shuffled(letters)))
    yield from pack_cases(((1, format_lines(s, t)) for s in strings for t in PATTERNS), 1000, 1000)


def generate_random(random):
    yield format_cases(draw_case(random, length) for length in random.draw_ints(1000, 1, 100))


def generate_maximum(random):
    yield format_cases(draw_case(random, 100) for _ in range(1000))
