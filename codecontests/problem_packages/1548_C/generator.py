from problemlib.generator import format_lines


def format_input(n, queries):
    return format_lines((n, len(queries)), *queries)


def generate_small_exhaustive(random):
    for n in (*range(1, 21), 33, 64, 100, 341, 1000, 1365):
        yield format_input(n, random.draw_permutation(3 * n))
    yield format_input(1, [3])
    yield format_input(2, random.draw_ints(100, 1, 6))


def generate_medium(random):
    for n in (10**4, 33334, 333334):
        yield format_input(n, [1, 2, 3 * n - 1, 3 * n, *random.draw_ints(3000, 1, 3 * n)])


def generate_maximum(random):
    n = 10**6
    boundaries = [*range(1, 101), *range(3 * n - 99, 3 * n + 1)]
    yield format_input(n, boundaries + random.draw_ints(199800, 1, 3 * n))
    yield format_input(n - 1, [3 * n - 3, *(random.draw_log_int(1, n) for _ in range(2000))])
