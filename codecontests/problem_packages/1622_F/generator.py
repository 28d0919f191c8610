from problemlib.generator import format_lines


def generate_small_exhaustive(random):
    yield from map(format_lines, range(1, 37))


def generate_square_halves(random):
    """Fewer removals suffice where n // 2 is near a square or twice a square."""
    for n in (
        48,
        49,
        50,
        51,
        71,
        72,
        73,
        96,
        97,
        98,
        99,
        100,
        101,
        126,
        127,
        161,
        162,
        163,
        198,
        199,
        241,
        242,
        243,
        287,
        288,
        289,
        576,
        577,
        578,
        579,
        3361,
        3362,
        3363,
        19601,
        19602,
        19603,
    ):
        yield format_lines(n)


def generate_medium(random):
    for remainder in (0, 1, 2, 3, 2, 3):
        yield format_lines(4 * random.draw_int(100, 5000) + remainder)


def generate_maximum(random):
    yield from map(format_lines, (10**6, 999999, 999998, 999997, 4 * 499**2 - 1))
