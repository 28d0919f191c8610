from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(random, parities, bound=5 * 10**8):
    a = [2 * random.draw_int(1, bound) - parity for parity in parities]
    return format_lines(len(a), a)


def draw_balanced(random, n):
    first = random.draw_int(0, 1)
    return random.draw_shuffled((first + i) % 2 for i in range(n))


def generate_small_exhaustive(random):
    cases = [
        (n, format_case(random, a, 3)) for n in range(1, 13) for a in product((0, 1), repeat=n)
    ]
    yield from pack_cases(random.draw_shuffled(cases), 10**4, 10**5)


def generate_medium(random):
    cases = []
    for index in range(600):
        parities = draw_balanced(random, random.draw_int(10, 150))
        parities[0] ^= index % 5 == 0
        cases.append(format_case(random, parities))
    yield format_cases(cases)


def generate_most_cases(random):
    yield format_cases(
        format_case(random, draw_balanced(random, 1 + i % 10), 1) for i in range(10**4)
    )


def generate_overflow(random):
    """Sorted parities maximize the number of swaps."""
    for parities in (
        [0] * 50000 + [1] * 50000,
        [1] * 50000 + [0] * 49999,
        [1] * 49999 + [0] * 50000,
    ):
        yield format_cases([format_case(random, parities, 4)])


def generate_maximum(random):
    yield format_cases([format_case(random, draw_balanced(random, 10**5))])
    yield format_cases([format_lines(10**5, [10**9] * 10**5)])
    yield format_cases([format_case(random, [0, 1] * 50000, 1)])
