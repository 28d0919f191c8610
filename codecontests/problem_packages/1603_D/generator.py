from problemlib.generator import format_cases, format_lines

MAX_N = 10**5


def generate_small_and_boundaries(random):
    """Solutions precompute all answers in each run, so the cases share one input."""
    cases = [(n, k) for n in range(1, 101) for k in range(1, n + 1)]
    sizes = [2**e + delta for e in range(7, 17) for delta in (-1, 0, 1)] + [MAX_N - 1, MAX_N]
    cases += [(n, k) for n in sizes for k in (*range(1, 41), 63, 64, 65, n - 1, n)]
    yield format_cases(map(format_lines, cases))


def generate_maximum(random):
    cases = [
        (n, min(n, k)) for n in range(1, MAX_N + 1) for k in (1 + n % 3, random.draw_int(2, 18))
    ]
    cases += [(n, random.draw_log_int(1, n)) for n in random.draw_ints(MAX_N, 1, MAX_N)]
    yield format_cases(map(format_lines, cases))
