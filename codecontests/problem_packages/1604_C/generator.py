from itertools import accumulate, product
from math import lcm

from problemlib.generator import format_lines, pack_cases

MAX_VALUE = 10**9
PREFIX_LCMS = list(accumulate(range(2, 23), lcm))


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 10**4, 3 * 10**5)


def draw_multiple(random, divisor):
    return divisor * random.draw_log_int(1, MAX_VALUE // divisor)


def draw_erasable(random, index):
    """Return a value with many small divisors that is erasable at the 0-based index."""
    if index == 0:
        return random.draw_log_int(0, MAX_VALUE // 2 - 1) * 2 + 1
    divisors = [x for x in PREFIX_LCMS[:index] if index > 20 or x != PREFIX_LCMS[index]]
    divisor = random.draw_element((divisors[-1], random.draw_element(divisors)))
    value = draw_multiple(random, divisor)
    return value if index > 20 or value % PREFIX_LCMS[index] else divisor


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in range(1, 6) for a in product((1, 2, 3, 6, 12), repeat=n))


def generate_single_violation(random):
    """Half of the arrays have exactly one element that is divisible by all of 2..i+1."""
    arrays = []
    for n in random.draw_ints(2500, 1, 30):
        array = [draw_erasable(random, index) for index in range(n)]
        if random.draw_bool():
            index = random.draw_int(0, min(n - 1, 20))
            array[index] = draw_multiple(random, PREFIX_LCMS[index])
        arrays.append(array)
    yield from pack_arrays(arrays)


def generate_most_cases(random):
    yield from pack_arrays(random.draw_ints(n, 1, 99) for n in random.draw_ints(10000, 1, 5))


def generate_maximum(random):
    n = 10**5
    yield from pack_arrays(
        [
            [1] * 21 + [PREFIX_LCMS[-1]] * (n - 21),
            [1, *range(3, n + 2)],
            [1] * 20 + [PREFIX_LCMS[-1]] + [1] * (n - 21),
            [1] * n,
            [1] + [2] * (n - 1),
            [1] * 21 + random.draw_ints(n - 21, 1, MAX_VALUE),
        ]
    )
