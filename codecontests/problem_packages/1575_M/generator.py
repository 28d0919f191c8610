from itertools import product

from problemlib.generator import format_lines

SIDE = 2000


def format_input(height, width, poles):
    grid = [bytearray(b"0" * width) for _ in range(height)]
    for x, y in poles:
        grid[x][y] = ord("1")
    return format_lines((height - 1, width - 1), *(row.decode() for row in grid))


def draw_input(random, height, width, pole_count):
    poles = zip(
        random.draw_ints(pole_count, 0, height - 1),
        random.draw_ints(pole_count, 0, width - 1),
        strict=True,
    )
    return format_input(height, width, poles)


def generate_small(random):
    for height, width in product((1, 2, 5, 11), repeat=2):
        for pole_count in (1, height + width):
            yield draw_input(random, height, width, pole_count)


def generate_medium(random):
    for _ in range(20):
        yield draw_input(random, *random.draw_ints(2, 15, 150), random.draw_log_int(2, 1000))


def generate_narrow(random):
    for height, width in ((1, SIDE), (SIDE, 1), (7, SIDE), (SIDE, 7)):
        yield format_input(height, width, [(0, 0)])
        yield draw_input(random, height, width, 20)


def generate_maximum(random):
    yield format_input(SIDE, SIDE, [(SIDE - 1, SIDE - 1)])
    yield draw_input(random, SIDE, SIDE, 300)
    yield format_input(SIDE, SIDE, [(i, i) for i in range(SIDE)])
    rows = [random.draw_string(SIDE, "0111") for _ in range(50)]
    yield format_lines((SIDE - 1, SIDE - 1), *random.draw_elements(SIDE, rows))


def generate_thin_voronoi_cells(random):
    """Poles on a circle or a sloped line have Voronoi cells that are disconnected on the grid."""
    for radius in (20, 45, 70, 110, 150):
        side = 2 * radius + 3
        circle = [
            (x, y)
            for x, y in product(range(side), repeat=2)
            if 0 <= (x - radius - 1) ** 2 + (y - radius - 1) ** 2 - radius**2 <= radius
        ]
        yield format_input(side, side, circle)
        yield format_input(side, side, random.draw_elements(len(circle) // 3, circle))
        slope_percent = random.draw_int(20, 80)
        line = [(x, x * slope_percent // 100) for x in range(side)]
        yield format_input(side, side, random.draw_elements(side // 2, line))
