from problemlib.generator import format_cases, format_lines

MAX_N = 50000


def format_case(rows):
    return format_lines(len(rows), *rows)


def draw_rows(random, n, mode):
    """Mode 0 is random; mode 1 plants a narrow winner; mode 2 makes it lose to one athlete."""
    columns = [random.draw_permutation(n) for _ in range(5)]
    if mode and n > 1:
        for index, column in enumerate(columns):
            source = column.index(1 if index < 3 else n)
            column[0], column[source] = column[source], column[0]
        if mode == 2:
            column = columns[0]
            source = column.index(2)
            column[source] = column[1]
            column[0], column[1] = 2, 1
    return random.draw_shuffled(zip(*random.draw_shuffled(columns), strict=True))


def spread_ranks(random, rows):
    ranks = [sorted(random.draw_distinct(len(rows), 1, MAX_N)) for _ in range(5)]
    return [[ranks[index][rank - 1] for index, rank in enumerate(row)] for row in rows]


def generate_small(random):
    for bound in (3, 4, 5, 7, 10):
        cases = [
            draw_rows(random, random.draw_int(1, bound), max(0, i % 6 - 3)) for i in range(1000)
        ]
        if bound in (4, 7):
            cases = [spread_ranks(random, rows) for rows in cases]
        yield format_cases(map(format_case, cases))


def generate_medium(random):
    yield format_cases(
        format_case(draw_rows(random, random.draw_int(10, 150), i % 3)) for i in range(200)
    )


def generate_maximum(random):
    yield format_cases([format_case(draw_rows(random, MAX_N, 1))])
    yield format_cases([format_case(draw_rows(random, MAX_N, 2))])


def generate_late_defeat(random):
    """Each athlete beats a long prefix or suffix, so early termination remains quadratic."""
    descending = [(rank,) * 5 for rank in range(MAX_N, 0, -1)]
    yield format_cases([format_case(descending)])
    cycle = [(1, 1, 2, 3, 3), (2, 2, 3, 1, 1), (3, 3, 1, 2, 2)]
    half = MAX_N // 2
    rows = descending[:half] + descending[half:-3][::-1] + cycle
    yield format_cases([format_case(rows)])
    rows = descending[:half][::-1] + descending[half:]
    yield format_cases([format_case(rows[::-1])])
