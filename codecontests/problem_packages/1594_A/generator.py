from problemlib.generator import format_cases, format_lines


def generate_small_exhaustive(random):
    yield format_cases(map(format_lines, range(1, 2001)))


def generate_boundaries(random):
    powers = [base**e for base in (2, 3, 10) for e in range(1, 60)]
    values = [power + delta for power in powers for delta in (-1, 0, 1)]
    values += [10**9 + 7, 2 * (10**9 + 7), 999999937**2, 2 * (4 * 10**17 + 13)]
    yield format_cases(format_lines(n) for n in values if n <= 10**18)


def generate_random(random):
    yield format_cases(format_lines(random.draw_log_int(1, 10**18)) for _ in range(3000))


def generate_maximum(random):
    yield format_cases(map(format_lines, random.draw_ints(10**4, 9 * 10**17, 10**18)))
