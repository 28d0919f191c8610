from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_TOTAL = 2 * 10**5


def format_case(array):
    return format_lines(len(array), array)


def pack_arrays(arrays):
    return pack_cases(((max(len(a), sum(a)), format_case(a)) for a in arrays), 1000, MAX_TOTAL)


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in (2, 3, 4) for a in product(range(6), repeat=n))


def generate_random(random):
    """In half of the arrays, one element is close to the sum of the others."""
    arrays = []
    for n in random.draw_ints(1000, 3, 15):
        array = random.draw_ints(n, 0, random.draw_log_int(1, 30))
        if random.draw_bool():
            array[0] = max(0, sum(array[1:]) + random.draw_int(-3, 3))
        arrays.append(random.draw_shuffled(array))
    yield from pack_arrays(arrays)


def generate_maximum(random):
    for array in (
        [1] * MAX_TOTAL,
        [0, MAX_TOTAL],
        [66667, 66666, 66667],
        [1] * 100000 + [100000] + [0] * 99999,
        random.draw_partition(MAX_TOTAL - 1, 20000, 0),
    ):
        yield format_cases([format_case(array)])
