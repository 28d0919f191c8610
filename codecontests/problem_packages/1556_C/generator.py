from problemlib.generator import format_lines

MAX_VALUE = 10**9


def format_input(counts):
    return format_lines(len(counts), counts)


def generate_small(random):
    for counts in (
        [1],
        [MAX_VALUE],
        [1, 1],
        [2, 1],
        [1, 2],
        [1, 1, 1],
        [1, 2, 1, 1],
        [2, 1, 1, 2],
        [MAX_VALUE] * 2,
    ):
        yield format_input(counts)
    for n in range(4, 28):
        yield format_input(random.draw_ints(n, 1, 2 + n % 4))


def generate_medium(random):
    for bound in (2, 3, 5, 10, 100, MAX_VALUE):
        for n in (50, 201, 1000):
            yield format_input(random.draw_ints(n, 1, bound))


def generate_repeated_balances(random):
    """Large counts that return to the same balance many times."""
    for n in (12, 99, 1000):
        yield format_input(random.draw_ints(n, MAX_VALUE - 2, MAX_VALUE))
        yield format_input(random.draw_elements(n, (1, 2, MAX_VALUE // 2, MAX_VALUE)))


def generate_overflow(random):
    """Prefix balances reach 2.5 * 10^11 in both directions."""
    rising, falling = [MAX_VALUE, 1] * 250, [1, MAX_VALUE] * 250
    for counts in (
        rising + falling,
        falling + rising,
        rising * 2,
        falling * 2,
        [MAX_VALUE] * 1000,
        [1] * 1000,
        [1] * 999,
    ):
        yield format_input(counts)
    for first, second in ((1, 4), (4, 1)):
        yield format_input(
            [
                random.draw_int(1, MAX_VALUE // divisor)
                for divisor in [first, second] * 250 + [second, first] * 250
            ]
        )
