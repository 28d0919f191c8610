from itertools import product

from problemlib.generator import format_lines, pack_cases


def pack_matrices(matrices):
    cases = (
        (len(rows) * len(rows[0]), format_lines((len(rows), len(rows[0])), *rows))
        for rows in matrices
    )
    return pack_cases(cases, 1000, 10**6)


def draw_matrix(random, n, m, max_value, mutate):
    """A matrix with a perfect cut; `mutate` then moves one cell just past its threshold."""
    k = random.draw_int(1, m - 1)
    red_count = random.draw_int(1, n - 1)
    left, right = random.draw_ints(2, 1, max_value - 1)

    def draw_rows(count, left_range, right_range):
        columns = (
            [random.draw_ints(count, *(left_range if j < k else right_range)) for j in range(m)]
            if count > m
            else None
        )
        if columns:
            return list(map(list, zip(*columns, strict=True)))
        return [
            random.draw_ints(k, *left_range) + random.draw_ints(m - k, *right_range)
            for _ in range(count)
        ]

    rows = draw_rows(red_count, (left + 1, max_value), (1, right)) + draw_rows(
        n - red_count, (1, left), (right + 1, max_value)
    )
    if mutate:
        i, j = random.draw_int(0, n - 1), random.draw_int(0, m - 1)
        rows[i][j] = (left if j < k else right) + ((i < red_count) != (j < k))
    return random.draw_shuffled(rows)


def generate_small_exhaustive(random):
    yield from pack_matrices(
        rows
        for n, m in ((2, 2), (2, 3), (3, 2))
        for rows in product(product((1, 2, 3), repeat=m), repeat=n)
    )


def generate_planted(random):
    for bound, count in ((4, 3000), (7, 2000), (25, 300)):
        yield from pack_matrices(
            draw_matrix(
                random,
                *random.draw_ints(2, 2, bound),
                random.draw_element((3, 6, 12, 40, 10**6)),
                random.draw_bool(0.6),
            )
            for _ in range(count)
        )


def generate_extreme_values(random):
    yield from pack_matrices(product(product((1, 10**6 - 1, 10**6), repeat=2), repeat=3))


def generate_maximum(random):
    for n, m, max_value, mutate in (
        (5 * 10**5, 2, 10**6, False),
        (2, 5 * 10**5, 9, False),
        (1000, 1000, 99, True),
    ):
        yield from pack_matrices([draw_matrix(random, n, m, max_value, mutate)])
