from itertools import permutations, product

from problemlib.generator import format_lines

MAX_VALUE = 10**9
STRIPES = ((0, 1, 0, 3), (1, 2, 0, 3), (2, 3, 0, 3))
T_SHAPE = ((0, 1, 0, 3), (1, 3, 0, 1), (1, 3, 1, 3))
OVERLAPPING = ((0, 3, 0, 3),) * 3


def draw_input(random, count, unit, layout, colors=(1, 2, 3), rotation_count=0, noise_rate=0):
    """`count` cells of each color in its rectangle of `layout`, scaled by `unit`."""
    cells = {}
    for index, (color, rectangle) in enumerate(zip(colors, layout, strict=True), 1):
        while len(cells) < index * count:
            left, right, bottom, top = OVERLAPPING[0] if random.draw_bool(noise_rate) else rectangle
            x = random.draw_int(left * unit, right * unit) - 3 * unit // 2
            y = random.draw_int(bottom * unit, top * unit) - 3 * unit // 2
            for _ in range(rotation_count):
                x, y = -y, x
            cells.setdefault((x, y), color)
    return format_lines(
        3 * count, *random.draw_shuffled((*cell, color) for cell, color in cells.items())
    )


def generate_small(random):
    for count, unit in product((1, 2, 3, 4, 5), (1, 2, 3, 100)):
        yield draw_input(random, count, unit, OVERLAPPING)


def generate_all_layouts(random):
    """Every orientation and color order, with cells that share a boundary coordinate."""
    layouts = [(STRIPES, 0), (STRIPES, 1), *product([T_SHAPE], range(4))]
    for (layout, rotation_count), colors in product(layouts, permutations((1, 2, 3))):
        yield draw_input(random, 20, 6, layout, colors, rotation_count, 0.1)


def generate_boundaries(random):
    corners = random.draw_shuffled(product((-MAX_VALUE, 0, MAX_VALUE), repeat=2))
    yield format_lines(9, *((*cell, index % 3 + 1) for index, cell in enumerate(corners)))
    yield format_lines(
        30, *((MAX_VALUE, -MAX_VALUE + index, index // 10 + 1) for index in range(30))
    )
    yield format_lines(30, *((MAX_VALUE - index, -MAX_VALUE, index % 3 + 1) for index in range(30)))
    for rotation_count in range(4):
        yield draw_input(
            random, 200, 2 * MAX_VALUE // 3, T_SHAPE, (2, 3, 1), rotation_count, rotation_count / 10
        )


def generate_maximum(random):
    yield draw_input(random, 33333, 2 * MAX_VALUE // 3, OVERLAPPING)
    yield draw_input(random, 33333, 300, T_SHAPE, (3, 1, 2), 1, 0.05)
    yield format_lines(99999, *((index, 0, 3 - index // 33333) for index in range(99999)))
