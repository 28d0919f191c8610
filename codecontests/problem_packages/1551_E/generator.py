from itertools import product

from problemlib.generator import format_cases, format_lines


def format_case(k, a):
    return format_lines((len(a), k), a)


def draw_planted_case(random, n):
    """Plant fixed points that need a growing number of deletions, with k near their count."""
    a = random.draw_ints(n, 1, n)
    deletion_rate, fixed_rate = random.draw_int(0, 6) / 10, random.draw_int(2, 10) / 10
    kept_count = fixed_count = 0
    for index in range(n):
        if not random.draw_bool(deletion_rate):
            kept_count += 1
            if random.draw_bool(fixed_rate):
                a[index] = kept_count
                fixed_count += 1
    k = random.draw_element((fixed_count, fixed_count + 1, random.draw_int(0, fixed_count)))
    return format_case(min(n, max(1, k)), a)


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(k, a)
        for n in (1, 2, 3)
        for a in product(range(1, n + 1), repeat=n)
        for k in range(1, n + 1)
    )


def generate_small_random(random):
    for _ in range(5):
        yield format_cases(
            format_case(random.draw_int(1, n // 2), random.draw_ints(n, 1, n // 2 + 1))
            for n in random.draw_ints(100, 4, 14)
        )


def generate_planted(random):
    for case_count in (100,) * 8 + (20, 20, 20, 4):
        yield format_cases(
            draw_planted_case(random, n) for n in random.draw_partition(2000, case_count)
        )


def generate_maximum(random):
    n = 2000
    for _ in range(2):
        yield format_cases([draw_planted_case(random, n)])
    for k, a in (
        (n, range(1, n + 1)),
        (1, [n] * n),
        (1, [n] * (n - 1) + [1]),
        (2, [1] * n),
        (40, random.draw_ints(n, 1, n)),
        (n // 2, [*range(2, n // 2 + 2), *range(1, n // 2 + 1)]),
    ):
        yield format_cases([format_case(k, a)])
