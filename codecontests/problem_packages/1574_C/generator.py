from itertools import product

from problemlib.generator import format_lines

MAX_A = 10**12
MAX_Y = 10**18


def format_input(a, queries):
    return format_lines(len(a), a, len(queries), *queries)


def draw_queries(random, a, count):
    """x is near a hero's strength, and y is near the total strength of the other heroes."""
    total, high, queries = sum(a), max(a), []
    for _ in range(count):
        hero = random.draw_element(a)
        spread = random.draw_log_int(1, high)
        x = hero + random.draw_int(-spread, spread)
        y = total - hero + random.draw_int(-spread, spread)
        if random.draw_bool(0.2):
            y = random.draw_element((1, MAX_Y, random.draw_log_int(1, MAX_Y)))
        if random.draw_bool(0.1):
            x = random.draw_element((1, MAX_A))
        queries.append((min(MAX_A, max(1, x)), min(MAX_Y, max(1, y))))
    return queries


def generate_small(random):
    yield format_input([1, 1], [(MAX_A, MAX_Y)])
    for index in range(24):
        a = random.draw_ints(2 + index % 6, 1, 2 + index // 2)
        yield format_input(a, list(product(range(1, max(a) + 3), range(1, sum(a) + 3))))


def generate_medium(random):
    for n in (2, 3, 10, 100, 1000):
        for low, high in ((1, 1000), (1, MAX_A), (MAX_A - 9, MAX_A)):
            a = random.draw_ints(n, low, high)
            yield format_input(a, draw_queries(random, a, 400))


def generate_maximum(random):
    n = 2 * 10**5
    a = random.draw_ints(n, 1, MAX_A)
    total = sum(a)
    columns = random.draw_ints(n, 1, MAX_A), random.draw_ints(n, total - MAX_A, total)
    yield format_input(a, list(zip(*columns, strict=True)))
    a = [MAX_A] * n
    yield format_input(a, draw_queries(random, a, 1000))
    yield format_input([2, 8] * (n // 2), [(1 + i % 9, 5 * n - i % 11) for i in range(n)])
