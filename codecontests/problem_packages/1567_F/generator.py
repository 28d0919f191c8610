from itertools import batched, product

from problemlib.generator import format_lines


def format_input(rows):
    """Add the unmarked border to the interior rows."""
    border = "." * (len(rows[0]) + 2)
    return format_lines((len(rows) + 2, len(border)), border, *(f".{row}." for row in rows), border)


def transpose_rows(rows):
    return ["".join(column) for column in zip(*rows, strict=True)]


def draw_feasible(random, height, width):
    """Draw rows as bit masks. The cell below each X is forced to make its degree even."""
    masks, valid_length = [0, 0], 2
    for _ in range(height + 1):
        previous, current = masks[-2:]
        forced = (previous ^ current << 1 ^ current >> 1) & current
        if not forced:
            valid_length = len(masks)
        first, second = random.draw_ints(2, 0, 2**width - 1)
        masks.append(forced | first & ~current & (second if random.draw_bool() else -1))
    masks = masks[2:valid_length] + [0] * (height + 2 - valid_length)
    return [f"{mask:0{width}b}".replace("0", ".").replace("1", "X") for mask in masks]


def draw_boundaries(random, size, scale):
    """Mark the boundaries of randomly colored squares, then add isolated marked cells."""
    count = (size - 1) // scale
    colors = [[0, *random.draw_ints(count, 0, 1), 0] for _ in range(count)]
    colors = [[0] * (count + 2), *colors, [0] * (count + 2)]
    grid = [["."] * (size + 1) for _ in range(size + 1)]
    for i, j in product(range(count + 1), repeat=2):
        for offset in range(scale + 1):
            if colors[i][j + 1] != colors[i + 1][j + 1]:
                grid[i * scale][j * scale + offset] = "X"
            if colors[i + 1][j] != colors[i + 1][j + 1]:
                grid[i * scale + offset][j * scale] = "X"
    for i, j in batched(random.draw_ints(size * size // 4 * 2, 0, size - 1), 2, strict=True):
        if "X" not in (grid[i - 1][j], grid[i + 1][j], grid[i][j - 1], grid[i][j + 1]):
            grid[i][j] = "X"
    return ["".join(row[:size]) for row in grid[:size]]


def generate_small(random):
    for n, m in ((1, 1), (1, 500), (500, 1), (2, 2)):
        yield format_lines((n, m), *["." * m] * n)
    for rows in (["X"], ["XX"], ["X", "X"], ["XXX"], ["XX", "XX"], [".X.", "XXX", ".X."]):
        yield format_input(rows)
    for width in range(3, 15):
        rows = draw_feasible(random, 60, width)
        yield format_input(rows)
        yield format_input(transpose_rows(draw_feasible(random, 60, width)))
        if width % 3 == 0:
            yield format_input([*rows, "." * width, "." * (width - 2) + "XX"])


def generate_boundaries(random):
    for size, scale in product((7, 13, 40), (2, 3, 4)):
        yield format_input(draw_boundaries(random, size, scale))


def generate_rectangular(random):
    """Enclosed regions lie beyond the shorter dimension of the grid."""
    for size, scale in ((5, 2), (10, 3), (17, 4)):
        blocks = [draw_boundaries(random, size, scale) for _ in range(20)]
        rows = [".".join(parts) for parts in zip(*blocks, strict=True)]
        yield format_input(rows)
        yield format_input(transpose_rows(rows))


def generate_maximum(random):
    yield format_input(draw_boundaries(random, 498, 2))
    strips = [draw_feasible(random, 498, 9) for _ in range(50)]
    yield format_input(
        [".".join(parts)[:-10].ljust(498, ".") for parts in zip(*strips, strict=True)]
    )
    depths = [min(index, 497 - index) for index in range(498)]
    yield format_input(["".join("X."[min(a, b) % 2] for b in depths) for a in depths])
    yield format_input(["X." * 249, ".X" * 249] * 249)
