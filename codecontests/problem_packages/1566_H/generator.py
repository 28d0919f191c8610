from problemlib.generator import format_lines


def draw_input(random, c):
    """A uniformly random subset of 1..c, so n is near c / 2, as accepted solutions assume."""
    a = [value for value, bit in enumerate(random.draw_ints(c, 0, 1), 1) if bit]
    return format_lines((c, len(a)), a)


def generate_examples(random):
    """The statement's example has c below the minimum, so a valid input replaces it."""
    yield draw_input(random, 100)


def generate_small(random):
    for c in (100, 100, 100, 101, 115, 119, 128, 143, 210, 256, *random.draw_ints(15, 100, 1000)):
        yield draw_input(random, c)


def generate_medium(random):
    for c in (1024, 5000, 10**4, 30030, 65536):
        yield draw_input(random, c)


def generate_maximum(random):
    for c in (10**6, 10**6, 999983):
        yield draw_input(random, c)
