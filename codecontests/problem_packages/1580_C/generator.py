from itertools import product

from problemlib.generator import format_lines


def format_input(periods, models):
    """Each element of `models` adds that model if it is absent, and removes it otherwise."""
    is_active = [False] * (len(periods) + 1)
    operations = []
    for k in models:
        operations.append(f"{1 + is_active[k]} {k}")
        is_active[k] = not is_active[k]
    return format_lines((len(periods), len(models)), *periods, *operations)


def draw_periods(random, n, low, high):
    return list(zip(random.draw_ints(n, low, high), random.draw_ints(n, low, high), strict=True))


def generate_small(random):
    yield format_input([(1, 1)], [1])
    for n, m, bound in product((1, 3, 8), (6, 20, 100), (2, 5, 15)):
        yield format_input(draw_periods(random, n, 1, bound), random.draw_ints(m, 1, n))


def generate_medium(random):
    for n, bound in product((30, 600), (30, 300, 1500)):
        yield format_input(draw_periods(random, n, 1, bound), random.draw_ints(3000, 1, n))


def generate_overflow(random):
    for n in (10, 300):
        periods = [random.draw_elements(2, (1, 3, 40, 10**9 - 1, 10**9)) for _ in range(n)]
        yield format_input(periods, random.draw_ints(10 * n, 1, n))


def generate_all_periods(random):
    """Every period up to 1200 occurs, so any square-root threshold is crossed."""
    periods = [random.draw_partition(total, 2) for total in range(2, 1201)]
    yield format_input(periods, random.draw_ints(20000, 1, len(periods)))


def generate_maximum(random):
    n = 2 * 10**5
    yield format_input(draw_periods(random, n, 1, 3), random.draw_permutation(n))
    yield format_input(draw_periods(random, 20000, 1, 600), random.draw_ints(n, 1, 20000))
    periods = [(random.draw_log_int(1, 10**6), random.draw_log_int(1, 10**9)) for _ in range(50000)]
    yield format_input(periods, random.draw_ints(n, 1, len(periods)))
