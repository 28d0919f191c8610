from itertools import product
from string import ascii_uppercase

from problemlib.generator import format_lines


def format_input(titles):
    titles = list(dict.fromkeys(titles))
    return format_lines((len(titles), len(titles[0])), *titles)


def draw_input(random, n, m, alphabet, prefix_length=0):
    prefix = random.draw_string(prefix_length, alphabet)
    return format_input(prefix + random.draw_string(m - prefix_length, alphabet) for _ in range(n))


def generate_small(random):
    yield format_input(["A"])
    for m, alphabet in product((1, 2, 3, 4, 5), ("AZ", "ABC", ascii_uppercase)):
        yield draw_input(random, 12, m, alphabet)
    for m in (1, 2):
        yield format_input(random.draw_shuffled(map("".join, product(ascii_uppercase, repeat=m))))


def generate_common_prefixes(random):
    for m, alphabet in product((8, 15, 20, 65, 300), ("AB", ascii_uppercase)):
        yield draw_input(random, 60, m, alphabet, m - 5)
        yield draw_input(random, 200, m, alphabet)


def generate_maximum(random):
    titles = random.draw_shuffled(map("".join, product(ascii_uppercase, repeat=4)))
    yield format_input(titles[:250000])
    yield format_input(sorted(titles[:250000]))
    yield draw_input(random, 1000, 1000, ascii_uppercase, 994)
    yield draw_input(random, 50000, 20, "AZ")
    yield format_input(["Z" * 10**6])
    yield format_input(["M" * 499999 + letter for letter in "AB"])
