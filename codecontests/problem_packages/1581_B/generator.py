from itertools import product

from problemlib.generator import format_cases, format_lines

LIMIT = 10**9


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, product(range(1, 9), range(31), range(9))))


def generate_boundaries(random):
    """m is near n - 1, n(n - 1) / 2, or that count after 32-bit overflow."""
    sizes = [1, 2, 44721, 44722, 46341, 46342, 65536, 65537, 92683, LIMIT - 1, LIMIT]
    sizes += [random.draw_log_int(9, LIMIT) for _ in range(100)]
    cases = []
    for n in sizes:
        pair_count = n * (n - 1) // 2
        bases = (1, n - 1, pair_count, pair_count % 2**32, pair_count % 2**31, LIMIT)
        for base, delta, k in product(bases, (-1, 0, 1), (0, 1, 2, 3, 4, 5, LIMIT)):
            if 0 <= base + delta <= LIMIT:
                cases.append(format_lines((n, base + delta, k)))
    yield format_cases(cases)


def generate_maximum(random):
    columns = (
        random.draw_ints(10**5, 1, LIMIT),
        random.draw_ints(10**5, 0, LIMIT),
        random.draw_ints(10**5, 0, 7),
    )
    yield format_cases(map(format_lines, zip(*columns, strict=True)))
