from itertools import combinations_with_replacement

from problemlib.generator import format_cases, format_lines


def format_case(words):
    return format_lines(len(words), *words)


def draw_words(random, count, max_length):
    alphabet = random.draw_string(random.draw_int(2, 8), "abcde")
    return [
        random.draw_string(length, alphabet) for length in random.draw_ints(count, 1, max_length)
    ]


def generate_small_exhaustive(random):
    words = ["".join(w) for n in (1, 2, 3) for w in combinations_with_replacement("abe", n)]
    yield format_cases(
        format_case(c) for n in (1, 2, 3) for c in combinations_with_replacement(words, n)
    )


def generate_small_random(random):
    yield format_cases(
        format_case(draw_words(random, random.draw_int(1, 8), 6)) for _ in range(5000)
    )


def generate_medium(random):
    yield format_cases(
        format_case(draw_words(random, random.draw_int(10, 100), random.draw_log_int(2, 60)))
        for _ in range(200)
    )


def generate_maximum(random):
    yield format_cases([format_case([random.draw_string(2, "abcddde") for _ in range(200000)])])
    yield format_cases([format_case(["e" * 100000, *random.draw_elements(199999, "abcd")])])
    yield format_cases([format_case(["c"] * 200000)])


def generate_long_words(random):
    yield format_cases([format_case([random.draw_string(400000, "aaaaabcde")])])
    yield format_cases([format_case(["b" * 133333, "d" * 133333, "e" * 133333, "d"])])
