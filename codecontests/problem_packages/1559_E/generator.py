from problemlib.generator import format_lines

MAX_SUM = 10**5


def format_input(m, ranges):
    return format_lines((len(ranges), m), *ranges)


def draw_input(random, n, m, max_left, max_width):
    lefts = random.draw_ints(n, 1, max(1, max_left))
    return format_input(m, [(x, min(m, x + random.draw_int(0, max_width))) for x in lefts])


def generate_small(random):
    for n, m in ((2, 1), (2, 2), (50, 1), (50, 49), (50, 50), (50, 51)):
        yield format_input(m, [(1, m)] * n)
    for values in ((2, 3), (2, 4), (6, 10, 15), (30, 30)):
        yield format_input(sum(values), [(x, x) for x in values])
    for n in (2, 3, 5):
        for m in (6, 13, 36, 100):
            yield draw_input(random, n, m, m // n, m)
            yield draw_input(random, n, m, 3 * m // (2 * n), 3)


def generate_medium(random):
    for n in (2, 7, 20, 50):
        for m in random.draw_ints(4, 200, 3000):
            yield draw_input(random, n, m, m // n, random.draw_element((m, 2 * m // n)))
    yield format_input(1000, [(1000, 1000)] * 50)


def generate_maximum(random):
    yield format_input(MAX_SUM, [(1, MAX_SUM)] * 50)
    yield draw_input(random, 50, MAX_SUM, 1000, MAX_SUM)
    yield format_input(MAX_SUM, [(1, MAX_SUM)] * 2)
    yield format_input(MAX_SUM, [(49999, MAX_SUM)] * 2)
    yield draw_input(random, 5, MAX_SUM, 20000, 30000)
