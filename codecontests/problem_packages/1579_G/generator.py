from itertools import product

from problemlib.generator import format_lines, pack_cases

MAX_N = 10**4


def pack_arrays(arrays):
    return pack_cases(((len(a), format_lines(len(a), a)) for a in arrays), 1000, MAX_N)


def list_halving_lengths(maximum, count):
    """`maximum` alternates with its repeated halves, so the answer approaches 2 * maximum."""
    return [
        maximum,
        *(x for shift in range(1, count + 1) for x in (((maximum - 1) >> shift) + 1, maximum)),
    ]


def generate_small_exhaustive(random):
    yield from pack_arrays(a for n in range(1, 5) for a in product((1, 2, 3, 5), repeat=n))


def generate_most_cases(random):
    yield from pack_arrays(
        random.draw_ints(n, 1, random.draw_element((10, 30, 1000, 1000)))
        for n in random.draw_ints(1000, 1, 12)
    )


def generate_medium(random):
    yield from pack_arrays(
        random.draw_ints(n, 1, random.draw_log_int(2, 1000)) for n in random.draw_ints(80, 13, 100)
    )


def generate_large_answers(random):
    arrays = [
        list_halving_lengths(maximum, count)
        for maximum in (1000, 999, 512, 16)
        for count in range(12)
    ]
    arrays += [
        [x for value in random.draw_ints(n, 1, 1000) for x in (1000, value)] for n in range(1, 30)
    ]
    yield from pack_arrays(arrays + [a[::-1] for a in arrays])


def generate_maximum(random):
    yield from pack_arrays(
        [
            random.draw_ints(MAX_N, 1, 1000),
            [1000] * MAX_N,
            [*random.draw_ints(MAX_N - 1, 1, 5), 1000],
            (list_halving_lengths(1000, 10) * 500)[:MAX_N],
            random.draw_ints(MAX_N, 900, 1000),
        ]
    )
