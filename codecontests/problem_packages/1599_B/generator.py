from itertools import product

from problemlib.generator import format_cases, format_lines

DIRECTIONS = list(product(("left", "right"), repeat=2))


def format_games(games):
    """Omits A = B: the statement does not say whether the players meet before the first turn."""
    games = [(n, a, b) for n, a, b in games if a != b]
    return format_cases(format_lines(n, (a, b), pair) for n, a, b in games for pair in DIRECTIONS)


def generate_small_exhaustive(random):
    for sizes in (range(2, 5), range(5, 17)):
        yield format_games((n, a, b) for n in sizes for a, b in product(range(n), repeat=2))


def generate_boundaries(random):
    sizes = (100, 101, 2**31, 2**32 + 1, 2**53 + 1, 10**18 - 1, 10**18)
    yield format_games(
        (n, a, b)
        for n in sizes
        for a, b in product(
            (0, 1, 2, n // 2 - 1, n // 2, n // 2 + 1, n - 3, n - 2, n - 1), repeat=2
        )
    )


def generate_random(random):
    for sizes in (
        [random.draw_log_int(2, 10**18) for _ in range(1000)],
        random.draw_ints(2500, 10**17, 10**18),
    ):
        yield format_games((n, *random.draw_ints(2, 0, n - 1)) for n in sizes)
