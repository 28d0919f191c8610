from itertools import accumulate, pairwise, permutations

from problemlib.generator import format_cases, format_lines, pack_cases

MAX_VALUE = 10**9
MAX_N = 10**5


def format_case(k, array):
    return format_lines((len(array), k), array)


def draw_case(random, n, bound, block_count, delta):
    """Shuffled blocks of a sorted array; k is the minimum number of subarrays plus `delta`."""
    values = sorted(random.draw_distinct(n, -bound, bound))
    cuts = [0, *accumulate(random.draw_partition(n, block_count))]
    order = [i for start, end in random.draw_shuffled(pairwise(cuts)) for i in range(start, end)]
    minimum = 1 + sum(right != left + 1 for left, right in pairwise(order))
    return format_case(max(1, min(n, minimum + delta)), [values[i] for i in order])


def generate_small_exhaustive(random):
    arrays = [a for n in range(1, 6) for a in permutations((0, 1, -1, 3, -4), n)]
    yield from pack_cases(
        ((len(a), format_case(k, a)) for a in arrays for k in range(1, len(a) + 1)), 1000, MAX_N
    )


def generate_threshold(random):
    for count, max_n, bound in ((1000, 9, 6), (1000, 10, MAX_VALUE), (200, 100, 100)):
        yield format_cases(
            draw_case(
                random, n, bound, random.draw_int(1, n), random.draw_element((-1, -1, 0, 0, 1))
            )
            for n in random.draw_ints(count, 1, max_n)
        )


def generate_boundaries(random):
    values = (-MAX_VALUE, -1, 0, MAX_VALUE - 1, MAX_VALUE)
    yield format_cases(
        format_case(k, a)
        for n in (1, 2, 3, 4)
        for a in permutations(values, n)
        for k in range(1, n + 1)
    )


def generate_maximum(random):
    yield format_cases(
        draw_case(random, MAX_N, MAX_VALUE, count, delta)
        for count, delta in ((MAX_N, 0), (MAX_N // 2, -1), (1000, 0))
    )
    decreasing = range(MAX_N, 0, -1)
    yield format_cases(
        [
            format_case(1, decreasing[::-1]),
            format_case(MAX_N - 1, decreasing),
            format_case(MAX_N, decreasing),
        ]
    )
