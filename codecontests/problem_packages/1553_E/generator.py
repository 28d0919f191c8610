from itertools import pairwise, permutations

from problemlib.generator import format_cases, format_lines


def format_case(m, p):
    return format_lines((len(p), m), p)


def draw_shift(random, n):
    k = random.draw_int(0, n - 1)
    return [*range(k + 1, n + 1), *range(1, k + 1)]


def draw_planted_case(random, n, m, swap_count, cycle_length):
    """A cyclic shift followed by `swap_count` swaps that form cycles of `cycle_length`."""
    p = draw_shift(random, n)
    indices = random.draw_shuffled(range(n))
    pairs = [pair for position, pair in enumerate(pairwise(indices), 1) if position % cycle_length]
    for i, j in pairs[:swap_count]:
        p[i], p[j] = p[j], p[i]
    return format_case(m, p)


def draw_multiple_answer_case(random, m):
    """One swap in each orbit of the shift by n / 3 makes three shifts feasible."""
    p = draw_shift(random, 3 * m)
    for i in range(m):
        j = i + m * random.draw_int(1, 2)
        p[i], p[j] = p[j], p[i]
    return format_case(m, p)


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(m, p)
        for n in range(3, 8)
        for p in permutations(range(1, n + 1))
        for m in range(n // 3 + 1)
    )


def generate_medium(random):
    cases = [draw_multiple_answer_case(random, m) for m in range(1, 80)]
    for n in random.draw_ints(2000, 8, 60):
        m = random.draw_element((n // 3, random.draw_int(0, n // 3)))
        cases.append(
            draw_planted_case(
                random, n, m, max(0, m + random.draw_int(-1, 1)), random.draw_element((2, 2, 3, n))
            )
        )
    yield format_cases(cases)


def generate_most_cases(random):
    options = [format_case(m, p) for m in (0, 1) for p in permutations((1, 2, 3))]
    yield format_cases(random.draw_elements(10**5, options))


def generate_maximum(random):
    n, m = 3 * 10**5, 10**5
    yield format_cases([draw_multiple_answer_case(random, m)])
    yield format_cases([draw_planted_case(random, n, m, 2 * m, n)])
    yield format_cases(
        [
            draw_planted_case(random, m, m // 3, m // 3, m),
            format_case(m // 3, random.draw_permutation(m)),
            format_case(m // 3, range(m, 0, -1)),
        ]
    )
