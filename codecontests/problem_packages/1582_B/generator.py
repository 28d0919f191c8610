from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(a):
    return format_lines(len(a), a)


def generate_small_exhaustive(random):
    yield format_cases(format_case(a) for n in range(1, 6) for a in product(range(3), repeat=n))


def generate_all_counts(random):
    """Every pair of counts of zeros and ones; the answer reaches 2^59."""
    cases = []
    for zero_count in range(61):
        for one_count in range(61 - zero_count):
            other_count = random.draw_int(
                int(zero_count + one_count == 0), 60 - zero_count - one_count
            )
            a = (
                [0] * zero_count
                + [1] * one_count
                + random.draw_ints(other_count, 2, random.draw_element((3, 10**9)))
            )
            cases.append((1, format_case(random.draw_shuffled(a))))
    yield from pack_cases(cases, 1000, 1000)


def generate_maximum(random):
    options = ((0, 1, 10**9), (10**9,), (0, 0, 0, 0, 1), (1, 2**29), (0, 2**29))
    yield format_cases(
        format_case(random.draw_elements(60, random.draw_element(options))) for _ in range(1000)
    )
