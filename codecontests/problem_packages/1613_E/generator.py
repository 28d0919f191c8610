from itertools import product

from problemlib.generator import format_cases, format_lines, pack_cases


def format_case(rows, row, column):
    rows = list(rows)
    rows[row] = rows[row][:column] + "L" + rows[row][column + 1 :]
    return format_lines((len(rows), len(rows[0])), *rows)


def draw_case(random, n, m):
    alphabet = random.draw_element(("#.", "#..", "#...", "#......"))
    rows = [random.draw_string(m, alphabet) for _ in range(n)]
    return format_case(rows, random.draw_int(0, n - 1), random.draw_int(0, m - 1))


def build_corridor(n, m):
    connectors = ("#" * (m - 1) + ".", "." + "#" * (m - 1))
    return [connectors[index // 2 % 2] if index % 2 else "." * m for index in range(n)]


def generate_small_exhaustive(random):
    cases = []
    for n, m in ((1, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2), (3, 3)):
        for cells in product(".#", repeat=n * m):
            rows = ["".join(cells[i * m : (i + 1) * m]) for i in range(n)]
            cases += [
                (1, format_case(rows, *divmod(index, m)))
                for index, cell in enumerate(cells)
                if cell == "."
            ]
    yield from pack_cases(cases, 1000, 1000)


def generate_medium(random):
    for bound in (5, 8, 12, 25):
        yield format_cases(draw_case(random, *random.draw_ints(2, 2, bound)) for _ in range(1000))


def generate_perturbed_corridors(random):
    """Extra free cells create cycles, whose cells must be examined more than once."""
    cases = []
    for _ in range(500):
        n, m = random.draw_ints(2, 3, 20)
        rows = list(map(list, build_corridor(n, m)))
        for _ in range(random.draw_int(0, n)):
            rows[random.draw_int(0, n - 1)][random.draw_int(0, m - 1)] = "."
        cases.append(
            format_case(map("".join, rows), random.draw_int(0, n - 1), random.draw_int(0, m - 1))
        )
    yield format_cases(cases)


def generate_maximum(random):
    yield format_cases([format_case(["." * 10**6], 0, 500000)])
    yield format_cases([format_case(["."] * 10**6, 10**6 - 1, 0)])
    yield format_cases([format_case(["." * 500000] * 2, 1, 499999)])
    yield format_cases([format_case(build_corridor(1000, 1000), 500, 500)])
    yield format_cases([format_case(["." * 1000] * 1000, 0, 1)])
