from problemlib.generator import format_lines


def generate_small(random):
    yield from map(format_lines, (1, 9, 10, 11, 99, 100, 101, 1000, 1234, 54321))


def generate_boundaries(random):
    """Lengths at which a meet-in-the-middle split changes, and both moduli."""
    values = (999999, 10**6, 10**6 + 1, 10**7, 998244353, 10**9 + 7, 10**11 - 1, 10**11, 10**12 - 1)
    yield from map(format_lines, values)


def generate_random(random):
    for length in (7, 8, 9, 10, 11, 12, 12, 12):
        yield format_lines(random.draw_int(10 ** (length - 1), 10**length - 1))
    yield format_lines(random.draw_int(10**5, 10**6 - 1) * 10**6)
    yield format_lines(random.draw_int(10**5, 10**6 - 1) * 10**6 + 999999)
