from itertools import product

from problemlib.generator import format_lines

MODULUS = 998244353
MAX_SIDE = 10**6
MAX_QUERIES = 3 * 10**5


def format_input(n, m, queries):
    return format_lines((n, m, len(queries)), *queries)


def draw_queries(random, rows, columns, phase_count):
    """Each phase writes a beautiful matrix with transient conflicts, then clears every cell."""
    queries = []
    for phase in range(phase_count):
        row_bits = {x: random.draw_int(0, 1) if phase % 3 == 0 else x + phase for x in rows}
        column_bits = {y: random.draw_int(0, 1) if phase % 3 == 1 else y for y in columns}
        cells = [
            (random.draw_element(rows), random.draw_element(columns))
            for _ in range(random.draw_int(1, 15))
        ]
        for x, y in cells:
            bit = (row_bits[x] + column_bits[y]) % 2
            if random.draw_bool(0.3):
                queries.append((x, y, random.draw_element((-1, 1 - bit))))
            queries.append((x, y, bit))
        queries += [(x, y, -1) for x, y in random.draw_shuffled(cells)]
    return queries


def generate_small(random):
    yield format_input(2, 2, [(1, 1, -1)])
    for n, m in product((2, 3, 4, 7), repeat=2):
        yield format_input(n, m, draw_queries(random, range(1, n + 1), range(1, m + 1), 24))
        queries = [
            (
                random.draw_int(1, n),
                random.draw_int(1, m),
                random.draw_element((-1,) * (n + m - 3) + (0, 1)),
            )
            for _ in range(400)
        ]
        yield format_input(n, m, queries)


def generate_large_sides(random):
    for n, m in ((40, 70), (2000, 100), (2, MAX_SIDE), (MAX_SIDE, 3), (MAX_SIDE, MAX_SIDE)):
        rows, columns = ([1, side, *random.draw_ints(5, 1, side)] for side in (n, m))
        yield format_input(n, m, draw_queries(random, rows, columns, 60))


def generate_maximum(random):
    count = 2 * MAX_QUERIES // 3
    cells = zip(
        random.draw_ints(count, 1, MAX_SIDE), random.draw_ints(count, 1, MAX_SIDE), strict=True
    )
    queries = [(x, y, (x + y) % 2) for x, y in cells]
    yield format_input(MAX_SIDE, MAX_SIDE, queries + [(x, y, -1) for x, y, _ in queries[::2]])


def generate_single_row(random):
    yield format_input(
        2, MAX_SIDE, [(1, y, y // 50000 % 2 ^ y % 2) for y in range(1, MAX_QUERIES + 1)]
    )


def generate_empty_matrix(random):
    """The only query clears an empty cell, so the answer is 2^n + 2^m - 2 after reduction."""
    for _ in range(8):
        yield format_input(*random.draw_ints(2, 30, 30000), [(1, 1, -1)])


def generate_modular_underflow(random):
    """2^n + 2^m is 1 or 2 modulo 998244353, so subtracting 2 gives -1 or 0."""
    exponents, power = {}, 4
    for exponent in range(2, 10**5):
        exponents[power] = exponent
        power = 2 * power % MODULUS
    for residue in (1, 2):
        pairs = [(n, exponents.get((residue - power) % MODULUS)) for power, n in exponents.items()]
        for n, m in [pair for pair in pairs if pair[1]][:2]:
            yield format_input(n, m, [(1, 1, -1), (1, 1, 0), (1, 1, -1)])
