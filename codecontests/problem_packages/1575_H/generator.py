from problemlib.generator import format_lines


def format_input(a, b):
    return format_lines((len(a), len(b)), a, b)


def draw_periodic(random, length, max_period):
    return (random.draw_string(random.draw_int(1, max_period), "01") * length)[:length]


def generate_small(random):
    for a, b in (
        ("0", "0"),
        ("0", "1"),
        ("11", "1"),
        ("01", "01"),
        ("0000", "11"),
        ("0011", "01"),
        ("1100", "10"),
    ):
        yield format_input(a, b)
    for n in random.draw_ints(12, 3, 16):
        yield format_input(
            random.draw_string(n, "01"), random.draw_string(random.draw_int(1, min(n, 6)), "01")
        )


def generate_overlapping_patterns(random):
    """Patterns with several borders exercise the failure links of the matching automaton."""
    for b in ("0100101001", "0010001", "1101011", "00100100", "0000001", "1011011010"):
        yield format_input("".join(b[: random.draw_int(1, len(b))] for _ in range(20)), b)
    for n in random.draw_ints(10, 25, 120):
        b = draw_periodic(random, random.draw_int(3, 20), 7)
        yield format_input(random.draw_element((random.draw_string(n, "01"), (b * n)[:n])), b)


def generate_maximum(random):
    yield format_input("0" * 500, "1")
    yield format_input("1" * 500, "0" * 500)
    yield format_input(random.draw_string(500, "01"), "1" * 250)
    yield format_input(random.draw_string(500, "01"), random.draw_string(150, "01"))
    yield format_input(random.draw_string(500, "01"), "01001")
    yield format_input("01" * 250, "10" * 20)
