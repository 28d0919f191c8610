from itertools import product

from problemlib.generator import format_lines


def format_input(n, m, cells):
    return format_lines((n, m, len(cells)), *cells)


def draw_cells(random, n, m, count):
    return [(random.draw_int(1, n), random.draw_int(1, m)) for _ in range(count)]


def generate_small(random):
    yield format_input(1, 1, [(1, 1)])
    for n, m in product((1, 2, 3, 4, 7, 12), repeat=2):
        yield format_input(n, m, draw_cells(random, n, m, 150))


def generate_medium(random):
    for n, m in ((1, 1000), (1000, 1), (2, 1000), (1000, 3), (40, 41), (150, 60), (59, 200)):
        yield format_input(n, m, draw_cells(random, n, m, 2000))
    cells = list(product(range(1, 21), range(1, 26)))
    yield format_input(20, 25, random.draw_shuffled(cells) + cells)


def generate_maximum(random):
    yield format_input(1000, 1000, draw_cells(random, 1000, 1000, 10000))
    yield format_input(999, 1000, [(1, 1), (1, 1000), (999, 1), (999, 1000)] * 5)
    # Each cell is locked and freed on one of the longest staircases.
    cells = [(x, x + random.draw_int(-1, 1)) for x in random.draw_ints(5000, 2, 999)]
    yield format_input(1000, 1000, [cell for cell in cells for _ in range(2)])
    cells = [(x, min(1000, x + random.draw_int(0, 3))) for x in random.draw_ints(10000, 1, 1000)]
    yield format_input(1000, 1000, cells)
