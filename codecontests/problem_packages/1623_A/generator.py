from itertools import batched, product

from problemlib.generator import format_cases, format_lines


def generate_small_exhaustive(random):
    yield format_cases(
        format_lines((n, m, *cells))
        for n, m in product(range(1, 7), repeat=2)
        for cells in product(range(1, n + 1), range(1, m + 1), repeat=2)
    )


def generate_boundaries(random):
    yield format_cases(
        format_lines((n, m, *cells))
        for n, m in product((2, 99, 100), repeat=2)
        for cells in product((1, 2, n - 1, n), (1, 2, m - 1, m), repeat=2)
    )


def generate_maximum(random):
    yield format_cases(
        format_lines((n, m, *(random.draw_int(1, size) for size in (n, m, n, m))))
        for n, m in batched(random.draw_ints(20000, 1, 100), 2, strict=True)
    )
    yield format_cases([format_lines((100, 100, 2, 2, 1, 1))] * 10000)
