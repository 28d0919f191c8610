from itertools import combinations, pairwise, product

from problemlib.generator import format_cases, format_lines

MAX_TIME = 10**9
MAX_HEALTH = 10**18


def format_case(h, times):
    return format_lines((len(times), h), times)


def generate_small_exhaustive(random):
    cases = (
        format_case(h, a)
        for n in range(1, 5)
        for a in combinations((1, 2, 3, 5, 8, 12), n)
        for h in range(1, 18)
    )
    yield format_cases(cases)


def generate_thresholds(random):
    """h is next to the damage for some k, often a k next to a gap between attacks."""
    for max_size, high in ((8, 40), (30, 1000), (20, MAX_TIME)):
        cases = []
        for n in random.draw_ints(333, 2, max_size):
            times = sorted(random.draw_distinct(n, 1, high))
            gaps = [right - left for left, right in pairwise(times)]
            k = random.draw_element(gaps) + random.draw_element((0, 1, random.draw_int(0, high)))
            damage = k + sum(min(k, gap) for gap in gaps)
            cases += [format_case(damage + delta, times) for delta in (-1, 0, 1)]
        yield format_cases(cases)


def generate_boundaries(random):
    arrays = (
        [1],
        [MAX_TIME],
        [1, MAX_TIME],
        range(1, 101),
        range(MAX_TIME - 99, MAX_TIME + 1),
        range(10**7, MAX_TIME + 1, 10**7),
    )
    healths = (
        1,
        2,
        99,
        100,
        101,
        MAX_TIME,
        2 * MAX_TIME,
        2**31,
        2**32,
        2**53 + 1,
        MAX_HEALTH - 1,
        MAX_HEALTH,
    )
    yield format_cases(format_case(h, a) for h, a in product(healths, arrays))


def generate_maximum(random):
    yield format_cases(
        format_case(
            random.draw_log_int(1, MAX_HEALTH), sorted(random.draw_distinct(100, 1, MAX_TIME))
        )
        for _ in range(1000)
    )
