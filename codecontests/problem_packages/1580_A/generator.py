from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases

ALPHABETS = ("01", "0001", "0111", "0" * 15 + "1", "0" + "1" * 15)


def format_case(grid):
    return format_lines((len(grid), len(grid[0])), *map("".join, grid))


def draw_grid(random, n, m, alphabet):
    return [random.draw_elements(m, alphabet) for _ in range(n)]


def insert_portal(random, grid, height, width, flip_count):
    """Writes a portal at a random offset and inverts up to `flip_count` of its cells."""
    top, left = random.draw_int(0, len(grid) - height), random.draw_int(0, len(grid[0]) - width)
    flipped = {
        (random.draw_int(0, height - 1), random.draw_int(0, width - 1)) for _ in range(flip_count)
    }
    for x, y in product(range(height), range(width)):
        border_count = (x in (0, height - 1)) + (y in (0, width - 1))
        if border_count < 2:
            grid[top + x][left + y] = str(border_count ^ ((x, y) in flipped))
    return grid


def draw_case(random, max_side):
    n, m = random.draw_int(5, max_side), random.draw_int(4, max_side)
    grid = draw_grid(random, n, m, random.draw_element(ALPHABETS))
    if random.draw_bool(0.7):
        height, width = random.draw_int(4, n), random.draw_int(3, m)
        insert_portal(random, grid, height, width, random.draw_int(0, 12))
    return max(n, m), format_case(grid)


def generate_small(random):
    yield format_cases(
        format_case(draw_grid(random, 5, 4, a))
        for a in ("0", "1", *random.draw_elements(78, ALPHABETS))
    )
    yield from pack_cases((draw_case(random, 9) for _ in range(600)), 80, 400)


def generate_small_all_costs(random):
    """5 x 4 grids with every answer in 0..16; random grids rarely reach either bound."""
    cells = [(x, y) for x, y in product(range(5), range(4)) if x not in (0, 4) or y not in (0, 3)]
    cases = []
    for cost, _ in product(range(17), range(4)):
        grid = insert_portal(random, draw_grid(random, 5, 4, "01"), 5, 4, 0)
        for x, y in random.draw_shuffled(cells)[:cost]:
            grid[x][y] = "1" if grid[x][y] == "0" else "0"
        cases.append(format_case(grid))
    yield format_cases(random.draw_shuffled(cases))


def generate_medium(random):
    yield from pack_cases((draw_case(random, 35) for _ in range(120)), 80, 400)


def generate_narrow(random):
    for n, m in ((5, 400), (400, 4)):
        yield format_cases([format_case(draw_grid(random, n, m, "01"))])
        yield format_cases(
            [format_case(insert_portal(random, draw_grid(random, n, m, "01"), n, m, 2))]
        )


def generate_maximum(random):
    for alphabet in ("0", "1", "01"):
        yield format_cases([format_case(draw_grid(random, 400, 400, alphabet))])
    yield format_cases(
        [format_case(insert_portal(random, draw_grid(random, 400, 400, "0"), 400, 400, 5))]
    )
