from itertools import product

from problemlib.generator import format_cases, format_lines

REVERSED_COMMANDS = str.maketrans("LRUD", "RLDU")


def format_case(rows):
    return "\n" + format_lines((len(rows), len(rows[0])), *rows)


def draw_grid(random, n, m, alphabet="LRUD"):
    return [random.draw_string(m, alphabet) for _ in range(n)]


def build_hamiltonian_path(n, m):
    return ["D" + "L" * (m - 1) if index % 2 else "R" * (m - 1) + "D" for index in range(n)]


def build_hamiltonian_cycle(n, m):
    """n must be even."""
    rows = ["U" + row for row in build_hamiltonian_path(n, m - 1)]
    return ["R" + rows[0][1:], *rows[1:-1], "U" + "L" * (m - 1)]


def rotate_grid(rows):
    return [row[::-1].translate(REVERSED_COMMANDS) for row in reversed(rows)]


def generate_small_exhaustive(random):
    yield format_cases(
        format_case(["".join(cells[i * m : (i + 1) * m]) for i in range(n)])
        for n, m in ((1, 1), (1, 2), (2, 1), (1, 4), (4, 1), (2, 2), (2, 3))
        for cells in product("LRUD", repeat=n * m)
    )


def generate_most_cases(random):
    yield format_cases(
        format_case(draw_grid(random, *random.draw_ints(2, 1, 7))) for _ in range(10**4)
    )


def generate_cycles_with_tails(random):
    cases = []
    for _ in range(1000):
        n, m = 2 * random.draw_int(1, 8), random.draw_int(2, 16)
        rows = list(map(list, build_hamiltonian_cycle(n, m)))
        for _ in range(random.draw_int(0, 6)):
            rows[random.draw_int(0, n - 1)][random.draw_int(0, m - 1)] = random.draw_element("LRUD")
        rows = list(map("".join, rows))
        cases.append(format_case(rotate_grid(rows) if random.draw_bool() else rows))
    yield format_cases([*cases, format_case(["L" * 2000]), format_case(["D"] * 2000)])


def generate_maximum(random):
    yield format_cases([format_case(build_hamiltonian_cycle(2000, 2000))])
    yield format_cases([format_case(rotate_grid(build_hamiltonian_path(2000, 2000)))])
    yield format_cases([format_case(random.draw_elements(2000, draw_grid(random, 100, 2000)))])
