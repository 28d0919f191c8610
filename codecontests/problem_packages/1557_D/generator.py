from problemlib.generator import format_lines

MAX_SIZE = 3 * 10**5


def format_input(n, segments):
    return format_lines((n, len(segments))) + "".join(
        f"{i} {left} {right}\n" for i, left, right in segments
    )


def draw_segments(random, n, m, width, max_length):
    columns = zip(
        random.draw_ints(m, 1, n),
        random.draw_ints(m, 1, width),
        random.draw_ints(m, 0, max_length),
        strict=True,
    )
    return [(row, left, min(width, left + length)) for row, left, length in columns]


def generate_small_boundaries(random):
    yield format_input(1, [(1, 1, 10**9)])
    yield format_input(1, [(1, 1, 1), (1, 1, 1), (1, 5, 7)])
    yield format_input(2, [(2, 10**9, 10**9)])
    yield format_input(2, [(1, 1, 2), (2, 3, 4)])
    yield format_input(2, [(1, 1, 10**9), (2, 10**9, 10**9)])
    yield format_input(3, [(1, 1, 9), (1, 2, 3), (2, 5, 5), (3, 1, 9), (3, 1, 1)])


def generate_small_random(random):
    for _ in range(35):
        n = random.draw_int(2, 12)
        yield format_input(
            n,
            draw_segments(
                random, n, random.draw_int(n, 3 * n), random.draw_int(4, 30), random.draw_int(0, 5)
            ),
        )


def generate_medium(random):
    for _ in range(30):
        n = random.draw_log_int(15, 600)
        width = random.draw_element((50, 300, 10**9))
        yield format_input(
            n,
            draw_segments(
                random, n, n * random.draw_int(1, 5), width, width // random.draw_log_int(3, 100)
            ),
        )


def generate_maximum(random):
    """Up to 2m distinct coordinates; the longest chain; the most empty rows."""
    n = MAX_SIZE
    yield format_input(n, draw_segments(random, n, n, 10**9, 10**7))
    yield format_input(n, [(row, 1, 1 + row % 9) for row in range(1, n + 1)])
    yield format_input(n, [(n, 1, 10**9)])


def generate_long_rows(random):
    """Two rows have many segments each, and no common column."""
    yield format_input(2, [(1 + index % 2, index, index) for index in range(1, 10**5)])
