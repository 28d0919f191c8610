from problemlib.generator import format_lines


def generate_small_exhaustive(random):
    yield from (format_lines((n, k)) for n in range(3, 11) for k in range(2, n))


def generate_powers(random):
    """n is a power of k or adjacent to one; 125 and 216 expose floating-point logarithms."""
    for k, n in (
        (2, 16),
        (2, 128),
        (3, 27),
        (3, 243),
        (4, 64),
        (5, 125),
        (6, 216),
        (7, 49),
        (10, 100),
    ):
        yield from (format_lines((n + delta, k)) for delta in (0, 1))
    yield from map(format_lines, ((124, 5), (343, 7), (512, 8), (513, 2)))


def generate_medium(random):
    for n in random.draw_ints(12, 11, 120):
        yield format_lines((n, random.draw_log_int(2, n - 1)))


def generate_maximum(random):
    yield from map(format_lines, ((1000, 2), (1000, 10), (1000, 999), (962, 31)))
