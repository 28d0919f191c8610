from string import ascii_lowercase

from problemlib.generator import format_lines

MAX_LENGTH = 2 * 10**4


def format_input(strings):
    return format_lines(len(strings), *strings)


def draw_sorted(random, length, alphabet):
    counts = random.draw_partition(length, len(alphabet), 0)
    return "".join(letter * count for letter, count in zip(alphabet, counts, strict=True))


def generate_small(random):
    for n in (1, 2, 3, 5, 8, 12):
        for alphabet, max_length in (
            ("az", 4),
            ("abcde", 12),
            (ascii_lowercase, 30),
            (ascii_lowercase, 900),
        ):
            lengths = random.draw_ints(n, 1, max_length)
            yield format_input([draw_sorted(random, length, alphabet) for length in lengths])


def generate_long_strings(random):
    yield format_input(["z" * MAX_LENGTH])
    yield format_input(["a" * MAX_LENGTH, "z" * MAX_LENGTH, "a" * (MAX_LENGTH - 1) + "z"])
    yield format_input([draw_sorted(random, MAX_LENGTH, ascii_lowercase)] * 6)
    for n, alphabet in ((2, ascii_lowercase), (10, "abz"), (17, ascii_lowercase)):
        yield format_input([draw_sorted(random, MAX_LENGTH, alphabet) for _ in range(n)])


def generate_maximum(random):
    yield format_input([draw_sorted(random, MAX_LENGTH, ascii_lowercase) for _ in range(23)])
