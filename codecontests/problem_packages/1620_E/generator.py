from itertools import product

from problemlib.generator import format_lines

MAX_SIZE = 5 * 10**5


def format_input(queries):
    return format_lines(len(queries), *queries)


def draw_queries(random, q, low, high, append_percent):
    columns = zip(
        random.draw_ints(q, 1, 100),
        random.draw_ints(q, low, high),
        random.draw_ints(q, low, high),
        strict=True,
    )
    queries = [f"1 {x}" if percent <= append_percent else f"2 {x} {y}" for percent, x, y in columns]
    queries[random.draw_int(0, q - 1)] = f"1 {high}"
    return queries


def generate_small(random):
    yield format_input(["1 1"])
    yield format_input([f"1 {MAX_SIZE}", f"2 {MAX_SIZE} {MAX_SIZE}"])
    yield format_input(["1 1", f"2 1 {MAX_SIZE}", "1 1"])
    for _ in range(35):
        yield format_input(
            draw_queries(random, random.draw_int(3, 30), 1, random.draw_int(2, 8), 50)
        )


def generate_medium(random):
    for low, span in product((1, MAX_SIZE - 200), (5, 10, 20, 50, 100, 200)):
        yield format_input(
            draw_queries(
                random, random.draw_int(100, 1000), low, low + span, random.draw_int(20, 70)
            )
        )


def generate_maximum(random):
    yield format_input([f"1 {x}" for x in random.draw_ints(MAX_SIZE - 1, 1, 9)] + ["2 1 2"])
    yield format_input(draw_queries(random, MAX_SIZE, 1, 99, 50))
    yield format_input(draw_queries(random, 10**5, MAX_SIZE - 20000, MAX_SIZE, 40))


def generate_repeated_merges(random):
    """A large group is repeatedly merged into a small one, or renamed along a chain."""
    count = MAX_SIZE // 4
    yield format_input(["1 1", "2 2 1", "1 2", "2 1 2"] * count)
    yield format_input(["1 1"] * count + [f"2 {x} {x + 1}" for x in range(1, count)])
