from problemlib.generator import format_cases, format_lines


def generate_small(random):
    yield format_cases(map(format_lines, range(1, 1001)))


def generate_boundaries(random):
    bases = [digit * 10**exponent for digit in range(1, 11) for exponent in range(1, 9)]
    yield format_cases(
        format_lines(min(10**9, base + delta)) for base in bases for delta in (-2, -1, 0, 1, 9)
    )


def generate_random(random):
    yield format_cases(format_lines(random.draw_log_int(1, 10**9)) for _ in range(1000))
    yield format_cases(map(format_lines, random.draw_ints(1000, 1, 10**9)))


def generate_maximum(random):
    yield format_cases(format_lines(10**9 - offset) for offset in range(1000))
