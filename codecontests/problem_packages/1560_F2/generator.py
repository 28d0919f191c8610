from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_VALUE = 10**9
MAX_K = 10


def format_input(pairs):
    return format_cases(map(format_lines, pairs))


def generate_small_exhaustive(random):
    yield format_input(product(range(1, 10**4 // MAX_K + 1), range(1, MAX_K + 1)))


def generate_boundaries(random):
    values = [10**exponent + delta for exponent in range(1, 10) for delta in (-2, -1, 0, 1, 2)]
    values += [
        int(digit * length) + delta
        for digit in "123456789"
        for length in range(2, 10)
        for delta in (-1, 0, 1)
    ]
    values += [102345678, 123456789, 987654321, 989999999, 199999999, 899999999]
    yield format_input((n, k) for n in values if n <= MAX_VALUE for k in range(1, MAX_K + 1))


def generate_beautiful_prefixes(random):
    """A prefix has at most k distinct digits, and the suffix forces a carry or a new digit."""
    for min_length in (3, 8):
        pairs = []
        for _ in range(6000):
            k = random.draw_element((2, random.draw_int(1, min(MAX_K, 6))))
            length = random.draw_int(min_length, 9)
            prefix = random.draw_string(
                random.draw_int(1, length), random.draw_string(k, "001234567899")
            )
            suffix = random.draw_string(
                length - len(prefix), random.draw_element(("0123456789", "9", "89", "01"))
            )
            pairs.append((max(1, int(prefix + suffix)), k))
        yield format_input(pairs)


def generate_maximum(random):
    yield format_input(
        (n, random.draw_int(1, MAX_K)) for n in random.draw_ints(10**4, 1, MAX_VALUE)
    )
    yield format_input((n, 2) for n in random.draw_ints(10**4, 9 * 10**8, MAX_VALUE))
