from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_VALUE = 10**9


def format_case(array):
    return format_lines(len(array), array)


def generate_small_exhaustive(random):
    arrays = [a for n in (1, 2, 3) for a in product(range(8), repeat=n)]
    yield from pack_cases(((1, format_case(a)) for a in arrays), 100, 100)


def generate_common_bits(random):
    """All elements share a mask; a few bits are then cleared in one element each."""
    for low, high in ((1, 5), (1, 10), (1, 10), (10, 100), (100, 100)):
        cases = []
        for n in random.draw_ints(100, low, high):
            mask = random.draw_int(0, MAX_VALUE)
            array = [
                value | mask if value | mask <= MAX_VALUE else mask
                for value in random.draw_ints(n, 0, MAX_VALUE)
            ]
            for index in (0, n - 1, *random.draw_ints(3, 0, n - 1)):
                array[index] &= ~(1 << random.draw_int(0, 29))
            cases.append(format_case(array))
        yield format_cases(cases)


def generate_random(random):
    for bound in (31, MAX_VALUE):
        yield format_cases(
            format_case(random.draw_ints(n, 0, bound)) for n in random.draw_ints(100, 1, 7)
        )


def generate_boundaries(random):
    arrays = [[value] * n for value in (0, 1, 2**29 - 1, 2**29, MAX_VALUE) for n in (1, 2, 99, 100)]
    arrays += [
        random.draw_shuffled((2**29 - 1) ^ (1 << bit) for bit in range(n)) for n in range(1, 30)
    ]
    yield format_cases(map(format_case, arrays))
