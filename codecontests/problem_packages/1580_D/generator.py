from problemlib.generator import format_lines

MAX_VALUE = 2**31 - 1


def format_input(m, array):
    return format_lines((len(array), m), array)


def generate_small(random):
    yield format_input(1, [MAX_VALUE])
    yield format_input(2, [MAX_VALUE, 1])
    yield format_input(2, [MAX_VALUE, MAX_VALUE - 1])
    for n in (3, 4, 5, 7, 10, 20, 60, 200):
        for low, high in ((1, n), (1, MAX_VALUE), (MAX_VALUE - 2 * n, MAX_VALUE)):
            for m in (random.draw_log_int(1, n), random.draw_int(n // 2 + 1, n)):
                yield format_input(m, random.draw_distinct(n, low, high))


def generate_maximum(random):
    """Monotone and unimodal arrays give Cartesian trees of linear depth."""
    array = random.draw_distinct(4000, 1, MAX_VALUE)
    ordered = sorted(array)
    for m in (1, 2000, 4000):
        yield format_input(m, array)
    yield format_input(3000, ordered)
    yield format_input(3999, ordered[::-1])
    yield format_input(1500, ordered[::2] + ordered[::-2])
    yield format_input(2500, ordered[::-2] + ordered[::2])
    yield format_input(3000, [x for i in range(2000) for x in (MAX_VALUE - i, i + 1)])
