from problemlib.generator import format_lines

LIMIT = 2 * 10**5


def format_input(n, events):
    return format_lines((n, len(events)), *events)


def draw_events(random, n, q):
    columns = random.draw_elements(q, (1, 2)), random.draw_ints(q, 1, n), random.draw_ints(q, 1, n)
    return [(kind, min(u, v), max(u, v)) for kind, u, v in zip(*columns, strict=True)]


def build_nested_events(random, cities, n):
    """Rebuilds in decreasing order of city, so that no station shortens another's range."""
    return [(1, c, random.draw_int(c, n)) for c in sorted(cities, reverse=True)]


def generate_small(random):
    yield format_input(1, [(2, 1, 1)])
    for n in range(2, 18):
        yield format_input(n, draw_events(random, n, 200))


def generate_medium(random):
    for n in (20, 33, 64, 100, 257, 500, 1000, 3000):
        yield format_input(n, draw_events(random, n, 800))
        events = []
        for _ in range(4):
            events += build_nested_events(random, random.draw_ints(min(n, 200), 1, n), n)
            events += draw_events(random, n, 60)
        yield format_input(n, events)


def generate_maximum(random):
    yield format_input(LIMIT, draw_events(random, LIMIT, LIMIT))
    events = [*build_nested_events(random, range(1, 100001), LIMIT), (2, 1, LIMIT)]
    yield format_input(LIMIT, events + draw_events(random, LIMIT, LIMIT - len(events)))


def generate_repeated_truncation(random):
    """Every rebuild in the second phase shortens the ranges of 10^5 stations."""
    events = [(1, c, LIMIT) for c in range(100000, 0, -1)]
    for step in range(50000):
        events += [(1, LIMIT - 2 * step, LIMIT), (2, 1 + step % 9, LIMIT - step)]
    yield format_input(LIMIT, events)
