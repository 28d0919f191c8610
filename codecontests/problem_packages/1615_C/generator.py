from itertools import product

from problemlib.generator import format_cases, format_lines

MAX_N = 10**5
BIT_PAIRS = ("00", "01", "10", "11")


def format_case(pairs):
    return format_lines(len(pairs), *map("".join, zip(*pairs, strict=True)))


def draw_case(random, counts):
    """`counts` are the numbers of indices with each of BIT_PAIRS."""
    return format_case(
        random.draw_shuffled(
            pair for pair, count in zip(BIT_PAIRS, counts, strict=True) for _ in range(count)
        )
    )


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(pairs) for n in range(1, 6) for pairs in product(BIT_PAIRS, repeat=n)
    )
    yield format_cases(
        draw_case(random, counts) for counts in product(range(7), repeat=4) if any(counts)
    )


def generate_medium(random):
    """The counts satisfy, or miss by one, the conditions for even and odd numbers of operations."""
    cases = []
    for _ in range(600):
        equal, unequal = random.draw_ints(2, 1, 40)
        cases.append(
            draw_case(
                random,
                (equal, unequal, unequal + random.draw_int(-1, 1), equal + random.draw_int(-1, 2)),
            )
        )
    yield format_cases(cases)


def generate_most_cases(random):
    yield format_cases(
        format_case(random.draw_elements(n, BIT_PAIRS)) for n in random.draw_ints(10000, 1, 10)
    )


def generate_maximum(random):
    for counts in (
        (0, 50000, 50000, 0),
        (25000, 25000, 25000, 25000),
        (49998, 2, 1, 49999),
        (19999, 30000, 30000, 20000),
        (MAX_N, 0, 0, 0),
        (0, 0, MAX_N - 1, 1),
        (0, 0, MAX_N, 0),
    ):
        yield format_cases([draw_case(random, counts)])
