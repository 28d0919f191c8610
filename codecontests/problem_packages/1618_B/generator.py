from itertools import pairwise, product

from problemlib.generator import format_cases, format_lines


def format_case(word, removed_index):
    bigrams = list(map("".join, pairwise(word)))
    del bigrams[removed_index]
    return format_lines(len(word), bigrams)


def generate_small_exhaustive(random):
    yield format_cases(
        dict.fromkeys(
            format_case(word, index)
            for n in range(3, 9)
            for word in product("ab", repeat=n)
            for index in range(n - 1)
        )
    )


def generate_random(random):
    alphabets = ("a", "b", "ab", "ab", "aaaaab", "bbbbba")
    yield format_cases(
        format_case(
            random.draw_string(n, random.draw_element(alphabets)),
            random.draw_element((0, 1, -2, -1, n // 2)),
        )
        for n in random.draw_ints(600, 3, 100)
    )


def generate_maximum(random):
    yield format_cases(
        format_case(random.draw_string(100, "ab"), index) for index in random.draw_ints(2000, 0, 98)
    )
