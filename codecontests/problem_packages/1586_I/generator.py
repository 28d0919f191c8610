from problemlib.generator import format_lines

COLORS = str.maketrans("01", "SG")


def build_mosaic(pair_colors):
    """The mosaic whose first row repeats each bit of the string `pair_colors` twice.

    If the cells outside the grid are the complement of their neighbors, then the XOR of the four
    neighbors of every cell is 0, which determines the next row.
    """
    n = 2 * len(pair_colors)
    mask = (1 << n) - 1
    row = int("".join(2 * bit for bit in pair_colors), 2)
    previous, rows = row ^ mask, []
    for _ in range(n):
        rows.append(f"{row:0{n}b}".translate(COLORS))
        outside = ~row & (1 | 1 << n - 1)
        previous, row = row, (previous ^ row << 1 ^ row >> 1 ^ outside) & mask
    return rows


def format_input(random, n, cells, flip_count=0):
    """`cells` of a random mosaic, of which the first `flip_count` have the opposite color."""
    mosaic = build_mosaic(random.draw_string((n + 1) // 2, "01"))
    grid = [["."] * n for _ in range(n)]
    for index, cell in enumerate(cells):
        row, column = divmod(cell, n)
        grid[row][column] = "SG"[(mosaic[row][column] == "G") != (index < flip_count)]
    return format_lines(n, *map("".join, grid))


def draw_cells(random, n, count):
    return random.draw_distinct(min(count, n * n), 0, n * n - 1)


def draw_independent_cells(random, n):
    """For each pair of the first row, one cell whose color depends on that pair only."""
    base = "".join(build_mosaic("0" * (n // 2)))
    cells = []
    for pair in range(n // 2):
        flipped = "".join(build_mosaic("0" * pair + "1" + "0" * (n // 2 - pair - 1)))
        cells.append(random.draw_element([i for i in range(n * n) if base[i] != flipped[i]]))
    return random.draw_shuffled(cells)


def generate_small(random):
    for rows in (
        ["S"],
        ["G"],
        ["..", ".."],
        [".G", ".."],
        ["S.", ".G"],
        ["SS", "SS"],
        ["SG", ".."],
    ):
        yield format_lines(len(rows), *rows)
    for n in (3, 4, 5, 6, 7):
        yield format_input(random, n, [])
        yield format_input(random, n, range(n * n))


def generate_independent_cells(random):
    """The fewest cells that determine the mosaic; one cell fewer; one cell of the other color."""
    for n in (4, 4, 6, 6, 8, 8, 10, 12, 14, 20, 34, 64):
        cells = draw_independent_cells(random, n)
        yield format_input(random, n, cells)
        yield format_input(random, n, cells[1:])
        extra = next(cell for cell in draw_cells(random, n, n) if cell not in cells)
        yield format_input(random, n, [extra, *cells], 1)


def generate_random(random):
    for flip_count in (0, 1) * 15:
        n = 2 * random.draw_log_int(2, 40)
        yield format_input(random, n, draw_cells(random, n, random.draw_int(2, 3 * n)), flip_count)


def generate_maximum(random):
    for n, count, flip_count in ((2000, 30000, 0), (2000, 2000, 0), (1998, 20000, 1), (499, 0, 0)):
        yield format_input(random, n, draw_cells(random, n, count), flip_count)
    yield format_lines(2000, *build_mosaic(random.draw_string(1000, "01")))
